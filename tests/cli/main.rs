//! Runs the built `zuma-cli` as its users do.

mod check;
mod generate;
mod manual;
mod moves;
mod pack;
mod pipe;
mod run;
mod solve;
