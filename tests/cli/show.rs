//! `show`: a pack drawn for its designer.

use std::io::Write;

use crate::run::{command, feed, finish};

const PACK: &str =
    "name,chain,hand,window,discard,match,mask\nOpener,RRRYYYR,BY,1,yes,4,\nStuck,RY,B,,,,0..1\n";

#[test]
fn levels_are_drawn_with_their_rules_and_measures() {
    let done = feed("show -", PACK);
    let expected = "\
line 2: Opener
chain RRRYYYR
queue BY, window 1, discard, match 4
par 2, 1 solution, difficulty 3.25, grade any, keep par 1/9, keep win 1/9

line 3: Stuck
chain RY
hand B, mask 0 1
impossible: no plan that starts within the mask clears the chain

";
    assert_eq!((done.status, done.out.as_str()), (0, expected));
}

#[test]
fn solutions_are_drawn_only_on_request() {
    let (plain, solved) =
        (feed("show -", "RRYYR Y").out, feed("show - --solutions", "RRYYR Y").out);
    assert_eq!(solved, plain.replace("\n\n", "\n1. Y into slot 2  -  (pops YYY, RRR)\n\n"));
}

#[test]
fn chain_and_hand_are_in_color_on_a_terminal() {
    let mut child = command("show -").env("CLICOLOR_FORCE", "1").spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"RRYYR Y").unwrap();
    let out = finish(child).out;
    assert!(out.contains("chain \x1b[") && out.contains("hand \x1b["), "{out}");
}

#[test]
fn bad_row_and_limit_are_told_and_the_rest_are_drawn() {
    let done = feed("show -", "chain,hand\nRX,R\nRR,R\n");
    assert!(done.status == 2 && done.err.contains("line 2") && done.out.starts_with("line 3\n"));
    let done = feed("show - --work-limit 100000", "RRYYBBGGRYBG R*Y*B*G*");
    assert!(done.status == 1 && done.out.contains("stopped by --work-limit"), "{}", done.out);
    feed("show -", "# nothing\n").assert_refused("holds no levels");
}
