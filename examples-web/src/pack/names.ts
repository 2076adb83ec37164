// Keeps a name text in a spreadsheet. One that would run as a formula is saved behind an
// apostrophe, as `zuma-cli check --csv` does, and opening takes that off again.

/** A name that looks guarded already gets one more apostrophe, or it would lose its own. */
export const NEEDS_GUARD = /^'*(\s*[=+\-@＝＋－＠]|\t)/;

export const unguarded = (name: string) => (name.startsWith("'") && NEEDS_GUARD.test(name) ? name.slice(1) : name);
