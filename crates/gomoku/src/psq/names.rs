//! Players' names, written so that any text comes back unchanged.

use std::fmt::Write;

use parlour_text::printable;

/// Piskvork's names for people.
pub(super) const NAMELESS: [&str; 2] = ["homo-1", "homo-2"];

/// Writes as `%XX` whatever could be lost, or taken for something else. No name at all is `%`.
pub(super) fn write_name(name: &str) -> String {
    let is_mistakable = name.trim().parse::<i64>().is_ok() || is_nameless(name);
    let mut text = String::new();
    for (at, letter) in name.char_indices() {
        let bytes = &name[at..at + letter.len_utf8()];
        let is_outermost = at == 0 || at + bytes.len() == name.len();
        if "%,;\"\u{feff}".contains(letter)
            || printable(bytes) != bytes
            || (is_outermost && (letter.is_whitespace() || is_mistakable))
        {
            bytes.bytes().for_each(|byte| _ = write!(text, "%{byte:02X}"));
        } else {
            text.push(letter);
        }
    }
    if text.is_empty() { "%".into() } else { text }
}

fn is_nameless(text: &str) -> bool {
    NAMELESS.iter().any(|name| text.eq_ignore_ascii_case(name))
}

pub(super) fn read_name(text: &str) -> Option<String> {
    let unescaped = || {
        let mut parts = text.split('%');
        let mut bytes = parts.next()?.as_bytes().to_vec();
        for part in parts {
            let (digits, rest) = part.split_at_checked(2)?;
            bytes.push(u8::from_str_radix(digits, 16).ok()?);
            bytes.extend(rest.bytes());
        }
        String::from_utf8(bytes).ok()
    };
    match text {
        "%" => Some(String::new()),
        _ if is_nameless(text) => None,
        _ => Some(unescaped().unwrap_or_else(|| text.into())),
    }
}
