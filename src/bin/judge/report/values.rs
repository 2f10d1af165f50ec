//! A value's `Debug` text, made short enough for a line.

use practice::trace::debug::elements;

/// A value of up to this many characters is shown whole.
pub const SHORT: usize = 24;

/// How the values of one variable are written.
#[derive(Clone, Copy)]
pub struct Notation {
    /// Whether its lists of numbers are text, such as `b"()("`.
    pub is_text: bool,
}

impl Notation {
    /// A value with no blanks between its elements. A node of a tree or a list goes by its `val`.
    pub fn compact(self, text: &str) -> String {
        if let Some(bytes) = self.is_text.then(|| as_bytes(text)).flatten() {
            return bytes;
        }
        let bare = text.trim_start_matches("Some(").trim_start_matches("RefCell { value: ");
        let node = bare.split_once("Node { val: ");
        let node = node.filter(|(before, _)| before.chars().all(char::is_alphabetic));
        match node.and_then(|(_, rest)| rest.split_once(',')) {
            Some((value, _)) => format!("<{value}>"),
            None => without_blanks(text),
        }
    }

    /// Each element that differs, as in `board[1][3]='Q'` or `seen+{4}`.
    pub fn changes(self, name: &str, before: &str, after: &str) -> Vec<String> {
        if before == after {
            return Vec::new();
        }
        let clipped = |text: &str| start_of(&self.compact(text));
        let mut changes = Vec::new();
        match (elements(before), elements(after)) {
            (Some(before), Some(now)) if after.starts_with('{') => {
                for added in now.iter().filter(|element| !before.contains(element)) {
                    changes.push(format!("{name}+{{{}}}", clipped(added)));
                }
            }
            (Some(before), Some(now)) if before.len() == now.len() => {
                for (index, (before, after)) in before.into_iter().zip(now).enumerate() {
                    if before != after {
                        changes.extend(self.changes(&format!("{name}[{index}]"), before, after));
                    }
                }
            }
            _ if name.ends_with(']') => changes.push(format!("{name}={}", clipped(after))),
            _ => {}
        }
        changes
    }
}

/// Writes `[40, 41]` as `b"()"`, and a list of such lists alike. Each number must be a printable character.
pub fn as_bytes(text: &str) -> Option<String> {
    let character = |number: &str| {
        number.parse().ok().filter(|byte| (b' '..=b'~').contains(byte)).map(char::from)
    };
    let Some(elements) = elements(text) else { return Some(format!("b{:?}", character(text)?)) };
    if text.starts_with("[[") {
        let rows: Vec<_> = elements.into_iter().map(as_bytes).collect::<Option<_>>()?;
        return Some(format!("[{}]", rows.join(",")));
    }
    Some(format!("b{:?}", elements.into_iter().map(character).collect::<Option<String>>()?))
}

pub fn without_blanks(text: &str) -> String {
    // A string keeps its own.
    if text.starts_with('"') {
        return text.into();
    }
    text.replace(", ", ",")
}

pub fn is_short(text: &str) -> bool {
    text.chars().nth(SHORT).is_none()
}

pub fn start_of(text: &str) -> String {
    text.char_indices().nth(SHORT).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

pub fn end_of(text: &str) -> String {
    match text.char_indices().nth_back(SHORT - 1) {
        Some((start, _)) if start > 0 => format!("…{}", &text[start..]),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    const PLAIN: Notation = Notation { is_text: false };
    const TEXT: Notation = Notation { is_text: true };

    #[test]
    fn a_long_value_shows_what_has_changed() {
        let board = |corner| format!("[['.', ',', '.'], ['.', '.', {corner:?}]]");
        assert_eq!(PLAIN.changes("board", &board('.'), &board('Q')), ["board[1][2]='Q'"]);
        assert_eq!(TEXT.changes("board", "[[46, 46]]", "[[46, 81]]"), ["board[0][1]=b'Q'"]);
        assert_eq!(PLAIN.changes("seen", "{1}", "{1, 4}"), ["seen+{4}"]);
    }

    #[test]
    fn bytes_are_text_and_a_node_is_its_value() {
        assert_eq!(TEXT.compact("[[40, 41, 34], []]"), r#"[b"()\"",b""]"#);
        assert_eq!(as_bytes("[40, 9]"), None);
        let node = "Some(RefCell { value: TreeNode { val: 4, left: None, right: None } })";
        assert_eq!(PLAIN.compact(node), "<4>");
    }
}
