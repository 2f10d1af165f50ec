//! From a pasted page to the text of a `constraints.txt`.

use super::powers::{with_lost_powers, PowersOfTwo};
use super::tokens::tokens;
use super::{statement, UNREAD_MARK};
use crate::constraints::{CaseFile, Constraints, Reading};
use crate::leetcode::{with_plain_powers, Interface};
use crate::workspace::Sample;
use practice::leetcode::heading::{Heading, HeadingLine};
use practice::leetcode::is_blank;

const HEADER: &str = "\
# Which inputs are valid, for `cargo judge stress`. docs/stress.md has the wordings.
# A line after `?` was not understood: reword it, or delete it if it does not matter.
";
const FROM_STATEMENT: &str =
    "\n# These are from the statement. Every example agrees with those that were understood.\n";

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

/// The file for a page, and how it reads. There is none if the page has no constraints.
pub fn file(
    page: &str,
    interface: &Interface,
    samples: &[Sample],
) -> Option<(String, Constraints)> {
    // A page that has kept one power of ten has kept them all.
    let has_powers = with_plain_powers(&tidy(page)).contains("10^");
    let restored = |line: &str| {
        if has_powers {
            with_plain_powers(&tidy(line))
        } else {
            with_lost_powers(&tidy(line), PowersOfTwo::All)
        }
    };
    let mut lines: Vec<_> = own_lines(page).iter().map(|line| restored(line)).collect();
    let own = Some(lines.len()).filter(|&count| count > 0)?;
    let example = |(number, sample): (usize, &Sample)| {
        CaseFile::example(format!("example {number}"), sample.input.clone())
    };
    let cases: Vec<_> = (1..).zip(samples).map(example).collect();
    let read = |lines: &[String]| Constraints::read(&lines.join("\n"), interface, &cases);
    let mut before = read(&lines)?;
    let claims = statement::claims(page, &before.schema).into_iter().map(|line| (line, false));
    for (line, is_promise) in
        claims.chain(statement::promises(page).map(|line| (restored(line), true)))
    {
        lines.push(line);
        let after = read(&lines)?;
        let is_read = matches!(after.lines.last()?.reading, Reading::Rules(_));
        let says_more =
            after.unread().len() < before.unread().len() || after.rules.len() > before.rules.len();
        let spoils = after.unread().len() > before.unread().len();
        // It may take two definitions to read one line.
        let is_needed =
            |name: &String| before.unread().iter().any(|line| tokens(&line.text).contains(name));
        let defines = defined_by(&lines[lines.len() - 1]).iter().any(is_needed)
            && !lines[..lines.len() - 1].contains(&lines[lines.len() - 1]);
        if is_read && (says_more || defines) && !spoils || is_promise && !is_read {
            before = after;
        } else {
            lines.pop();
        }
    }
    let mut text = HEADER.to_string();
    for (index, line) in before.lines.iter().enumerate() {
        text += if index == own { FROM_STATEMENT } else { "" };
        text += if matches!(line.reading, Reading::Rules(_)) { "" } else { UNREAD_MARK };
        text += &format!("{}\n", line.text);
    }
    Constraints::read(&text, interface, &cases).map(|constraints| (text, constraints))
}

/// The names in a line such as `n == nums.length` or `edges[i] = [ui, vi]`.
fn defined_by(line: &str) -> Vec<String> {
    let names = line
        .split_once(" = ")
        .map(|(_, columns)| columns)
        .or(line.split_once(" == ").map(|(name, _)| name));
    let mut names = tokens(names.unwrap_or_default());
    names.retain(|name| name.starts_with(char::is_alphabetic) && name != "length" && name != "i");
    names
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
    lines.filter(|line| !line.ends_with("such that:")).take(MAX_LINES).cloned().collect()
}

fn tidy(line: &str) -> String {
    let line = line.replace("<sup>", "^").replace("</sup>", "").replace('`', "");
    let line = line.replace(|c: char| is_blank(c) && !c.is_whitespace(), "");
    let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
    without_bullet(&line).into()
}

pub(super) fn without_bullet(line: &str) -> &str {
    ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line)
}
