//! Packs that other programs saved: LibreOffice Calc 7.4 in an English and a German locale, and release 1.1.

use serde_json::{Value, json};

use crate::run::{PACKS, run};

#[test]
fn sheet_reads_alike_in_each_locale_and_encoding() {
    let check = |file: &str| run(&format!("check --json {PACKS}/libreoffice/{file}"));
    let english = check("english.csv");
    let names = json!(["Größe – 1", "=boss", "Two slots", "Two tracks", "Four"]);
    assert_eq!((english.status, english.field("name")), (0, names));
    assert_eq!(english.field("mask")[2], json!([2, 10]));
    assert_eq!(english.field("shots"), json!([2, 2, 1, 2, 2]));
    for file in ["german.csv", "german-utf-16.csv", "german-windows-1252.csv --encoding latin1"] {
        assert_eq!(check(file).out, english.out, "{file}");
    }
    let unnamed = check("german-windows-1252.csv");
    assert_eq!((unnamed.status, unnamed.field("shots")), (2, json!([null, 2, 1, 2, 2])));
}

/// Into these were typed two formulas that fail, the mask `4,10`, and the locale's word for true.
#[test]
fn cells_that_a_sheet_converted_are_read_rightly_or_refused() {
    let outline = |file: &str| -> Value {
        let done = run(&format!("check --json {PACKS}/libreoffice/{file}.csv"));
        let brief = |it: &Value| it.get("error").map_or(it["shots"].clone(), |_| json!("error"));
        done.objects().iter().map(brief).collect()
    };
    assert_eq!(outline("english-converted"), json!(["error", "error", null, 2, 2]));
    for file in ["german-converted", "german-converted-commas"] {
        assert_eq!(outline(file), json!(["error", "error", "error", "error", 2]));
    }
}

#[test]
fn packs_that_generate_wrote_open_whole() {
    let done = run(&format!("check --json --strict {PACKS}/released/generate-1.1.csv"));
    assert_eq!((done.status, done.field("shots")), (0, json!([5, 1, 6, 6, 4, 3])), "{}", done.err);
    assert_eq!(done.field("match"), json!([null, null, 4, 4, null, null]));
    assert_eq!(done.field("discard"), json!([null, null, null, null, true, true]));
}

#[test]
fn generate_writes_what_it_wrote() {
    let stored = include_str!("packs/released/generate-1.1.csv");
    let commands = stored.lines().filter_map(|line| line.strip_prefix("# zuma-cli"));
    assert_eq!(commands.map(|command| run(command).out).collect::<String>(), stored);
}

#[test]
fn pack_that_the_page_wrote_opens_whole_with_its_names() {
    let done = run(&format!("check --json --strict {PACKS}/released/page-1.1.csv"));
    assert_eq!(done.err, "21 levels: 21 ok, 0 failed; 21 pars compared\n");
    let names = json!([
        "=1+1",
        "-",
        "-1",
        " =1",
        "＝1",
        "'=quoted",
        "'tis",
        "#boss",
        "# remark",
        "#N/A",
        "a \"b\", c; d",
        "x,RRYY,RY,2",
        "chain",
        null,
        "Первый 🐢",
        "Gr\u{FFFD}\u{FFFD}e",
        "rules 16",
        "rules 17",
        "rules 18",
        "rules 19",
        "rules 20"
    ]);
    assert_eq!(done.field("name"), names);
    assert_eq!(done.field("mask")[16], json!([0, 1, 2, 9, 10, 11]));
    assert_eq!(done.field("mask")[17], json!([1, 3]));
}
