//! How a command ends.

/// A fault that ends the command.
pub type CommandError = Box<dyn std::error::Error + Send + Sync>;

/// The exit status. A run ends with the highest that any part of it gave.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A level failed its check, or a limit ended the work early.
    Shortfall = 1,
    BadInput = 2,
}
