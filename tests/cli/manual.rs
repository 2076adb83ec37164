//! The manual keeps up with the tool.

use crate::run::run;

const PAGES: [&str; 2] = [include_str!("../../docs/cli.md"), include_str!("../../docs/levels.md")];

#[test]
fn every_flag_is_in_the_manual() {
    for command in ["solve", "moves", "generate", "check"] {
        let help = run(&format!("{command} --help")).out;
        let flags = help.lines().filter_map(|line| line.split_whitespace().next());
        let flags: Vec<&str> = flags.filter(|word| word.starts_with("--")).collect();
        assert!(flags.contains(&"--json"));
        for flag in flags {
            assert!(PAGES[0].contains(&format!("`{flag}")), "{flag} of {command}");
        }
    }
}

#[test]
fn every_example_runs() {
    for page in PAGES {
        let examples: Vec<&str> =
            page.lines().filter_map(|it| it.strip_prefix("$ zuma-cli")).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let done = run(example.split('>').next().unwrap());
            assert_eq!(done.status, 0, "{example}: {}", done.err);
        }
    }
}
