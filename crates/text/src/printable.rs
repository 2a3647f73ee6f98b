use std::borrow::Cow;

/// `text` with control and direction-changing characters spelled out, safe to show on a terminal.
///
/// ```
/// assert_eq!(parlour_text::printable("a\x1b[2J\nЖ"), "a\\u{1b}[2J\\nЖ");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.chars().any(steers_a_terminal) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if steers_a_terminal(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    Cow::Owned(shown)
}

/// The start of `text`, [`printable`] and short enough to quote in an error.
///
/// ```
/// assert!(parlour_text::excerpt(&"x".repeat(1000)).ends_with("xxx…"));
/// ```
pub fn excerpt(text: &str) -> String {
    const CHARACTERS: usize = 40;
    match text.char_indices().nth(CHARACTERS) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

fn steers_a_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
