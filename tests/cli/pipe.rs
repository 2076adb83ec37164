//! The tool as one end of a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::run::{command, finish};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// The lines of output as they come, but for the first few.
fn answers(child: &mut Child, skipped: usize) -> Receiver<String> {
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let (sender, answers) = channel();
    std::thread::spawn(move || lines.skip(skipped).try_for_each(|it| sender.send(it.unwrap())));
    answers
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    for (jobs, line_end) in [(1, "\n"), (1, "\r\n"), (3, "\n")] {
        let mut child = command(&format!("solve --json --file - --jobs {jobs}")).spawn().unwrap();
        let (mut stdin, answers) = (child.stdin.take().unwrap(), answers(&mut child, 0));
        for (line, expected) in [
            ("x", r#""line":1"#),
            ("RR R", r#""shots":1"#),
            ("\"RR R", r#""line":3"#),
            ("RRYY RY", r#""shots":2"#),
        ] {
            stdin.write_all(format!("{line}{line_end}").as_bytes()).unwrap();
            let answer = answers.recv_timeout(PATIENCE).expect("an answer");
            assert!(answer.contains(expected), "{answer}");
        }
        drop(stdin);
        assert_eq!(finish(child).status, 2);
    }
}

#[test]
fn check_answers_each_row_while_its_input_stays_open() {
    for (flags, skipped) in [("--json --jobs 1", 0), ("--json --jobs 3", 0), ("--csv", 1)] {
        let mut child = command(&format!("check - {flags}")).spawn().unwrap();
        let (mut stdin, answers) = (child.stdin.take().unwrap(), answers(&mut child, skipped));
        stdin.write_all(b"name,chain,hand\n").unwrap();
        for (row, expected) in [("one,RR,R\n", "one"), ("x,RX,R\r", "3,"), ("two,R,RR\r\n", "two")]
        {
            stdin.write_all(row.as_bytes()).unwrap();
            let answer = answers.recv_timeout(PATIENCE).expect("an answer");
            assert!(answer.contains(expected), "{answer}");
        }
        drop(stdin);
        assert_eq!(finish(child).status, 2);
    }
}

#[test]
fn closed_output_ends_a_run_quietly_while_input_stays_open() {
    for arguments in ["solve --file - --jobs 1", "moves --json --file - --jobs 3"] {
        let mut child = command(arguments).spawn().unwrap();
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        // A process that another test is starting can hold the pipe open for a moment.
        while stdin.write_all(b"RR R\n").is_ok() {}
        let done = finish(child);
        assert_eq!((done.status, done.err.as_str()), (0, ""));
    }
}

#[test]
fn check_gives_its_verdict_with_nobody_reading() {
    let mut child = command("check -").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"RR R\nRR R\nRR Y\n").unwrap();
    assert_eq!(finish(child).status, 1);
}

#[test]
#[cfg(target_os = "linux")]
fn check_reads_a_pack_larger_than_its_memory() {
    use std::process::{Command, Stdio};

    const ROWS: usize = 20_000;
    for flags in &["--json --jobs 4", "--jobs 1"][..crate::size::size(1, 2)] {
        let script = format!("ulimit -v 50000 && exec \"$0\" check - --strict {flags} >/dev/null");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_zuma-cli")]);
        let mut child = shell.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let rows = (0..ROWS).map(|i| format!("{i:03000},RR,R{}Y{}\n", 1 + i % 200, 300 + i / 200));
        let mut lines = ["name,chain,hand\n".to_owned()].into_iter().chain(rows);
        std::thread::spawn(move || lines.try_for_each(|line| stdin.write_all(line.as_bytes())));
        let summary = format!("{ROWS} levels: {ROWS} ok, 0 failed; 0 pars compared\n");
        assert_eq!(finish(child).err, summary, "{flags}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn full_disk_is_an_error() {
    for arguments in ["generate", "--help", "check -h", "help solve", "--version"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        finish(command(arguments).stdout(full).spawn().unwrap()).assert_refused("cannot write");
    }
}
