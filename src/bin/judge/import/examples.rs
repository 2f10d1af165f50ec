//! Cases in pasted text: a page's examples, or a site's panel for a failed test.

use crate::error::{ImportError, Result};
use crate::workspace::Sample;
use practice::leetcode::is_blank;

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Input,
    Output,
    /// In a panel, where the output is the wrong one.
    Expected,
    Example,
    /// Anything else that ends a section.
    Other,
}

/// In lower case, and each before any that it starts with.
const HEADINGS: [(Heading, &[&str]); 5] = [
    (
        Heading::Input,
        &["input", "last executed input", "sample input", "输入", "예제 입력", "入力例"],
    ),
    (Heading::Output, &["output", "sample output", "your output", "输出", "예제 출력", "出力例"]),
    (Heading::Expected, &["expected output", "expected", "answer", "预期结果"]),
    (Heading::Example, &["examples", "example", "示例"]),
    (
        Heading::Other,
        &[
            "explanation",
            "constraints",
            "note",
            "stdout",
            "use testcase",
            "checker log",
            "解释",
            "提示",
            "标准输出",
        ],
    ),
];

struct Section {
    heading: Heading,
    /// Whether the heading has a number, as in `Sample Output 1`.
    is_numbered: bool,
    text: String,
}

/// The heading that starts `line`, and the rest of the line.
fn heading(line: &str) -> Option<(Heading, bool, &str)> {
    let is_decoration = |c: char| is_blank(c) || "*#>".contains(c);
    let line = line.trim_start_matches(is_decoration);
    let starts_with =
        |word: &&&str| line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let (heading, word) = HEADINGS
        .iter()
        .find_map(|(heading, words)| Some((*heading, words.iter().find(starts_with)?)))?;
    let after_word = line[word.len()..].trim_start_matches(is_decoration);
    let after_number = after_word
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .trim_start_matches(is_decoration);
    let is_numbered = after_number.len() < after_word.len();
    match after_number.strip_prefix([':', '：']) {
        Some(rest) => Some((heading, is_numbered, rest.trim_start_matches("**"))),
        None if ["", "Copy", "복사"].contains(&after_number.trim_end_matches(is_blank)) => {
            Some((heading, is_numbered, ""))
        }
        None if after_word.starts_with('[') => Some((heading, false, after_word)),
        None => None,
    }
}

fn sections(text: &str) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    for line in text.lines() {
        match (heading(line), sections.last_mut()) {
            (Some((heading, is_numbered, rest)), _) => sections.push(Section {
                heading,
                is_numbered,
                text: format!("{}\n", rest.trim_start()),
            }),
            (None, Some(section)) if line.trim() == "Copy" && section.text.trim().is_empty() => {}
            (None, Some(section)) => section.text += &format!("{line}\n"),
            (None, None) => {}
        }
    }
    // A page may describe its input and output before the examples.
    let is_numbered_input =
        |section: &Section| section.heading == Heading::Input && section.is_numbered;
    let first = sections
        .iter()
        .position(|section| section.heading == Heading::Example || is_numbered_input(section));
    let has_examples =
        |&first: &usize| sections[first..].iter().any(|section| section.heading == Heading::Input);
    sections.split_off(first.filter(has_examples).unwrap_or(0))
}

/// Each input, and the section with its right output.
fn pairs(sections: &[Section]) -> Result<Vec<(&str, &Section)>> {
    let mut pairs = Vec::new();
    for (start, input) in
        sections.iter().enumerate().filter(|(_, section)| section.heading == Heading::Input)
    {
        let own =
            || sections[start + 1..].iter().take_while(|section| section.heading != Heading::Input);
        let find = |heading| {
            own().find(|section| section.heading == heading && !section.text.trim().is_empty())
        };
        // Only a panel has `name =` on a line of its own, and what it calls output is not trusted.
        let is_panel =
            input.text.trim().lines().next().is_some_and(|line| line.trim_end().ends_with('='))
                && input.text.starts_with('\n')
                && !sections.iter().any(|section| section.heading == Heading::Example);
        let expected = find(Heading::Expected).or(find(Heading::Output).filter(|_| !is_panel));
        pairs.push((
            input.text.as_str(),
            expected.ok_or(ImportError::NoExpected { example: pairs.len() + 1 })?,
        ));
    }
    Ok(pairs)
}

pub fn stdin_samples(text: &str) -> Result<Vec<Sample>> {
    let sections = sections(text);
    let sample = |(input, expected): (&str, &Section)| {
        let mut output = expected.text.trim_matches('\n');
        // Sites that number their samples put an explanation after a blank line.
        if expected.is_numbered {
            output = output.split("\n\n").next().unwrap_or(output);
        }
        Sample::new(input.trim_matches('\n'), Some(output))
    };
    Ok(pairs(&sections)?.into_iter().map(sample).collect())
}

pub fn leetcode_samples(text: &str) -> Result<Vec<Sample>> {
    let sections = sections(&one_heading_a_line(text));
    let sample = |(input, expected): (&str, &Section)| {
        let lines: Vec<_> = input.lines().filter(|line| !line.chars().all(is_blank)).collect();
        Sample::new(lines.join("\n").trim_matches(is_blank), Some(first_value(&expected.text)))
    };
    Ok(pairs(&sections)?.into_iter().map(sample).collect())
}

/// Copying a page may lose its line breaks.
fn one_heading_a_line(text: &str) -> String {
    const LABELS: [&str; 8] = [
        "Input:",
        "Output:",
        "Explanation:",
        "Constraints:",
        "Example ",
        "输入：",
        "输出：",
        "解释：",
    ];
    let mut broken = String::new();
    for line in text.lines() {
        let mut copied = 0;
        for (offset, _) in outside_strings(line) {
            let is_decoration = |c: char| is_blank(c) || "*#>".contains(c);
            let starts_label = LABELS.iter().any(|label| line[offset..].starts_with(label));
            let is_longer_heading =
                line[..offset].ends_with("Expected ") || line[..offset].ends_with("Your ");
            if starts_label
                && !is_longer_heading
                && !line[copied..offset].chars().all(is_decoration)
            {
                broken += &line[copied..offset];
                broken.push('\n');
                copied = offset;
            }
        }
        broken += &line[copied..];
        broken.push('\n');
    }
    broken
}

/// The characters that are not between double quotes, with their offsets.
fn outside_strings(line: &str) -> impl Iterator<Item = (usize, char)> + '_ {
    let mut in_string = false;
    let mut is_escaped = false;
    line.char_indices().filter(move |&(_, character)| {
        in_string ^= character == '"' && !is_escaped;
        is_escaped = in_string && character == '\\' && !is_escaped;
        !in_string
    })
}

/// The first line that is not blank, and as many more as close its brackets.
fn first_value(text: &str) -> String {
    let mut lines = Vec::new();
    let mut depth = 0;
    for line in text.lines().map(|line| line.trim_matches(is_blank)).filter(|line| !line.is_empty())
    {
        lines.push(line);
        for (_, character) in outside_strings(line) {
            match character {
                '[' => depth += 1,
                ']' => depth -= 1,
                _ => {}
            }
        }
        if depth <= 0 {
            break;
        }
    }
    let value = lines.join("\n");
    // One page spells a count out: `Return 2, and the first 2 characters … should be: ["a","2"]`.
    let spelt_out = value
        .strip_prefix("Return ")
        .and_then(|rest| Some((rest.split_once(',')?.0, &rest[rest.find('[')?..])));
    spelt_out.map_or(value.clone(), |(count, list)| format!("{count}, chars = {list}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    fn samples(pairs: &[(&str, &str)]) -> Result<Vec<Sample>> {
        Ok(pairs.iter().map(|&(input, expected)| Sample::new(input, Some(expected))).collect())
    }

    #[test]
    fn every_style_of_example_is_found() {
        let page = "Input is given.\nExample 1:\n\nInput: s = \"Output: x\"\n\nOutput: [1,\n 2]\nSo that is two.\n\
            Example 2: Input: s = \"b\" Output: 3 Explanation: none\n\
            Input\n[\"A\"]\n[[]]\nOutput\n[null]\n\n输入：s = \"c\"\n输出：\u{200b}4\nConstraints:\n1 < 2";
        let expected = [
            ("s = \"Output: x\"", "[1,\n2]"),
            ("s = \"b\"", "3"),
            ("[\"A\"]\n[[]]", "[null]"),
            ("s = \"c\"", "4"),
        ];
        assert_eq!(leetcode_samples(page), samples(&expected));
    }

    #[test]
    fn only_a_panels_expected_value_counts() {
        let panel = "Wrong Answer\nInput\nnums =\n[3,3]\nk =\n6\n\nUse Testcase\nStdout\nhi\nOutput\n[0,0]\n";
        assert_eq!(
            leetcode_samples(&format!("{panel}Expected\n[0,1]")),
            samples(&[("nums =\n[3,3]\nk =\n6", "[0,1]")])
        );
        assert_eq!(leetcode_samples(panel), Err(ImportError::NoExpected { example: 1 }.into()));
    }

    #[test]
    fn stdin_samples_follow_the_description_of_the_format() {
        let codeforces = "Input\nTwo numbers.\nOutput\nTheir sum.\nExamples\nInputCopy\n1 2\nOutputCopy\n3\n\n4\nNote\nEasy.";
        assert_eq!(stdin_samples(codeforces), samples(&[("1 2", "3\n\n4")]));
        let atcoder = "Input\nA B\nOutput\nA+B\nSample Input 1\nCopy\n1 2\nSample Output 1\nCopy\n3\n\nBecause.";
        assert_eq!(stdin_samples(atcoder), samples(&[("1 2", "3")]));
    }
}
