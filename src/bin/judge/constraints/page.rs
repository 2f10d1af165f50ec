//! From a pasted page to the text of a `constraints.txt`.

use super::input::{camel_case, Layout, Schema};
use super::tokens::{is_any, tokens};
use super::{Constraints, UNREAD_MARK};
use crate::import::Interface;
use crate::workspace::Sample;
use practice::leetcode::heading::{Heading, HeadingLine};
use practice::leetcode::{is_blank, normalize_name};

const HEADER: &str = "\
# Which inputs are valid, for `cargo judge stress`. docs/stress.md has the wordings.
# A line after `?` was not understood: reword it, or delete it if it does not matter.
";
const FROM_STATEMENT: &str = "\n# These are read from the statement, and every example agrees.\n";

/// What a page has after its constraints starts with one of these.
const ENDINGS: [&str; 9] = [
    "follow",
    "note:",
    "seen this",
    "accepted",
    "acceptance",
    "topics",
    "hint",
    "discussion",
    "copyright",
];

/// A page has no more lines of constraints than this. The rest is something else.
const MAX_LINES: usize = 40;

/// Words of a statement, and what they may say of an argument. An example must not contradict it.
const HINTS: [(&str, &str); 8] = [
    ("bst|search", "_ is a binary search tree"),
    ("sorted|nondecreasing|ascending", "_ is sorted in non-decreasing order"),
    ("nonincreasing|descending", "_ is sorted in non-increasing order"),
    ("distinct|unique", "All elements of _ are unique"),
    ("permutation", "_ is a permutation"),
    ("tree", "_ represents a valid tree"),
    ("matrix|grid|board|image|maze|same", "_[i].length == _[0].length"),
    ("binary", "_ consists of 0 and 1"),
];

/// The file for a page, and how it reads. There is none if the page has no constraints.
pub fn file(
    page: &str,
    interface: &Interface,
    samples: &[Sample],
) -> Option<(String, Constraints)> {
    let lines = own_lines(page);
    let read = |text: &str| Constraints::read(text, interface, samples);
    let schema = Schema::new(interface).filter(|_| !lines.is_empty())?;
    let mut known = lines.join("\n") + "\n";
    let mut before = read(&known)?;
    let mut added = String::new();
    for line in statement_lines(page, &schema) {
        let after = read(&format!("{known}{line}\n"))?;
        let says_more = after.unread.len() < before.unread.len()
            || after.rules.iter().any(|rule| !before.rules.contains(rule));
        if says_more
            && after
                .unread
                .iter()
                .all(|unread| before.unread.iter().any(|old| old.number == unread.number))
        {
            known += &format!("{line}\n");
            added += &format!("{line}\n");
            before = after;
        }
    }
    let mut text = HEADER.to_string();
    for (number, line) in (1..).zip(&lines) {
        let is_unread = before.unread.iter().any(|unread| unread.number == number);
        text += &format!("{}{line}\n", if is_unread { UNREAD_MARK } else { "" });
    }
    if !added.is_empty() {
        text += &format!("{FROM_STATEMENT}{added}");
    }
    read(&text).map(|constraints| (text, constraints))
}

/// The lines under the heading, up to the first gap between them.
fn own_lines(page: &str) -> Vec<String> {
    let mut lines = page.lines();
    let heading = lines.find_map(|line| {
        HeadingLine::parse(line).filter(|found| found.heading == Heading::Constraints)
    });
    let lines = heading.map(|heading| heading.rest).into_iter().chain(lines).map(tidy);
    let lines: Vec<_> = lines.skip_while(String::is_empty).collect();
    let is_ending =
        |line: &&String| ENDINGS.iter().any(|ending| line.to_lowercase().starts_with(ending));
    // One blank line may stand around a nested list.
    let end =
        lines.windows(2).position(|pair| pair.iter().all(String::is_empty)).unwrap_or(lines.len());
    let lines =
        lines[..end].iter().take_while(|line| !is_ending(line)).filter(|line| !line.is_empty());
    // "The input is generated such that:" only introduces the next lines.
    lines
        .filter(|line| !line.ends_with("such that:"))
        .take(MAX_LINES)
        .map(|line| with_powers(line))
        .collect()
}

fn tidy(line: &str) -> String {
    let line = line.replace("<sup>", "^").replace("</sup>", "").replace('`', "");
    let line = line.replace(|c: char| is_blank(c) && !c.is_whitespace(), "");
    let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
    ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(&line).into()
}

/// A copy of the page gives `105` for 10⁵. These numbers hardly ever stand for themselves.
fn with_powers(line: &str) -> String {
    const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    let mut restored = String::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let length = rest
            .find(|c: char| !c.is_ascii_alphanumeric())
            .unwrap_or(rest.len())
            .max(first.len_utf8());
        let (word, after) = rest.split_at(length);
        let is_alone = !restored.ends_with(['^', '.', '"', '\'']) && !after.starts_with('^');
        match (word.parse::<u32>(), SUPERSCRIPTS.chars().position(|digit| digit == first)) {
            (Ok(103..=109 | 1010..=1018), _) if is_alone && word.starts_with('1') => {
                restored += &format!("10^{}", &word[2..])
            }
            (Ok(230 | 231 | 232 | 253 | 263), _) if is_alone && word.starts_with('2') => {
                restored += &format!("2^{}", &word[1..])
            }
            (_, Some(digit)) => {
                let is_first =
                    !line[..line.len() - rest.len()].ends_with(|c| SUPERSCRIPTS.contains(c));
                restored += &format!("{}{digit}", if is_first { "^" } else { "" });
            }
            _ => restored += word,
        }
        rest = after;
    }
    restored
}

/// Lines that the statement may mean. Only those that can be read, and that add something, are kept.
fn statement_lines(page: &str, schema: &Schema) -> Vec<String> {
    const MAX_SENTENCES: usize = 60;
    let statement = page.lines().take_while(|line| {
        !HeadingLine::parse(line).is_some_and(|found| found.heading == Heading::Example)
    });
    let sentences: Vec<_> = statement
        .flat_map(|line| line.split(". "))
        .filter(|text| text.len() < 1000)
        .map(tokens)
        .filter(|words| !words.is_empty())
        .take(MAX_SENTENCES)
        .collect();
    let lists = schema
        .variables
        .iter()
        .filter(|variable| variable.layout.is_list() && variable.arguments.is_none());
    let mut lines = Vec::new();
    for list in lists.clone() {
        let name = camel_case(&list.name);
        let is_table = matches!(&list.layout, Layout::List(row) if row.is_list());
        let is_it = |word: &String| normalize_name(word) == normalize_name(&name);
        for (position, sentence) in sentences.iter().enumerate() {
            // The first sentences say what is given, even where they do not name it.
            let is_about_it =
                sentence.iter().any(is_it) || position < 3 && lists.clone().count() == 1;
            let given = sentence
                .split(|word| is_any(word, "return|find|determine|such|if"))
                .next()
                .unwrap_or_default();
            let introduces = position < 3 || given.iter().any(|word| is_any(word, "given"));
            lines.extend(
                sentence
                    .iter()
                    .enumerate()
                    .filter(|(_, word)| is_it(word))
                    .filter_map(|(start, _)| columns(&sentence[start..])),
            );
            for words in given.windows(3).filter(|_| is_about_it) {
                let [first, second, third] = [0, 1, 2].map(|index| words[index].as_str());
                if is_table && is_any(second, "x|*") && first.len() == 1 && third.len() == 1 {
                    lines.extend([
                        format!("{first} == {name}.length"),
                        format!("{third} == {name}[i].length"),
                    ]);
                } else if first == "of" && is_any(second, "length|size") && third.len() == 1 {
                    lines.push(format!("{third} == {name}.length"));
                } else if is_any(first, "of|with|are")
                    && is_any(second, "n|m")
                    && third.ends_with('s')
                    && !is_table
                {
                    lines.push(format!("{second} == {name}.length"));
                }
            }
            for (words, line) in HINTS.iter().filter(|_| introduces && (is_about_it || is_table)) {
                if given.iter().any(|word| is_any(word, words))
                    && !(*words == "binary" && list.has_nodes)
                {
                    lines.push(line.replace('_', &name));
                }
            }
        }
    }
    lines
}

/// The `edges[i] = [ui, vi]` that some words start with.
fn columns(words: &[String]) -> Option<String> {
    let equals = words.iter().take(5).position(|word| is_any(word, "=|=="))?;
    let close = equals + words[equals..].iter().position(|word| word == "]")?;
    (words[equals + 1] == "[").then(|| {
        format!(
            "{} = {}",
            words[..equals].concat(),
            words[equals + 1..=close].concat().replace(',', ", ")
        )
    })
}
