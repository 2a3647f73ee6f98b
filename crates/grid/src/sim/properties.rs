//! Java properties text.

const SPACE: [char; 3] = [' ', '\t', '\x0c'];

/// Every key and value, with the line on which it starts.
pub(super) fn parse(text: &str) -> Vec<(usize, String, String)> {
    let mut entries = Vec::new();
    let mut lines = text.lines().map(|line| line.trim_start_matches(SPACE)).zip(1..);
    while let Some((mut part, number)) = lines.next() {
        if part.is_empty() || part.starts_with(['#', '!']) {
            continue;
        }
        let mut whole = String::new();
        while ends_in_escape(part) {
            whole += &part[..part.len() - 1];
            part = lines.next().map_or("", |(next, _)| next);
        }
        whole += part;
        let (key, value) = split(&whole);

        // A path typed on Windows has single backslashes, which are not escapes.
        let is_typed_path = key.eq_ignore_ascii_case("InitialStates") && is_windows_path(value);
        let value = if is_typed_path { value.to_owned() } else { unescape(value) };
        entries.push((number, unescape(key), value));
    }
    entries
}

fn ends_in_escape(text: &str) -> bool {
    (text.len() - text.trim_end_matches('\\').len()) % 2 == 1
}

/// Whether some backslash starts nothing that [`line`] or Java would have written.
fn is_windows_path(value: &str) -> bool {
    let is_escape = |rest: &str| {
        rest.starts_with([' ', ':', '=', '#', '!'])
            || rest.strip_prefix('u').and_then(|digits| code_unit(digits.get(..4)?)).is_some()
    };
    value.replace("\\\\", "").split('\\').skip(1).any(|rest| !is_escape(rest))
}

fn code_unit(digits: &str) -> Option<u16> {
    let is_hexadecimal = digits.len() == 4 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u16::from_str_radix(digits, 16).ok().filter(|_| is_hexadecimal)
}

/// Splits at the first `=`, `:` or space that is not escaped. Bare space after the value is dropped.
fn split(line: &str) -> (&str, &str) {
    let mut escaped = false;
    let end = line.find(|c: char| {
        let ends = !escaped && (matches!(c, '=' | ':') || SPACE.contains(&c));
        escaped = !escaped && c == '\\';
        ends
    });
    let (key, rest) = line.split_at(end.unwrap_or(line.len()));
    let rest = rest.trim_start_matches(SPACE);
    let value = rest.strip_prefix(['=', ':']).unwrap_or(rest).trim_start_matches(SPACE);
    let trimmed = value.trim_end_matches(SPACE);
    (key, &value[..(trimmed.len() + usize::from(ends_in_escape(trimmed))).min(value.len())])
}

/// A `\u` with no four digits after it was typed by hand, as in `C:\users`, and is kept.
fn unescape(text: &str) -> String {
    let mut units = Vec::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        let c = match (c, if c == '\\' { chars.next() } else { None }) {
            (_, Some('u')) => {
                match chars.as_str().get(..4).and_then(code_unit) {
                    Some(unit) => {
                        units.push(unit);
                        chars.nth(3);
                    }
                    None => units.extend("\\u".encode_utf16()),
                }
                continue;
            }
            (_, Some('n')) => '\n',
            (_, Some('r')) => '\r',
            (_, Some('t')) => '\t',
            (_, Some('f')) => '\x0c',
            (_, Some(other)) | (other, None) => other,
        };
        units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
    }
    String::from_utf16_lossy(&units)
}

/// One entry in plain ASCII, which reads the same whatever encoding is assumed.
pub(super) fn line(key: &str, value: &str) -> String {
    let escape = |text: &str, special: &dyn Fn(usize, char) -> bool| -> String {
        let escape_one = |(at, c): (usize, char)| match c {
            _ if c == '\\' || special(at, c) => format!("\\{c}"),
            ' '..='~' => c.to_string(),
            _ => c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04X}")).collect(),
        };
        text.char_indices().map(escape_one).collect()
    };
    let key = escape(key, &|_, c| matches!(c, ' ' | '=' | ':' | '#' | '!'));
    format!("{key}={}", escape(value, &|at, c| c == ' ' && (at == 0 || at + 1 == value.len())))
}
