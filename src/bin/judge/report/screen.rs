//! Users' text, cut to fit a screen and unable to steer the terminal.

const WIDTH: usize = 100;
const LINES: usize = 8;
/// A text within these bounds, such as a board, is shown whole.
const SMALL_LINES: usize = 24;
const SMALL_BYTES: usize = 1500;
/// How much of two lines' common start is shown before their first difference.
const LEAD: usize = 20;

/// The text with all that does not show, or looks like a plain space, spelt out.
pub fn escape_controls(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if character.is_control() || practice::leetcode::is_blank(character) && character != ' ' {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// At most `WIDTH` characters, from `skip` on.
pub fn clip(line: &str, skip: usize) -> String {
    let mut characters = line.chars().skip(skip);
    let shown: String = characters.by_ref().take(WIDTH).collect();
    let ellipsis = |is_cut| if is_cut { "…" } else { "" };
    format!(
        "{}{}{}",
        ellipsis(skip > 0),
        escape_controls(&shown),
        ellipsis(characters.next().is_some())
    )
}

/// Which lines of a text a block shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    Head,
    Tail,
    None,
}

/// A titled block with some lines of `text`.
pub fn block(title: &str, text: impl AsRef<[u8]>, cut: Cut) -> String {
    let text = String::from_utf8_lossy(text.as_ref());
    let count = text.lines().count();
    let cut = if count <= SMALL_LINES && text.len() <= SMALL_BYTES { Cut::None } else { cut };
    let shown = match cut {
        Cut::Head => 0..count.min(LINES),
        Cut::Tail => count.saturating_sub(LINES)..count,
        Cut::None => 0..count,
    };
    let mut block = match count {
        0 => format!("    {title}: (empty)\n"),
        _ if shown.len() == count => format!("    {title}:\n"),
        _ => format!("    {title} (lines {} to {} of {count}):\n", shown.start + 1, shown.end),
    };
    for line in text.lines().skip(shown.start).take(shown.len()) {
        block += &format!(
            "      {}\n",
            if cut == Cut::None { escape_controls(line) } else { clip(line, 0) }
        );
    }
    block
}

/// Makes a [`block`], or nothing if the text is blank.
pub fn block_if_any(title: &str, text: impl AsRef<[u8]>, cut: Cut) -> String {
    match String::from_utf8_lossy(text.as_ref()).trim_matches('\n') {
        "" => String::new(),
        text => block(title, text, cut),
    }
}

/// How many characters of two lines to leave out, so that their first difference shows.
pub fn skip_to_difference(one: &str, other: &str) -> usize {
    let equal = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    if equal < WIDTH - LEAD {
        0
    } else {
        equal - LEAD
    }
}

/// Both sides of a difference, from shortly before the first character that differs.
pub fn sides(place: Option<&str>, expected: Option<&str>, actual: Option<&str>) -> String {
    let skip = skip_to_difference(expected.unwrap_or_default(), actual.unwrap_or_default());
    let side = |text| match text {
        None => "(nothing)".into(),
        Some("") => "(a blank line)".into(),
        Some(text) => clip(text, skip),
    };
    let column = (skip > 0).then(|| format!("character {}", skip + LEAD + 1));
    let place: Vec<_> = place.into_iter().chain(column.as_deref()).collect();
    if place.is_empty() {
        return format!("    expected: {}\n    actual:   {}\n", side(expected), side(actual));
    }
    format!(
        "    first difference: {}\n      expected: {}\n      actual:   {}\n",
        place.join(", "),
        side(expected),
        side(actual)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_or_steering_text_is_made_harmless() {
        let shown = block("x", "\x1b[2J\u{200b}\n".repeat(29), Cut::Tail);
        assert!(
            shown.starts_with("    x (lines 22 to 29 of 29):\n      \\u{1b}[2J\\u{200b}\n"),
            "{shown}"
        );
        let long = "x".repeat(499);
        let shown = sides(Some("line 1"), Some(&format!("{long}x")), Some(&format!("{long}y")));
        assert!(shown.contains("line 1, character 500\n") && shown.len() < 200, "{shown}");
    }
}
