//! What can go wrong, with its cause and place. An error is plain data, so reporting one never
//! allocates.

use std::fmt;

/// The result of a fallible call.
pub type Result<T> = std::result::Result<T, Error>;

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text that is not in the notation.
    BadText,
    /// A number that is no ball's, or a break or a special ball where it cannot be.
    BadColor,
    /// An option outside its range, or a room or a feed of the wrong length.
    BadOption,
    /// A slot that the chain does not have, a blast or a sweep with nothing to hit, or a mask of the wrong length.
    BadSlot,
    /// Input past one of the size limits.
    TooLarge,
    /// A call that needs another call first.
    OutOfOrder,
    /// The allocator refused memory.
    OutOfMemory,
    /// The generator cannot make the levels that a recipe asks for.
    UnmetRecipe,
    /// A field with a number that is not finite, or with geometry that contradicts itself.
    BadGeometry,
}

/// A refused call. Its `Display` text names the cause and the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    cause: Cause,
    position: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    UnknownLetter(char),
    Syntax(&'static str),
    UnknownColor(u32),
    /// A break where only a ball will do, in an array and in text.
    BreakIn(&'static str),
    BreakInText(&'static str),
    /// A ball that carries a bomb, among balls to shoot.
    BombIn(&'static str),
    /// The sign of a blast or a sweep, among the balls of a chain.
    ShotInChain(char),
    /// A blast or a sweep, the slot that it is shot at, and what is there.
    NoTarget {
        shot: &'static str,
        slot: usize,
        found: &'static str,
    },
    NoSuchBall {
        letter: char,
        lack: &'static str,
    },
    OutOfRange {
        name: &'static str,
        value: u64,
        min: u64,
        max: u64,
    },
    /// An option that is wrong in another way.
    BadOption(&'static str),
    NoSuchSlot {
        slot: i64,
        balls: usize,
    },
    MaskLength {
        entries: usize,
        slots: usize,
    },
    TooLarge {
        what: &'static str,
        limit: usize,
    },
    /// A number of balls that need not be whole. It is kept as its bits, so that NaN equals itself.
    NoAmount {
        name: &'static str,
        bits: u32,
        max: u32,
    },
    /// A list that does not have an entry for each track.
    TrackCount {
        need: &'static str,
        entries: usize,
        tracks: usize,
    },
    /// A rule that the solver's options set, and a recipe does not share.
    RecipeDisagrees {
        rule: &'static str,
        options: usize,
        recipe: usize,
    },
    OutOfOrder(&'static str),
    OutOfMemory,
    PastMemoryLimit(&'static str),
    UnmetRecipe(&'static str),
    TooMany {
        what: &'static str,
        limit: usize,
    },
    /// A field of some struct, and the bits of its `f32`.
    BadNumber {
        owner: &'static str,
        field: &'static str,
        bits: u32,
    },
    BadGeometry(&'static str),
}

impl Error {
    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        match self.cause {
            Cause::UnknownLetter(_) | Cause::Syntax(_) | Cause::BreakInText(_) => {
                ErrorKind::BadText
            }
            Cause::UnknownColor(_)
            | Cause::BreakIn(_)
            | Cause::BombIn(_)
            | Cause::NoSuchBall { .. }
            | Cause::ShotInChain(_) => ErrorKind::BadColor,
            Cause::OutOfRange { .. }
            | Cause::BadOption(_)
            | Cause::NoAmount { .. }
            | Cause::TrackCount { .. }
            | Cause::RecipeDisagrees { .. } => ErrorKind::BadOption,
            Cause::NoSuchSlot { .. } | Cause::NoTarget { .. } | Cause::MaskLength { .. } => {
                ErrorKind::BadSlot
            }
            Cause::TooLarge { .. } | Cause::TooMany { .. } | Cause::PastMemoryLimit(_) => {
                ErrorKind::TooLarge
            }
            Cause::BadNumber { .. } | Cause::BadGeometry(_) => ErrorKind::BadGeometry,
            Cause::OutOfOrder(_) => ErrorKind::OutOfOrder,
            Cause::OutOfMemory => ErrorKind::OutOfMemory,
            Cause::UnmetRecipe(_) => ErrorKind::UnmetRecipe,
        }
    }

    /// Where in the text or array the fault lies, counted from 0.
    pub fn position(&self) -> Option<usize> {
        self.position
    }

    pub(crate) fn at(self, position: usize) -> Self {
        Self { position: Some(position), ..self }
    }

    pub(crate) fn without_position(self) -> Self {
        self.cause.into()
    }
}

impl Cause {
    pub(crate) fn at(self, position: usize) -> Error {
        Error::from(self).at(position)
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { cause, position: None }
    }
}

/// Refuses an option that lies outside `min..=max`.
pub(crate) fn check_range(name: &'static str, value: u64, min: u64, max: u64) -> Result<()> {
    if (min..=max).contains(&value) {
        Ok(())
    } else {
        Err(Cause::OutOfRange { name, value, min, max }.into())
    }
}

/// Refuses more balls than `limit`.
pub(crate) fn check_size(what: &'static str, balls: usize, limit: usize) -> Result<()> {
    if balls <= limit { Ok(()) } else { Err(Cause::TooLarge { what, limit }.into()) }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cause {
            Cause::UnknownLetter(letter) => {
                write!(f, "'{}' is not one of the color letters RYBGWPOC", letter.escape_default())
            }
            Cause::Syntax(text)
            | Cause::BadOption(text)
            | Cause::BadGeometry(text)
            | Cause::OutOfOrder(text)
            | Cause::UnmetRecipe(text) => f.write_str(text),
            Cause::UnknownColor(number) => {
                write!(f, "color {number} is not in 0 to 7, and is no special ball")
            }
            Cause::BombIn(what) => {
                write!(f, "{what} cannot hold a bomb, which only a ball on the chain carries")
            }
            Cause::ShotInChain(sign) => {
                let shot = if sign == '!' { "a blast" } else { "a sweep" };
                write!(f, "a chain cannot hold {shot} ('{sign}'), which can only be shot")
            }
            Cause::NoTarget { shot, slot, found } => {
                write!(
                    f,
                    "{shot} hits the ball whose index is its slot, but at {slot} there is {found}"
                )
            }
            Cause::NoSuchBall { letter, lack } => {
                write!(f, "the shot takes '{letter}', but {lack}")
            }
            Cause::BreakIn(what) | Cause::BreakInText(what) => {
                write!(
                    f,
                    "{what} cannot hold a break ('/'), which only parts the tracks of a chain"
                )
            }
            Cause::OutOfRange { name, value, min, max } => {
                write!(f, "{name} is {value}, but must be {min} to {max}")
            }
            Cause::NoSuchSlot { slot, balls } => {
                write!(f, "slot {slot} is not in 0 to {balls}, the slots of this chain")
            }
            Cause::MaskLength { entries, slots } => {
                write!(f, "the mask has {entries} entries, but the chain has {slots} slots")
            }
            Cause::NoAmount { name, bits, max } => {
                // Printing the number itself would add a fortieth to what a web page downloads.
                let fault = match f32::from_bits(bits) {
                    value if value.is_nan() => "NaN",
                    value if value < 0.0 => "negative",
                    _ => "too large",
                };
                write!(f, "{name} is {fault}, but must be 0 to {max}")
            }
            Cause::TrackCount { need, entries, tracks } => {
                write!(f, "{need} for each track, so {tracks}, but has {entries}")
            }
            Cause::RecipeDisagrees { rule, options, recipe } => write!(
                f,
                "{rule} is {options} in the options, but {recipe} in the recipe; give both the same"
            ),
            Cause::TooLarge { what, limit } => {
                write!(f, "{what} is past the limit of {limit} balls")
            }
            Cause::TooMany { what, limit } => write!(f, "there are over {limit} {what}"),
            Cause::BadNumber { owner, field, bits } => {
                let fault = match f32::from_bits(bits) {
                    value if value.is_nan() => "NaN",
                    value if value.is_infinite() => "infinite",
                    _ => "over 1e9 in size",
                };
                write!(f, "{owner}'s {field} is {fault}")
            }
            Cause::PastMemoryLimit(what) => write!(f, "{what} does not fit the memory limit"),
            Cause::OutOfMemory => f.write_str("out of memory"),
        }?;
        self.position.map_or(Ok(()), |position| write!(f, " (at position {position})"))
    }
}

impl std::error::Error for Error {}
