//! Each form of a pack that release 1.0 documents, with the levels that it read there.

use serde_json::{Value, json};

use crate::run::feed;

/// The line, name, stated par and shots of each level of a pack that passes.
#[track_caller]
fn levels(pack: impl AsRef<[u8]>) -> Value {
    let done = feed("check - --json", pack);
    assert_eq!(done.status, 0, "{}", done.err);
    let brief = |it: &Value| json!([it["line"], it["name"], it["par"], it["shots"]]);
    done.objects().iter().map(brief).collect()
}

#[test]
fn spaces_may_stand_around_quotes_that_hold_the_separator() {
    for separator in [",", ";", "\t", " "] {
        let pack = "name|chain|hand\n  \"a|\"\"b\"\"\"  | \"RR\" | R\n".replace('|', separator);
        assert_eq!(levels(pack), json!([[2, format!("a{separator}\"b\""), null, 1]]));
    }
}

#[test]
fn quote_inside_a_bare_cell_is_text() {
    assert_eq!(levels("name,chain,hand\n12\" pipe,RR,R\n"), json!([[2, "12\" pipe", null, 1]]));
}

#[test]
fn comment_after_the_last_cell_may_hold_separators_and_quotes() {
    for last in ["1 # a,\"b", "\"1\" # a,\"b", "1,# a,\"b"] {
        let pack = format!("chain,hand,par\nRR,R,{last}\nR,RR,2\n");
        assert_eq!(levels(pack), json!([[2, null, 1, 1], [3, null, 2, 2]]), "{last}");
    }
}

#[test]
fn comment_may_follow_an_empty_last_cell() {
    assert_eq!(levels("chain,hand,window\nRR,R, # a, b\n"), json!([[2, null, null, 1]]));
}

#[test]
fn free_text_keeps_its_hash() {
    assert_eq!(levels("chain,hand,name\nRR,R,Level #1\n"), json!([[2, "Level #1", null, 1]]));
    assert_eq!(levels("name,chain,hand\n\"#1\",RR,R\n# 2,RR,Y\n"), json!([[2, "#1", null, 1]]));
}

#[test]
fn par_is_read_as_spreadsheets_save_it_or_left_out() {
    let pack = "chain;hand;par\nRR;R;1.0\nRR;R;1,0\nRR;R;-\nRR;R;\nRR;R\n";
    assert_eq!(feed("check - --json", pack).field("par"), json!([1, 1, null, null, null]));
    assert_eq!(levels("name chain hand par\n\"\" RR R \"\"\n"), json!([[2, null, null, 1]]));
}

#[test]
fn only_check_reads_the_par() {
    assert_eq!(feed("solve --json --file -", "chain,hand,par\nRR,R,easy\n").object()["shots"], 1);
}

#[test]
fn line_ends_may_be_mixed() {
    let lines = feed("check - --json", "RR R\r\nRR R\rRR R\n\rRR R").field("line");
    assert_eq!(lines, json!([1, 2, 3, 5]));
}

#[test]
fn title_has_up_to_100_lines_beside_any_comments() {
    let pack = |lines| "A title\n# A comment\n\n".repeat(lines) + "chain,hand\nRR,R\n";
    assert_eq!(levels(pack(100)), json!([[302, null, null, 1]]));
    assert_eq!(feed("check -", pack(101)).status, 2);
}

#[test]
fn title_may_read_as_a_chain_with_tracks() {
    assert_eq!(levels("c/o Bob\nchain hand\nRR R\n"), json!([[3, null, null, 1]]));
}

#[test]
fn header_may_follow_rows_that_have_none() {
    let expected = json!([[1, null, null, 1], [3, "a", null, 2], [5, null, 1, 1]]);
    assert_eq!(levels("RR R\nhand name chain\nRR a R\npar\tboard\thand\n1\tYY\tY\n"), expected);
}

#[test]
fn line_may_fill_the_limit_in_bytes_or_in_utf16_units() {
    let pack = |letter: &str| format!("name,chain,hand\n{},RR,R\n", letter.repeat(65_536 - 5));
    assert_eq!(levels(pack("a"))[0][3], 1);
    let utf16: Vec<u8> =
        format!("\u{feff}{}", pack("送")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(levels(utf16)[0][1], "送".repeat(65_536 - 5));
    assert_eq!(feed("check -", pack("a").replace(",R\n", ",RR\n")).status, 2);
}

#[test]
fn old_workbook_is_refused() {
    feed("check -", b"\xd0\xcf\x11\xe0\nRR R\n").assert_refused("save it as CSV");
}
