//! Packs: tables of levels, as editors and spreadsheets save them. `docs/packs.md` defines the format.
//!
//! Every line that could be a level comes out as a level or as an error, and no level comes out under rules that are in
//! doubt. Only what can change no verdict is a warning. Every allocation is fallible.

mod cells;
mod column;
mod counted;
mod header;
mod level;
mod lines;
mod numbers;
mod problem;
mod reader;
mod repeats;
mod row;
mod rules;
mod shape;
mod table;
mod text;
mod whole;
mod write;

pub use column::PackColumn;
pub use level::PackLevel;
pub use problem::{PackProblem, PackProblemKind};
pub use reader::PackReader;
pub use repeats::PackRepeats;
pub use row::{PackEntry, PackRow};
pub use whole::Pack;

pub(crate) use counted::CountedPack;
pub(crate) use level::canonical;
