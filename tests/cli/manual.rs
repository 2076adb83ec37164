//! The manual keeps up with the tool.

use crate::run::run;

const MANUAL: &str = include_str!("../../docs/cli.md");

#[test]
fn every_flag_is_in_the_manual() {
    for command in ["solve", "moves", "advise", "generate", "check", "show"] {
        let help = run(&format!("{command} --help")).out;
        let flags = help.lines().filter_map(|line| line.split_whitespace().next());
        let flags: Vec<&str> = flags.filter(|word| word.starts_with("--")).collect();
        assert!(flags.contains(&"--jobs"));
        for flag in flags {
            assert!(MANUAL.contains(&format!("`{flag}")), "{flag} of {command}");
        }
    }
}

#[test]
fn default_limits_in_the_rules_are_the_librarys() {
    let rules = include_str!("../../docs/rules.md").replace(',', "");
    let limits = zuma::Limits::default();
    assert!(rules.contains(&format!("| {} [units]", limits.work.unwrap())));
    assert!(rules.contains(&format!("| {} MiB |", limits.memory.unwrap() >> 20)));
}
