//! Results go to standard output as soon as they are known; messages and progress go to standard
//! error. A reader that goes away is no error.

use std::io::{self, ErrorKind, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::entry::Entry;
use crate::escape;
use crate::status::CommandError;

pub struct Output {
    progress: Option<ProgressBar>,
    is_terminal: bool,
    is_closed: bool,
}

impl Output {
    pub fn new() -> Self {
        if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            console::set_colors_enabled(false);
        }
        Self { progress: None, is_terminal: io::stdout().is_terminal(), is_closed: false }
    }

    /// Whether nobody reads the results any longer.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Prints text and a line end.
    pub fn line(&mut self, text: &str) -> Result<(), CommandError> {
        if self.is_closed {
            return Ok(());
        }
        let write = || io::stdout().lock().write_all(format!("{text}\n").as_bytes());
        let written = match &self.progress {
            Some(progress) if self.is_terminal => progress.suspend(write),
            _ => write(),
        };
        self.account_for(written)
    }

    /// Prints the help or the version, which are results like any other.
    pub fn help(&mut self, help: &clap::Error) -> Result<(), CommandError> {
        self.account_for(help.print().and_then(|()| io::stdout().flush()))
    }

    fn account_for(&mut self, written: io::Result<()>) -> Result<(), CommandError> {
        match written {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.is_closed = true,
            Err(error) => return Err(format!("cannot write the results: {error}").into()),
            Ok(()) => {}
        }
        Ok(())
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<(), CommandError> {
        self.line(&escape::in_json(serde_json::to_string(value)?))
    }

    pub fn error(&self, text: &str) {
        self.message(&format!("error: {text}"));
    }

    /// Prints what an entry of the pack `label` says, unless it is a level.
    pub fn remark<T>(&self, label: &str, entry: &Entry<T>) {
        let (kind, problem) = match entry {
            Entry::Level(_) => return,
            Entry::Bad(problem) => ("error", problem),
            Entry::Warning(problem) => ("warning", problem),
        };
        self.message(&format!("{kind}: {label}, {problem}"));
    }

    pub fn message(&self, text: &str) {
        // There is nowhere left to report a failure of standard error.
        let line = escape::for_terminal(text) + "\n";
        let write = || drop(io::stderr().write_all(line.as_bytes()));
        match &self.progress {
            Some(progress) => progress.suspend(write),
            None => write(),
        }
    }

    /// Shows a count of finished `things`, if standard error is a terminal. It starts no thread.
    pub fn begin_progress(&mut self, things: &'static str, total: Option<usize>) {
        let (progress, template) = match total {
            Some(total) => (ProgressBar::new(total as u64), "{bar:30} {pos}/{len} {msg}"),
            None => (ProgressBar::no_length(), "{pos} {msg}"),
        };
        if let (false, Ok(style)) = (progress.is_hidden(), ProgressStyle::with_template(template)) {
            self.progress.insert(progress.with_style(style).with_message(things)).tick();
        }
    }

    pub fn advance_progress(&self) {
        self.progress.iter().for_each(|progress| progress.inc(1));
    }

    pub fn end_progress(&mut self) {
        self.progress.take().iter().for_each(ProgressBar::finish_and_clear);
    }
}
