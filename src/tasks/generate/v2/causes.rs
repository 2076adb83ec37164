//! Why a recipe was given up, and what to change.

pub(super) const NO_CHAIN: &str = "no chain with a par in this range was found; widen the range, or change the length, colors, longest run or cap on single balls";
pub(super) const NOT_UNIQUE: &str = "no level with one solution was found; lower the par, or use a narrower window, more colors or a wider range of lengths";
pub(super) const NOT_BOTH: &str =
    "no level of this grade with one solution was found; allow any grade, or lower the par";
pub(super) const NO_GRADE: &str =
    "no level of this grade was found; allow any grade, or change the par range, length or colors";
pub(super) const TOO_EASY: &str =
    "no level was difficult enough; lower the difficulty, or allow a higher par or less slack";
pub(super) const TOO_HARD: &str =
    "no level was easy enough; raise the difficulty, or allow a lower par or more slack";
pub(super) const NEEDS_NO_SPECIAL: &str = "no level that needs its special ball was found; allow a higher par or a longer chain, or give a blast a larger radius";
