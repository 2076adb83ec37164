//! Keeps text from a file plain text, in a terminal, in JSON and in a spreadsheet.

/// Characters that a terminal acts on, or that reorder or break the text around them.
fn is_active(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn replace_active(text: &str, spell: impl Fn(char) -> String) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_active(letter) { plain.push_str(&spell(letter)) } else { plain.push(letter) }
    }
    plain
}

pub fn for_terminal(text: &str) -> String {
    replace_active(text, |letter| letter.escape_default().to_string())
}

/// Takes compact JSON, where such characters can only be inside strings, and keeps its meaning.
pub fn in_json(json: String) -> String {
    // Long lines are mostly plain ASCII, where this test is far cheaper than a copy by characters.
    if json.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~')) {
        return json;
    }
    replace_active(&json, |letter| format!("\\u{:04x}", u32::from(letter)))
}

/// The text of a cell. An apostrophe goes before anything that would be taken for a formula.
pub fn for_spreadsheet(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let guard = if is_formula { "'" } else { "" };
    format!("{guard}{}", for_terminal(text))
}
