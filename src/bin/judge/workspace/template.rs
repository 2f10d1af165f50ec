//! The files of a new problem.

use super::course::{Task, COURSE};
use super::{Description, Setting};
use crate::rust::item::{Attribute, Item};
use crate::rust::source::Source;
use std::ops::Range;

/// The solution that a stdin problem starts with.
pub const STARTER: &str = include_str!("stdin_solution.txt");

/// The line that makes a LeetCode solution a module under Cargo. The site's compiler skips it.
pub const EDITOR_LINE: &str = r#"#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();"#;

/// The file for a page's text. Git ignores it, as the text belongs to the site.
pub const STATEMENT: &str = "statement.txt";

/// The file that a solution starts as: a LeetCode problem's signatures, or an exercise's starter.
pub const STUB: &str = "stub.rs";

/// The file that says which inputs are valid.
pub const CONSTRAINTS: &str = "constraints.txt";

const LINK: &str = "- **Link:**";

/// File names and contents.
pub fn files(name: &str, description: &Description) -> Vec<(&'static str, String)> {
    let Description { judge, limits, settings, .. } = description;
    let mut calls = format!(".{}", limits.to_setting());
    for setting in settings.iter().map(Setting::to_source) {
        calls += &format!(".{setting}");
    }
    let main = match &description.driver {
        Some(driver) => include_str!("leetcode_main.txt")
            .replace("$SETTINGS", &calls)
            .replace("$DRIVER", driver),
        // The judge's name goes in last, as it may hold anything.
        None => include_str!("stdin_main.txt")
            .replace("$SETTINGS", &calls)
            .replace("$JUDGE", &literal(judge)),
    };
    let files = [
        ("solution.rs", description.solution.clone()),
        ("main.rs", main),
        ("README.md", notes(name, description)),
    ];
    let stub = description.stub.clone().map(|text| (STUB, text));
    let statement = description.statement.clone().map(|text| (STATEMENT, text));
    let constraints = description.constraints.clone().map(|text| (CONSTRAINTS, text));
    files
        .into_iter()
        .chain(stub)
        .chain(statement)
        .chain(constraints)
        .map(|(file, text)| (file, text.replace("\r\n", "\n")))
        .collect()
}

/// Finds the tokens of [`EDITOR_LINE`], however it has been laid out.
pub fn editor_line(source: &Source) -> Option<Range<usize>> {
    let is_it = |item: &Item| source.matches_at(item.keyword, &["crate", "::", "site", "!"]);
    Item::all(source, source.all()).into_iter().find(is_it).map(|item| item.tokens)
}

/// Puts [`EDITOR_LINE`] as near the top as an item may stand.
pub fn with_editor_line(source: &Source) -> String {
    if editor_line(source).is_some() {
        return source.text.clone();
    }
    let attributes =
        Attribute::inner(source, 0).into_iter().map(|attribute| source.span(attribute.tokens).end);
    let first_item = source.tokens.first().map_or(source.text.len(), |token| token.span.start);
    let docs =
        source.comments_in(&(0..first_item)).iter().filter(|comment| source.is_inner_doc(comment));
    match attributes.chain(docs.map(|comment| comment.end)).max() {
        Some(end) => format!("{}\n{EDITOR_LINE}{}", &source.text[..end], &source.text[end..]),
        None => format!("{EDITOR_LINE}\n{}", source.text),
    }
}

/// A Rust string that holds `text`, but for the characters that do not show.
fn literal(text: &str) -> String {
    let shows = |c: &char| !c.escape_debug().to_string().starts_with("\\u");
    format!("{:?}", text.replace(char::is_control, " ").chars().filter(shows).collect::<String>())
}

pub fn notes(name: &str, Description { title, link, credit, .. }: &Description) -> String {
    let mut heading = String::new();
    for character in title.as_deref().unwrap_or(name).replace(char::is_control, " ").chars() {
        if "\\`*[]<>&".contains(character) {
            heading.push('\\');
        }
        heading.push(character);
    }
    let link = link.as_ref().map_or(String::new(), |link| format!("\n{LINK} <{link}>\n"));
    let credit = credit.as_ref().map_or(String::new(), |credit| format!("\n{credit}"));
    format!("# {heading}\n{link}{credit}")
}

/// The learner's copy of a task, in which no hint is in view.
pub fn exercise_notes(name: &str, Task { heading, text, .. }: &Task) -> String {
    format!(
        "{heading}\n\n{text}\n\nFor a hint, type `h` in `cargo judge learn {name}`, or open \
         [the course's copy](../{COURSE}/{name}/README.md#hints).\n"
    )
}

pub fn link_in(notes: &str) -> Option<String> {
    let line = notes.lines().find_map(|line| line.strip_prefix(LINK))?;
    Some(line.split_once('<')?.1.split_once('>')?.0.into())
}

pub fn title_in(notes: &str) -> Option<String> {
    let heading = notes.lines().next()?.strip_prefix("# ")?;
    let pieces: Vec<_> = heading.split("\\\\").map(|piece| piece.replace('\\', "")).collect();
    Some(pieces.join("\\"))
}
