//! Whatever could change a verdict or hide a level is an error, in every command. The other rows are still answered.

use serde_json::{Value, json};

use crate::run::{PACKS, READERS, feed, run};

/// Every command that reads a pack, in each form of output.
const FORMS: [&str; 10] = [
    "check",
    "check --json",
    "check --csv",
    "show",
    "solve --file",
    "solve --json --file",
    "moves --file",
    "moves --json --file",
    "advise --file",
    "advise --json --file",
];

/// For each row its name, or the line and column of its error. And the first error.
#[track_caller]
fn outline(pack: &str) -> (Value, String) {
    let done = feed("check - --json", pack);
    let objects = done.objects();
    let brief = |it: &Value| match it.get("error") {
        Some(_) => json!([it["line"], it["column"]]),
        None => it["name"].clone(),
    };
    let error = objects.iter().find_map(|it| it["error"].as_str());
    assert_eq!(done.status == 2, error.is_some(), "{pack}{}", done.err);
    (objects.iter().map(brief).collect(), error.unwrap_or_default().into())
}

#[track_caller]
fn assert_outline(pack: &str, expected: Value, cause: &str) {
    let (found, error) = outline(pack);
    assert_eq!(found, expected, "{pack}\n{error}");
    assert!(error.contains(cause), "{pack}\n{error}");
}

#[test]
fn each_faulty_pack_is_refused_with_its_line_and_remedy_in_every_form() {
    for (file, line, remedy, names) in [
        ("window-in-words", 2, "write 1 to 4", &[][..]),
        ("mask-past-the-end", 2, "write slots from 0 to 5", &[]),
        ("mask-with-dash", 2, "such as 0..4", &[]),
        ("rule-twice", 1, "remove or rename one", &[]),
        ("misspelt-rule-column", 1, "nearly `window`", &[]),
        ("par-column", 1, "nearly `par`", &[]),
        ("hash-name", 2, "quotes around a name", &["A"]),
        ("german-error-cell", 2, "mend the formula", &["A"]),
        ("spill", 2, "mend the formula", &["A"]),
        ("stray-quotes", 2, "close it, or remove it", &["B\""]),
        ("tracks-above-header", 1, "move the header to the top", &["A"]),
        ("mask-as-decimal", 2, "such as 4 1 or 4 10", &[]),
        (
            "windows-1251",
            2,
            "save the pack as CSV UTF-8, or give its encoding with --encoding",
            &[],
        ),
    ] {
        for command in FORMS {
            let done = run(&format!("{command} {PACKS}/faults/{file}.csv"));
            let printed = format!("{}{}", done.out, done.err);
            assert!(done.status == 2 && printed.contains(remedy), "{command} {file}: {printed}");
            if command.contains("--json") {
                let (errors, levels): (Vec<_>, Vec<_>) =
                    done.objects().into_iter().partition(|it| it.get("error").is_some());
                assert_eq!(errors[0]["line"], line, "{command} {file}");
                assert!(levels.iter().map(|it| &it["name"]).eq(names), "{command} {file}");
            } else {
                assert!(done.err.contains(&format!(".csv, line {line}")), "{}", done.err);
            }
        }
    }
}

#[test]
fn cell_that_is_no_rule_is_an_error_for_its_row() {
    for (column, cell, cause) in [
        ("match", "final", "write 3, 4 or 5"),
        ("match", "2", "write 3, 4 or 5"),
        ("cascade", "yes", "joined, off, front, back or either"),
        ("radius", "9", "0 to 8"),
        ("window", "0", "1 to 4"),
        ("window", "1.5", "1 to 4"),
        ("window", "1.000", "thousands"),
        ("discard", "maybe", "yes or no"),
        ("mask", "tiki.png", "such as 0..4"),
        ("mask", "1,,2", "such as 0..4"),
        ("mask", "3..1", "rising"),
        ("mask", "0...3", "such as 0..4"),
        ("mask", "0…3", "such as 0..4"),
        ("mask", "01.04.2027", "such as 0..4"),
        ("mask", "1 5", "has slot 5; write slots from 0 to 4"),
    ] {
        for command in READERS {
            let pack = format!("chain;hand;{column}\nRRYY;RY;{cell}\nRR;R;\n");
            let done = feed(&format!("{command} - --json"), pack);
            let [bad, good] = &done.objects()[..] else { panic!("{}", done.out) };
            assert_eq!((done.status, &bad["line"], &bad["column"]), (2, &json!(2), &json!(3)));
            assert!(bad["error"].as_str().unwrap().contains(cause), "{bad}");
            assert_eq!(good["chain"], "RR");
        }
    }
}

#[test]
fn discard_without_a_window_is_an_error() {
    assert_outline("chain,hand,discard\nRR,YR,yes\n", json!([[2, 3]]), "needs a window");
}

#[test]
fn title_that_is_nearly_a_rules_holds_back_the_rows_that_fill_it() {
    for (title, meant) in [
        ("windw", "window"),
        ("Widnow", "window"),
        ("indow", "window"),
        ("window size", "window"),
        ("queueWindow", "window"),
        ("wіndow", "window"),
        ("match_length", "match"),
        ("matchlength", "match"),
        ("mtach", "match"),
        ("Maske", "mask"),
        ("slot mask", "mask"),
        ("msak", "mask"),
        ("discards", "discard"),
        ("Discard?", "discard"),
        ("cascading", "cascade"),
        ("blast radius", "radius"),
        ("Par:", "par"),
        ("parr", "par"),
        ("target-par", "par"),
        ("rooms", "room"),
        ("recoill", "recoil"),
    ] {
        let pack = format!("name,chain,hand,{title}\na,RR,R,1\nb,R,RR,\n");
        assert_outline(&pack, json!([[1, 4], [2, 4], "b"]), &format!("nearly `{meant}`"));
    }
    let twin = "name,chain,hand,mask,mask.1\na,RR,R,0,1\n";
    assert_outline(twin, json!([[1, 5], [2, 5]]), "nearly `mask`");
}

#[test]
fn title_that_only_resembles_one_is_another_column() {
    let titles = "notes,author,part,seed,speed,task,mark,batch,patch,feedback,parent,theme,id,world,\
                  comment,chain length,level name,hand size,music,record,zoom,winner,difficulty";
    for title in titles.split(',') {
        assert_outline(&format!("name,chain,hand,{title}\na,RR,R,1\n"), json!(["a"]), "");
    }
    assert_outline("name,chain,hand,par,par time\na,RR,R,1,30\n", json!(["a"]), "");
}

#[test]
fn rows_under_a_faulty_header_are_counted_and_a_later_table_is_read() {
    let next = "name,chain,hand\nz,RR,R\n";
    let twice = format!("chain,board,hand\nRR,YY,R\n{next}");
    assert_outline(&twice, json!([[1, 2], [2, 2], "z"]), "column 1 is also the chain");
    let lacking = format!("name,chain,hand,par\na,R,RR,2\nname,chain,hnd,window\nb,RR,R,1\n{next}");
    assert_outline(&lacking, json!(["a", [3, null], [4, null], "z"]), "needs a column `hand`");
    assert!(feed("check -", lacking).err.ends_with("; 2 bad rows\n"));
}

#[test]
fn row_behind_a_bare_hash_is_an_error() {
    for (header, line, row) in [
        ("name,chain,hand", "#boss,RXXY,Q", "a,RR,R"),
        ("name,chain,hand", "#boss,,r", "a,RR,R"),
        ("name,chain,hand", "#1,b/w,rgb", "a,RR,R"),
        ("name,chain,hand", "#,R?R!,~", "a,RR,R"),
        ("name,chain,hand", "####,RR,R", "a,RR,R"),
        ("name,chain,hand", "\"#boss,RRYY,R\",,", "a,RR,R"),
        ("name,chain,hand", "#boss;RRYY;R", "a,RR,R"),
        ("name\tchain\thand", "#\tRRYY\tR", "a\tRR\tR"),
        ("name chain hand par match", "#boss RRYY R 1 3", "a RR R 1 3"),
        ("", "#boss RrYy R 1 3", "name chain hand par match\na RR R 1 3"),
        ("", "#boss,RRYY,R", "name,chain,hand\na,RR,R"),
    ] {
        let pack = format!("{header}\n{line}\n{row}\n");
        assert_outline(&pack, json!([[2, null], "a"]), "a comment or a level");
    }
    assert_outline("R RR\n#RRYY R\nRR R\n", json!([null, [2, null], null]), "a comment or a level");
}

#[test]
fn formulas_error_in_any_language_is_no_comment() {
    let errors =
        "#REF! #NAME? #N/A #CALC! #NV #BEZUG! #ÜBERLAUF! #¡VALOR! #¿NOMBRE? #Н/Д #ЗНАЧ! #スピル!";
    for error in errors.split(' ') {
        for row in
            [format!("{error};;"), format!("\"{error}\";;"), format!("{error};{error};{error}")]
        {
            let pack = format!("name;chain;hand\n{row}\na;RR;R\n");
            assert_outline(&pack, json!([[2, null], "a"]), "a formula's error");
        }
    }
}

#[test]
fn level_above_the_header_is_an_error() {
    for line in [
        "a,RR,R",
        "a,RRX,R",
        "a,RRX,RX",
        "a,/RR,R*",
        "a,R!R,?",
        "a,rr/y,ry",
        "a,RRYY,",
        "a;RR;R",
        "RRX R",
        "RR/YY RY",
        "RR,R,2,a",
        "\"a, b\",R?,?",
    ] {
        let pack = format!("{line}\nname,chain,hand\nb,RR,R\n");
        assert_outline(&pack, json!([[1, null], "b"]), "above the header");
    }
    let behind_prose = "a,R?,?\nMy chain and hand levels\nname,chain,hand\nb,RR,R\n";
    assert_outline(behind_prose, json!([[1, null], "b"]), "above the header");
}

#[test]
fn stray_quotes_hide_no_level() {
    for (pack, expected) in [
        ("name,chain,hand\n\"a,RRX,R\nb\",RR,R\n", json!([[2, 1], "b\""])),
        ("name,chain,hand\n\"a,R?,~\nb,YY,Y\nc\",RR,R\n", json!([[2, 1], "b", "c\""])),
        ("chain,hand,name\nRR,R,\"\nRR,Y,b\"\n", json!([[2, 3], "b\""])),
        ("chain,name,hand\nRR,\"a,R\nYY,b\",Y\n", json!([[2, 2], "b\""])),
    ] {
        assert_outline(pack, expected, "not closed");
    }
    assert_eq!(feed("check -", "chain,hand,\"note\nRR,Y,a\"\nRR,R,b\n").status, 2);
}

#[test]
fn row_whose_comment_names_the_columns_is_still_a_row() {
    let done = feed("solve --json --file -", "RR R\nRR Y # this hand fails the chain\nR RR\n");
    assert_eq!((done.status, done.field("shots")), (0, json!([1, null, 2])));
}

#[test]
fn list_that_ran_on_into_a_column_with_no_title_is_an_error() {
    let pack = "name,chain,hand,mask,\na,RRYYR,Y,2,4..\nb,RR,R,0,easy\n";
    assert_outline(pack, json!([[2, 5], "b"]), "part a list with spaces");
}

#[test]
fn list_that_may_have_been_a_decimal_number_is_an_error() {
    let mask = |separator: &str, cell: &str| {
        let pack = format!("chain|hand|mask\nRYYR27|Y|{cell}\n").replace('|', separator);
        let level = feed("solve --json --file -", pack).object();
        level["error"]
            .as_str()
            .map_or(level["mask"].clone(), |it| json!(it.contains("with spaces")))
    };
    for (separator, cell) in
        [(";", "4,1"), (";", "2,5"), (";", "4,10"), ("\t", "1,2"), (",", "\"4,1\"")]
    {
        assert_eq!(mask(separator, cell), true, "{separator} {cell}");
    }
    for (separator, cell, slots) in [
        (";", "4 10", json!([4, 10])),
        (";", "\"4,1\"", json!([1, 4])),
        (";", "4, 1", json!([1, 4])),
        (";", "1,2,3", json!([1, 2, 3])),
        (";", "..1,4", json!([0, 1, 4])),
        ("\t", "2,5", json!([2, 5])),
        (",", "\"1,3\"", json!([1, 3])),
        (",", "29.. ..1 4", json!([0, 1, 4, 29, 30])),
        (",", "2 .. 4  7", json!([2, 3, 4, 7])),
        (",", "4.0", json!([4])),
    ] {
        assert_eq!(mask(separator, cell), slots, "{separator} {cell}");
    }
    for column in ["room", "feed", "coming", "recoil"] {
        let advise =
            |cell| feed("advise --file -", format!("chain;hand;{column}\nRR/Y;R;{cell}\n"));
        advise("12,3").assert_refused("such as 12 3 or 12 30");
        assert!(advise("12 3").out.contains(&format!("{column} 12 3\n")));
    }
    assert!(feed("advise --file -", "chain;hand;feed\nRR;R;4,4\n").out.contains("feed 4.4\n"));
}
