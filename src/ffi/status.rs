//! Statuses, and the failures behind them.

use std::ffi::CStr;
use std::fmt;

use crate::Cascade;
use crate::error::{Error, ErrorKind};

/// Whether a call worked: ZUMA_OK, or a negative ZUMA_ERROR value. -1 is never a status.
pub type ZumaStatus = i32;

/// The call worked.
pub const ZUMA_OK: ZumaStatus = 0;
/// A pointer that is needed is NULL.
pub const ZUMA_ERROR_NULL: ZumaStatus = -2;
/// Text is not in the notation.
pub const ZUMA_ERROR_BAD_TEXT: ZumaStatus = -3;
/// A number is no ball's, or a break, a bomb or a special ball is where it cannot be.
pub const ZUMA_ERROR_BAD_COLOR: ZumaStatus = -4;
/// An option is outside its range.
pub const ZUMA_ERROR_BAD_OPTION: ZumaStatus = -5;
/// The chain has no such slot, a blast or a sweep has nothing to hit there, or
/// a mask has the wrong length.
pub const ZUMA_ERROR_BAD_SLOT: ZumaStatus = -6;
/// A struct's size is invalid, or it sets fields that this library does not have.
pub const ZUMA_ERROR_BAD_STRUCT: ZumaStatus = -7;
/// The input is past one of the ZUMA_MAX limits.
pub const ZUMA_ERROR_TOO_LARGE: ZumaStatus = -8;
/// The call needs another call first.
pub const ZUMA_ERROR_OUT_OF_ORDER: ZumaStatus = -9;
/// An output buffer is too short. The length that it needs has been stored.
pub const ZUMA_ERROR_SHORT_BUFFER: ZumaStatus = -10;
/// The allocator refused memory. The call may be tried again.
pub const ZUMA_ERROR_OUT_OF_MEMORY: ZumaStatus = -11;
/// The default limits ended zuma_find_min_step before it had a proof.
pub const ZUMA_ERROR_UNSETTLED: ZumaStatus = -12;
/// The generator cannot make the levels that the recipe asks for.
pub const ZUMA_ERROR_UNMET_RECIPE: ZumaStatus = -13;
/// A bug in the library. The solver refuses further work, and can still be freed.
pub const ZUMA_ERROR_INTERNAL: ZumaStatus = -14;
/// A path or a field has a number that is not finite, or geometry that contradicts itself.
pub const ZUMA_ERROR_BAD_GEOMETRY: ZumaStatus = -15;

pub(super) fn text_of(status: ZumaStatus) -> &'static CStr {
    match status {
        ZUMA_OK => c"ok",
        ZUMA_ERROR_NULL => c"null pointer",
        ZUMA_ERROR_BAD_TEXT => c"bad text",
        ZUMA_ERROR_BAD_COLOR => c"bad color",
        ZUMA_ERROR_BAD_OPTION => c"option out of range",
        ZUMA_ERROR_BAD_SLOT => c"bad slot",
        ZUMA_ERROR_BAD_STRUCT => c"bad struct",
        ZUMA_ERROR_TOO_LARGE => c"input too large",
        ZUMA_ERROR_OUT_OF_ORDER => c"call out of order",
        ZUMA_ERROR_SHORT_BUFFER => c"buffer too short",
        ZUMA_ERROR_OUT_OF_MEMORY => c"out of memory",
        ZUMA_ERROR_UNSETTLED => c"not settled within the default limits",
        ZUMA_ERROR_UNMET_RECIPE => c"recipe cannot be met",
        ZUMA_ERROR_INTERNAL => c"internal error",
        ZUMA_ERROR_BAD_GEOMETRY => c"bad geometry",
        _ => c"unknown status",
    }
}

pub(super) type Checked<T> = Result<T, Failure>;

/// Why a call failed: the library's own errors, and those that only C can make.
#[derive(Clone, Copy, Debug)]
pub(super) enum Failure {
    Library(Error),
    Null(&'static str),
    StructSize { name: &'static str, size: usize },
    UnknownFields { name: &'static str, offset: usize, position: Option<usize> },
    ShortBuffer { name: &'static str, needed: usize, capacity: usize },
    CascadeDisagrees { options: Cascade, recipe: Cascade },
    Internal,
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Library(error.into())
    }
}

/// A reserved field can only gain a meaning later if every program that works today leaves it 0.
pub(super) fn check_reserved(value: u32, name: &'static str, offset: usize) -> Checked<()> {
    if value == 0 { Ok(()) } else { Err(Failure::UnknownFields { name, offset, position: None }) }
}

impl Failure {
    /// With its place in an array.
    pub fn at(self, position: usize) -> Self {
        match self {
            Self::Library(error) => Self::Library(error.at(position)),
            Self::UnknownFields { name, offset, .. } => {
                Self::UnknownFields { name, offset, position: Some(position) }
            }
            other => other,
        }
    }

    pub fn status(&self) -> ZumaStatus {
        match self {
            Self::Library(error) => match error.kind() {
                ErrorKind::BadText => ZUMA_ERROR_BAD_TEXT,
                ErrorKind::BadColor => ZUMA_ERROR_BAD_COLOR,
                ErrorKind::BadOption => ZUMA_ERROR_BAD_OPTION,
                ErrorKind::BadSlot => ZUMA_ERROR_BAD_SLOT,
                ErrorKind::TooLarge => ZUMA_ERROR_TOO_LARGE,
                ErrorKind::OutOfOrder => ZUMA_ERROR_OUT_OF_ORDER,
                ErrorKind::OutOfMemory => ZUMA_ERROR_OUT_OF_MEMORY,
                ErrorKind::BadGeometry => ZUMA_ERROR_BAD_GEOMETRY,
                ErrorKind::UnmetRecipe => ZUMA_ERROR_UNMET_RECIPE,
            },
            Self::Null(_) => ZUMA_ERROR_NULL,
            Self::StructSize { .. } | Self::UnknownFields { .. } => ZUMA_ERROR_BAD_STRUCT,
            Self::ShortBuffer { .. } => ZUMA_ERROR_SHORT_BUFFER,
            Self::CascadeDisagrees { .. } => ZUMA_ERROR_BAD_OPTION,
            Self::Internal => ZUMA_ERROR_INTERNAL,
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Library(error) => error.fmt(f),
            Self::Null(name) => write!(f, "{name} is NULL"),
            Self::StructSize { name, size } => {
                write!(f, "{size} is not a size of {name}; pass its sizeof to its init function")
            }
            Self::UnknownFields { name, offset, position } => {
                write!(f, "{name} sets a field at byte {offset} that this library does not have")?;
                position.map_or(Ok(()), |position| write!(f, " (at position {position})"))
            }
            Self::ShortBuffer { name, needed, capacity } => {
                write!(f, "{name} needs room for {needed}, but its capacity is {capacity}")
            }
            Self::CascadeDisagrees { options, recipe } => write!(
                f,
                "the cascade is {options} in the options, but {recipe} in the recipe; give both the same"
            ),
            Self::Internal => f.write_str("a bug in the library; free this solver"),
        }
    }
}
