//! Packs through the Rust interface. `tests/cli` has the forms that are read and refused.

use zuma::{Allowance, Feed, Pack, PackEntry, PackLevel, PackReader, Puzzle, Solver, Task};

const ALL_RULES: &str = "\
name,chain,hand,par,match,cascade,radius,window,discard,mask,room,feed,coming,recoil,notes,column 16
Plain,RRYY,RY,2,,,,,,,,,,,,
,R!?/,R*?!~,,4,front,0,,,0..1 3,12 none,4.4 unknown,unknown 0,0 0.25,\"a, b\",-5
Queue,-,YRY,0,,,,2,yes,none,0,,,,'=A1,
";

fn level(name: &str) -> PackLevel {
    let mut level = PackLevel::new(Puzzle::parse("RR", "R").unwrap());
    level.name = name.into();
    level
}

fn canonical(row: &str) -> String {
    let pack = Pack::read(format!("chain,hand,mask,room\n{row}")).unwrap();
    pack.levels[0].canonical().unwrap()
}

#[test]
fn every_rule_and_other_column_is_read_and_written_back() {
    let pack = Pack::read(ALL_RULES).unwrap();
    assert!(pack.problems.iter().all(|problem| !problem.is_error()), "{:?}", pack.problems);
    let puzzle = &pack.levels[1].puzzle;
    assert_eq!(puzzle.mask, [true, true, false, true]);
    assert_eq!(puzzle.room, [12, zuma::Hand::UNLIMITED]);
    let feed = [Feed::new(Some(4.4), None, 0.0).unwrap(), Feed::new(None, Some(0), 0.25).unwrap()];
    assert_eq!(puzzle.feed, feed);
    assert_eq!(
        pack.levels[2].others,
        [("notes".into(), "=A1".into()), ("column 16".into(), "".into())]
    );
    assert_eq!(Pack::write(&pack.levels).unwrap(), ALL_RULES);
}

#[test]
fn columns_with_no_title_or_the_same_one_are_all_kept() {
    let pack = Pack::read(",chain,hand,note,note,\n7,RR,R,a,b,\n").unwrap();
    let written = "name,chain,hand,par,column 1,note,note 5\n,RR,R,,7,a,b\n";
    assert_eq!(Pack::write(&pack.levels).unwrap(), written);
    let beside_its_rule = "name,chain,hand,par,mask,mask image\n,RR,R,,,tiki.png\n";
    assert_eq!(Pack::write(&Pack::read(beside_its_rule).unwrap().levels).unwrap(), beside_its_rule);
}

#[test]
fn every_name_reads_back_and_none_starts_a_formula() {
    let long = format!("={}", "x".repeat(999));
    let names = [
        "=1+1",
        "+1",
        "-1",
        "-",
        "'-",
        "@A1",
        " =1",
        "\tx",
        "＝1",
        "'=a",
        "''=a",
        "'tis",
        "#boss",
        "# 2",
        "#N/A",
        "a \"b\", c; d",
        "\"",
        "x,RRYY,RY,2",
        "chain",
        "sep=",
        "```",
        "a\r\nb",
        "a\n# b",
        "🐢",
        &long,
    ];
    let text = Pack::write(&names.map(level)).unwrap();
    let read = Pack::read(&text).unwrap();
    assert_eq!(read.levels.iter().map(|level| &level.name).collect::<Vec<_>>(), names);
    assert!(text.starts_with('\u{FEFF}'));
    let rows = text.lines().map(|line| line.trim_start_matches(['"', ' ']));
    assert!(rows.filter(|row| row.starts_with(['=', '+', '-', '@', '\t'])).eq(["-,RR,R,"]));
}

#[test]
fn level_that_would_not_read_back_is_refused() {
    for name in ["a,RR,R\nb", "a\0b", &"x".repeat(70_000)] {
        let error = Pack::write(&[level("fine"), level(name)]).unwrap_err();
        assert_eq!(error.position(), Some(1), "{error}");
    }
    for title in ["", "Window", "windw", "board"] {
        let mut level = level("a");
        level.others.push((title.into(), "1".into()));
        assert!(Pack::write(&[level]).unwrap_err().to_string().contains("the title"), "{title}");
    }
}

#[test]
fn levels_are_the_same_but_for_a_mirror_and_colors() {
    assert_eq!(canonical("RRY,RYY,0,"), canonical("GBB,GGB,3,"));
    assert_eq!(canonical("RR/Y,R,,1 9"), canonical("BB/G,B,,1 9"));
    assert_ne!(canonical("RRY,RYY,0,"), canonical("GBB,GGB,0,"));
    assert_ne!(canonical("RR/Y,R,,1 9"), canonical("Y/RR,R,,1 9"));
}

#[test]
fn bytes_that_are_not_utf8_spoil_only_their_row() {
    let pack = Pack::read(b"# Gr\xF6\xDFe\nname,chain,hand\n\xE9,RR,R\n\xC3\xA9,RR,R\n").unwrap();
    assert_eq!((pack.levels.len(), pack.levels[0].name.as_str()), (1, "é"));
    let [problem] = &pack.problems[..] else { panic!("{:?}", pack.problems) };
    assert!(
        problem.is_error() && problem.to_string().starts_with("line 3: the line does not decode")
    );
}

fn entries(text: &str, piece_length: usize) -> Vec<PackEntry> {
    let mut reader = PackReader::default();
    let mut entries = Vec::new();
    for piece in text.chars().collect::<Vec<_>>().chunks(piece_length) {
        reader.push(&String::from_iter(piece));
        entries.extend(std::iter::from_fn(|| reader.next_entry()));
    }
    reader.finish();
    entries.extend(std::iter::from_fn(|| reader.next_entry()));
    assert!(reader.has_ended());
    entries
}

#[test]
fn how_the_text_is_cut_changes_nothing() {
    let rows = "A title\r\n#x,RR,R\rname,chain,hand,\"my\r\nnotes\"\r\n\"a\"\"\r\n\r\nb\" ,RR,R\n\
                \"open,RR,R\r\nc,YY,Y\r\n";
    let long = format!("{rows}{}\r\n\"d\",RR,R", "é".repeat(70_000));
    for (text, lengths, count) in [(rows, [1, 2, 7], 5), (&long, [999, 4096, 65_537], 7)] {
        let whole = entries(text, usize::MAX);
        assert_eq!(whole.len(), count, "{whole:?}");
        for length in lengths {
            assert_eq!(entries(text, length), whole, "{length}");
        }
    }
}

#[test]
fn level_that_is_graded_and_then_measured_is_solved_once() {
    let pack =
        Pack::read("chain,hand,window,mask\nRRWWRRBBRR,WB,,\nRRYYR,Y4,,0\nRRYYR,BY,1,").unwrap();
    let mut solver = Solver::new().unwrap();
    let mut finish =
        |start: fn(&mut Solver, Task, &Puzzle) -> zuma::Result<()>, task, puzzle: &Puzzle| {
            start(&mut solver, task, puzzle).unwrap();
            solver.step(Allowance::default()).unwrap()
        };
    for PackLevel { puzzle, .. } in &pack.levels {
        let alone = finish(Solver::start, Task::Measure, puzzle);
        finish(Solver::start, Task::Grade, puzzle);
        let next = finish(Solver::start_next, Task::Measure, puzzle);
        assert_eq!(
            (next.outcome, next.shots, next.measures),
            (alone.outcome, alone.shots, alone.measures)
        );
        assert!(next.work < alone.work, "{puzzle:?}");
        assert_eq!(finish(Solver::start_next, Task::Solve, puzzle).work, 0);
    }
    // A bound that holds only under a mask reaches no other puzzle.
    assert_eq!(finish(Solver::start, Task::Solve, &pack.levels[1].puzzle).shots, Some(4));
    assert_eq!(
        finish(Solver::start_next, Task::Solve, &Puzzle::parse("RRYYR", "Y4").unwrap()).shots,
        Some(1)
    );
}
