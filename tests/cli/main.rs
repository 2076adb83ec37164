//! Runs the built `zuma-cli` as its users do.

mod advise;
mod campaign;
mod check;
mod doubts;
#[cfg(unix)]
mod examples;
mod forms;
mod generate;
mod manual;
mod moves;
mod pack;
mod pipe;
mod rule_pages;
mod rules;
mod run;
mod saved;
mod show;
#[path = "../common/size.rs"]
mod size;
mod solve;
mod specials;
mod tracks;
mod warnings;
