//! Users' text, cut to fit a screen and unable to steer the terminal.

use crate::compare::Difference;

const WIDTH: usize = 100;
const LINES: usize = 8;

/// At most `WIDTH` characters, from `skip` on.
pub fn clip(line: &str, skip: usize) -> String {
    let mut shown = String::from(if skip > 0 { "…" } else { "" });
    let mut characters = line.chars().skip(skip);
    for character in characters.by_ref().take(WIDTH) {
        // Control characters, and those that look like a space or like nothing.
        match character.is_control()
            || character == '\u{feff}'
            || character.is_whitespace() && character != ' '
        {
            true => shown.extend(character.escape_default()),
            false => shown.push(character),
        }
    }
    shown + if characters.next().is_some() { "…" } else { "" }
}

/// A titled block with the first lines of `text`.
pub fn head(title: &str, text: &[u8]) -> String {
    block(title, &String::from_utf8_lossy(text), 0)
}

/// A titled block with the last lines of `text`, or nothing if it is blank.
pub fn tail(title: &str, text: &str) -> String {
    match text.trim_matches('\n') {
        "" => String::new(),
        text => block(title, text, text.lines().count().saturating_sub(LINES)),
    }
}

fn block(title: &str, text: &str, skip: usize) -> String {
    let count = text.lines().count();
    let mut block = match count {
        0 => format!("    {title}: (empty)\n"),
        1..=LINES => format!("    {title}:\n"),
        _ => format!("    {title} (lines {} to {} of {count}):\n", skip + 1, skip + LINES),
    };
    text.lines()
        .skip(skip)
        .take(LINES)
        .for_each(|line| block += &format!("      {}\n", clip(line, 0)));
    block
}

/// Both sides, from shortly before the first character that differs.
pub fn difference(Difference { place, expected, actual }: &Difference) -> String {
    let both = expected.as_ref().zip(actual.as_ref());
    let equal = both.map_or(0, |(expected, actual)| {
        expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).count()
    });
    let skip = if equal < WIDTH - 20 { 0 } else { equal - 20 };
    let side = |text: &Option<String>| match text.as_deref() {
        None => "(nothing)".into(),
        Some("") => "(a blank line)".into(),
        Some(text) => clip(text, skip),
    };
    let column = if skip > 0 { format!(", character {}", equal + 1) } else { String::new() };
    format!(
        "    first difference: {place}{column}\n      expected: {}\n      actual:   {}\n",
        side(expected),
        side(actual)
    )
}
