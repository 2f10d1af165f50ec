//! The course's Markdown as plain text, at the width of a terminal.

use super::screen::escape_controls;

const WIDTH: usize = 80;

/// Paragraphs and list items are wrapped, and blocks of code are indented.
pub fn plain(markdown: &str) -> String {
    let mut blocks = Vec::new();
    for (position, part) in markdown.split("```").enumerate() {
        let is_code = position % 2 == 1;
        if is_code {
            // The first line names the language.
            let lines = part.lines().skip(1).map(|line| format!("    {}\n", escape_controls(line)));
            blocks.push(lines.collect::<Vec<_>>().concat());
        } else {
            blocks.extend(part.split("\n\n").map(paragraph).filter(|text| !text.is_empty()));
        }
    }
    blocks.join("\n")
}

fn paragraph(markdown: &str) -> String {
    let text = without_links(markdown.trim()).replace("**", "");
    match text.strip_prefix("- ") {
        Some(list) => list.split("\n- ").map(|item| wrapped(item, "- ", "  ")).collect(),
        None => wrapped(text.trim_start_matches('#'), "", ""),
    }
}

/// `[text](file)` becomes its text, and `<https://…>` its address.
fn without_links(markdown: &str) -> String {
    let mut text = markdown.to_string();
    while let Some(middle) = text.find("](") {
        let (Some(start), Some(end)) = (text[..middle].rfind('['), text[middle..].find(')')) else {
            break;
        };
        text.replace_range(middle..=middle + end, "");
        text.remove(start);
    }
    if let Some((before, link)) = text.split_once("<http") {
        return format!("{before}http{}", link.replacen('>', "", 1));
    }
    text
}

/// The words of `text`, on lines that start with `first` and then with `others`.
pub fn wrapped(text: &str, first: &str, others: &str) -> String {
    let lines = fill(text.split_whitespace().map(escape_controls), WIDTH, first, others);
    lines.into_iter().map(|line| line + "\n").collect()
}

/// Puts words on lines of up to `width` characters. A longer word stays whole.
pub fn fill(
    words: impl Iterator<Item = String>,
    width: usize,
    first: &str,
    others: &str,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= width => {
                *line += &format!(" {word}")
            }
            Some(_) => lines.push(format!("{others}{word}")),
            None => lines.push(format!("{first}{word}")),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_goes_and_code_stays() {
        let markdown = "See\n[a page](a.md).\n\n- **Link:** <https://a.b/>\n- x\n\n## Example\n\n\
            ```text\n[1](2)  **\x1b\n```\n";
        let text = "See a page.\n\n- Link: https://a.b/\n- x\n\nExample\n\n    [1](2)  **\\u{1b}\n";
        assert_eq!(plain(markdown), text);
    }

    #[test]
    fn a_line_has_at_most_eighty_characters() {
        let text = wrapped(&"≤≤≤≤≤≤≤ ".repeat(11), "-", "  ");
        assert_eq!(text.lines().map(|line| line.chars().count()).collect::<Vec<_>>(), [80, 9]);
    }
}
