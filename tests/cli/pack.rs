//! Packs as people save them.

use std::io::Write;

use serde_json::{Value, json};

use crate::run::{PACKS, READERS, command, feed, finish, run};

const CLEAN: &str = "name,chain,hand,par\nCafé – 1,RRYY,RY,2\nB,RR,R,1\n";

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}

#[track_caller]
fn assert_reads_as_clean(pack: &[u8]) {
    let shown = String::from_utf8_lossy(pack);
    let done = feed("check - --json", pack);
    let read = (done.status, done.field("name"), done.field("par"));
    assert_eq!(read, (0, json!(["Café – 1", "B"]), json!([2, 1])), "{shown}{}", done.err);
    assert_eq!(feed("solve --json --file -", pack).field("shots"), json!([2, 1]), "{shown}");
}

/// For each result, its shots, or the line and column of its error.
fn outline(pack: impl AsRef<[u8]>) -> (Value, String) {
    let done = feed("check - --json", pack);
    let brief = |it: &Value| match it.get("error") {
        Some(_) => json!([it["line"], it["column"]]),
        None => it["shots"].clone(),
    };
    (done.objects().iter().map(brief).collect(), done.err)
}

#[test]
fn encodings_and_line_ends_read_alike() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = CLEAN.replace('\n', line_end);
        for text in [text.trim_end().to_owned(), format!("\u{feff}{text}")] {
            assert_reads_as_clean(text.as_bytes());
            assert_reads_as_clean(&utf16(&text, u16::to_le_bytes));
            assert_reads_as_clean(&utf16(&text, u16::to_be_bytes));
        }
    }
}

#[test]
fn layouts_read_alike() {
    for pack in [
        &CLEAN.replace(',', ";"),
        &CLEAN.replace(',', "\t"),
        &CLEAN.replace(',', " \u{a0}, "),
        &CLEAN.replace('\n', ",,\n\n,,,,\n \n\"\",\"\"\n# a, \"note\n\"# b, c\",,\n"),
        &format!("sep=,\nMy chain and hand levels\nBoard,Classic\n\n{CLEAN}"),
        &format!("```csv\n{CLEAN}```\n"),
        &format!("Pack B\n\"Two\nlines\",,,\n{CLEAN}"),
        "name  chain  hand  par\n\"Café – 1\"  RRYY\tRY  2  # first\n  B  RR  R  1",
        "PAR;Hand;Notes;Board;Name\n2,0;ry;a, b;r2y2;Café – 1\n1E+00;r;;rr;B",
        " \"name\" , \"chain\",\"hand\",\"par\"\n\"Café – 1\" , \" RRYY \",\"RY\",\"2.0\"\nB,RR,R,1 # x, y",
        "#,name,chain,hand,par\n1,Café – 1,RRYY,RY,2\n2,B,RR,R,1\n#3 is a comment",
        ",name,\"My\nnotes\",chain,hand,par\n,Café – 1,\"a \"\"b\"\",\n\nc\",RRYY,RY,2\n,B,,RR,R,1",
        "name,chain,hand,par\nCafé – 1,RRYY,RY,2\n\u{feff}par;hand;chain;name\n1;R;RR;B",
    ] {
        assert_reads_as_clean(pack.as_bytes());
    }
}

#[test]
fn chain_and_hand_need_no_header() {
    let pack = "RR R\nrr,r\n RR ; R \nRR\t\tR\n\"RR\",\"R\",,\n,RR,R\nRR R # a, b\nRR,R # c\n- -\n";
    assert_eq!(outline(pack).0, json!([1, 1, 1, 1, 1, 1, 1, 1, 0]));
}

#[test]
fn bad_row_gives_its_line_column_and_cause() {
    for (row, column, cause) in [
        ("a,RR,R,two", 4, "write a whole number"),
        ("a,RR,R,1.5", 4, "write a whole number"),
        ("a,RR,R,-1", 4, "write a whole number"),
        ("a,RR,R,#N/A", 4, "write a whole number"),
        ("a,RR,R,1.000", 4, "thousands"),
        ("a,,R,1", 2, "the chain is missing"),
        ("a,RR,,1", 3, "the hand is missing"),
        ("a,RR", 3, "2 of the header's 4 columns"),
        ("a;RR;R;1", 2, "separated by commas"),
        ("a,b,RR,R,1", 5, "put quotes around"),
        ("\"a,RR,R,1", 1, "not closed"),
        ("\"a\"b,RR,R,1", 1, "follows the closing quote"),
        ("a,#REF!,R,1", 2, "not one of the color letters"),
        ("a,R2000,R,1", 2, "limit of 1024"),
    ] {
        let (results, messages) = outline(format!("name,chain,hand,par\r\n{row}\r\nb,RR,R,1\r\n"));
        assert_eq!(results, json!([[2, column], 1]), "{row}");
        assert!(messages.contains(cause), "{messages}");
    }
}

#[test]
fn nothing_ambiguous_is_guessed() {
    for (pack, expected, cause) in [
        ("name,chain,par\nB,RR,1\n", json!([[1, null], [2, null]]), "needs a column `hand`"),
        ("B,RR,R\nRR,R\n", json!([[1, 3], 1]), "needs a header"),
        ("My levels\nRR R\n", json!([[1, 1], 1]), "'M'"),
        ("name chain hand par\nB RR R\n", json!([[2, 4]]), "for an empty cell"),
        ("a,RR,R\nname,chain,hand\nz,RR,R\n", json!([[1, null], 1]), "above the header"),
        ("name,chain,hand\n\"a,RR,R\nb,RR,R\nc\",RR,R\n", json!([[2, 1], 1, 1]), "not closed"),
        ("chain hand note\nRX R a\nRR R a\n", json!([[2, 1], 1]), "'X'"),
        ("PK\x03\x04\nRR R\n", json!([[1, null]]), "save it as CSV"),
        ("R\0\0\0R\0\0\0", json!([[1, null]]), "does not decode"),
    ] {
        let (results, messages) = outline(pack);
        assert_eq!(results, expected, "{pack}");
        assert!(messages.contains(cause), "{messages}");
    }
}

#[test]
fn quoted_cell_spans_any_number_of_lines_and_keeps_their_ends() {
    let long = format!("a{}z", "\n\"\"\r\n".repeat(10_000));
    for name in ["a\r\nb\nc\rd\r\n\r\ne", &long] {
        let pack = format!("name,chain,hand\r\n\"{}\",RR,R\r\nb,R,RR", name.replace('"', "\"\""));
        for pack in [utf16(&pack, u16::to_le_bytes), pack.into_bytes()] {
            let done = feed("check - --json --strict", pack);
            assert_eq!((done.status, done.field("name")), (0, json!([name, "b"])));
            let lines = name.replace("\r\n", "\n").split(['\r', '\n']).count();
            assert_eq!(done.field("line"), json!([2, 2 + lines]));
        }
    }
}

#[test]
fn quote_that_is_open_past_the_size_limit_loses_no_level() {
    let pack = format!("name,chain,hand\n\"a{}b\",RR,R\n", "\n".repeat(70_000));
    assert_eq!(outline(pack).0, json!([[2, 1], 1]));
}

#[test]
fn named_encoding_is_read_rightly_by_every_command() {
    for command in READERS {
        let done = run(&format!(
            "{command} {PACKS}/faults/windows-1251.csv --json --encoding windows-1251"
        ));
        assert_eq!((done.status, done.field("name")), (0, json!(["Пещера"])));
        assert!(!done.err.contains("--encoding"), "{}", done.err);
    }
    let name =
        |flag: &str, pack: &[u8]| feed(&format!("check - --json {flag}"), pack).field("name");
    assert_eq!(name("--encoding Shift_JIS", b"name,chain,hand\n\x95\x5c,RR,R"), json!(["表"]));
    let unmarked = utf16("表\nname,chain,hand\n表,RR,R", u16::to_be_bytes).split_off(2);
    assert_eq!(name("--encoding utf-16be", &unmarked), json!(["表"]));
    let marked = "\u{feff}name,chain,hand\n表,RR,R";
    assert_eq!(name("--encoding koi8-r", marked.as_bytes()), json!(["表"]));
    run("check levels/sample.csv --encoding klingon").assert_refused("such as utf-8");
}

#[test]
fn no_encoding_is_guessed_and_only_the_row_that_does_not_decode_is_lost() {
    for (flag, bytes) in [("", &b"\xe9"[..]), ("--encoding shift_jis", b"\x95\xff")] {
        let pack = [b"name,chain,hand\n", bytes, b",RR,R\nb,R,RR\n"].concat();
        let done = feed(&format!("check - --json {flag}"), pack);
        assert_eq!((done.status, done.field("name")), (2, json!([null, "b"])));
        assert!(done.err.contains("line 2: the line does not decode"), "{}", done.err);
    }
    let unmarked = utf16(CLEAN, u16::to_le_bytes).split_off(2);
    feed("check -", unmarked).assert_refused("--encoding");
}

#[test]
fn oversized_line_is_refused_and_the_next_is_read() {
    let (results, messages) = outline(format!("RR R\n{} R\nRR X\nRR R", "R".repeat(1 << 20)));
    assert_eq!(results, json!([1, [2, null], [3, 2], 1]));
    assert!(messages.contains("limit of 65536"));
}

#[test]
fn endless_line_ends_the_run() {
    let mut child = command("check -").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b'R'; 1 << 16]).is_ok() {}
    finish(child).assert_refused("no end in sight");
}
