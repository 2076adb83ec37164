//! The shots and pars in the tables of the pages on rules are true.

use zuma::{Chain, Color, MatchLength, Radius, Rules, Shot};

use crate::run::run;

const RULES: &str = include_str!("../../docs/rules.md");
const YOUR_GAME: &str = include_str!("../../docs/your-game.md");

/// The rows of each table whose header starts in this way.
fn rows<'a>(page: &'a str, header: &str) -> Vec<Vec<&'a str>> {
    let tables = page.split("\n\n").filter(|part| part.starts_with(header));
    let cells = |row: &'a str| row.split('|').skip(1).map(str::trim).collect();
    tables.flat_map(|table| table.lines().skip(2)).map(cells).collect()
}

fn code(cell: &str) -> &str {
    cell.split('`').nth(1).unwrap()
}

/// Each setting that a cell names, or else the defaults.
fn settings(cell: &str) -> Vec<&str> {
    let named: Vec<_> = cell.split('`').filter(|code| code.starts_with("--")).collect();
    if named.is_empty() { vec![""] } else { named }
}

fn rules_of(setting: &str) -> Rules {
    let mut rules = Rules::default();
    match setting.split_once(' ') {
        Some(("--match", n)) => rules.match_length = MatchLength::new(n.parse().unwrap()).unwrap(),
        Some(("--cascade", mode)) => rules.cascade = mode.parse().unwrap(),
        Some(("--radius", n)) => rules.radius = Radius::new(n.parse().unwrap()).unwrap(),
        _ => assert_eq!(setting, ""),
    }
    rules
}

#[test]
fn every_shot_leaves_what_its_row_says() {
    for page in [RULES, YOUR_GAME] {
        let rows = rows(page, "| Chain | Shot | Leaves |");
        assert!(rows.len() > 10);
        for row in rows {
            let ball = Color::from_letter(code(row[1]).parse().unwrap()).unwrap();
            let shot = Shot::new(row[1].split_once(" at ").unwrap().1.parse().unwrap(), ball);
            for setting in settings(row[3]) {
                let mut chain: Chain = code(row[0]).parse().unwrap();
                chain.shoot(shot, rules_of(setting)).unwrap();
                assert_eq!(chain.to_string(), code(row[2]), "{row:?} with {setting}");
            }
        }
    }
}

#[test]
fn every_par_is_what_its_row_says() {
    let rows = rows(RULES, "| Chain | Hand | Par |");
    assert!(rows.len() > 10);
    for row in rows {
        for setting in settings(row[3]) {
            let answer =
                run(&format!("solve {} {} --json {setting}", code(row[0]), code(row[1]))).object();
            let par = if answer["outcome"] == "impossible" {
                "none".into()
            } else {
                answer["shots"].to_string()
            };
            assert_eq!(par, row[2], "{row:?} with {setting}");
        }
    }
}
