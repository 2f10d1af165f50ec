//! Cases in pasted text: a page's examples, or a site's panel for a failed test.

use crate::error::{ImportError, Result};
use crate::leetcode::Answer;
use crate::workspace::Sample;
use practice::leetcode::heading::{is_decoration, Heading, HeadingLine, BUTTONS};
use practice::leetcode::{is_blank, unescape, Arguments};
use practice::scan::Scanner;

/// The cases of a paste.
#[derive(Debug, Default, PartialEq)]
pub struct Examples {
    pub samples: Vec<Sample>,
    /// Only a panel has `name =` on a line of its own.
    pub is_panel: bool,
    /// These lines, each with its number, start a stretch that is in no case but could be data.
    pub left_out: Vec<(usize, String)>,
    /// These lines are kept in an expected output, but could be its explanation.
    pub in_doubt: Vec<(usize, String)>,
}

/// A heading, and the lines up to the next.
struct Section<'t> {
    heading: Heading,
    is_numbered: bool,
    /// The heading's own line, and its number.
    title: (usize, &'t str),
    lines: Vec<&'t str>,
}

impl Section<'_> {
    fn text(&self) -> String {
        self.lines.join("\n")
    }

    fn is_blank(&self) -> bool {
        self.lines.iter().all(|line| line.chars().all(is_blank))
    }
}

/// Where `is_data`, a line such as `Answer: 42` is only a heading if inputs are written so too.
fn sections(text: &str, is_data: bool) -> Vec<Section<'_>> {
    let mut sections: Vec<Section> = Vec::new();
    let mut allows_inline = true;
    let all: Vec<&str> = text.lines().collect();
    let mut data_end = 0;
    for (number, &line) in (1..).zip(&all) {
        let found = if number > data_end { HeadingLine::parse(line) } else { None };
        let found = found.filter(|found| allows_inline || found.rest.trim().is_empty());
        match (found, sections.last_mut()) {
            (Some(HeadingLine { heading, is_numbered, rest }), _) => {
                let lines = Vec::from_iter(Some(rest.trim_start()).filter(|rest| !rest.is_empty()));
                if is_data && heading == Heading::Input && lines.is_empty() {
                    allows_inline = false;
                    data_end = number + input_length(line, &all[number..]).unwrap_or(0);
                }
                sections.push(Section { heading, is_numbered, title: (number, line), lines });
            }
            (None, Some(section)) => section.lines.push(line),
            (None, None) => {}
        }
    }
    sections
}

/// The number of `lines` between an input's `title` and its output's, which is written in the same way.
/// All those are data, even one such as `note` or `output`.
fn input_length(title: &str, lines: &[&str]) -> Option<usize> {
    let style = |line: &str| {
        let found = HeadingLine::parse(line).filter(|found| found.rest.trim().is_empty())?;
        let words = line.trim_start_matches(is_decoration);
        let is_capital = words.starts_with(char::is_uppercase);
        let is_sample = words.to_lowercase().starts_with("sample");
        Some((found.heading, (found.is_numbered, is_capital, is_sample)))
    };
    let (_, own) = style(title)?;
    for (index, line) in lines.iter().enumerate() {
        match style(line).filter(|&(_, style)| style == own) {
            Some((Heading::Output | Heading::Expected, _)) => return Some(index),
            Some((Heading::Input, _)) => return None,
            _ => {}
        }
    }
    None
}

/// The lines of an output that may be its explanation: all after a blank line, or from a sentence on.
fn possible_prose<'s>(output: &'s Section) -> impl Iterator<Item = (usize, String)> + 's {
    let is_sentence = |line: &str| {
        let words = line.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
        line.ends_with('。') || words.count() >= 3
    };
    let lines = (output.title.0 + 1..).zip(&output.lines);
    let mut lines = lines.skip_while(|(_, line)| line.is_empty() || BUTTONS.contains(&line.trim()));
    // An output that starts with a sentence is made of them.
    let is_worded = lines.next().is_some_and(|(_, first)| is_sentence(first));
    let prose =
        lines.skip_while(move |(_, line)| !line.is_empty() && (is_worded || !is_sentence(line)));
    prose
        .filter(|(_, line)| !line.trim().is_empty())
        .map(|(number, line)| (number, line.to_string()))
}

/// The positions of each input and of the section with its right output.
fn pairs(sections: &[Section], is_panel: bool) -> Result<Vec<(usize, Option<usize>)>> {
    let is_input = |index: &usize| sections[*index].heading == Heading::Input;
    // A page may describe its input and output before the examples.
    let last_input = (0..sections.len()).rfind(is_input).unwrap_or(0);
    let starts_examples = |index: &usize| {
        sections[*index].heading == Heading::Example
            || is_input(index) && sections[*index].is_numbered
    };
    let first = (0..sections.len()).take(last_input + 1).find(starts_examples).unwrap_or(0);

    let mut pairs = Vec::new();
    for input in (first..sections.len()).filter(is_input) {
        let find = |heading| {
            let mut own = (input + 1..sections.len()).take_while(|index| !is_input(index));
            own.find(|&index| sections[index].heading == heading && !sections[index].is_blank())
        };
        // What a panel calls output is the wrong one.
        let output = if is_panel { None } else { find(Heading::Output) };
        let expected = find(Heading::Expected).or(output);
        // A panel for a crash or a time limit has no output of either kind.
        let is_crash = find(Heading::Output).is_none()
            && (is_panel || sections[input].title.1.to_lowercase().contains("last executed"));
        if expected.is_none() && !is_crash {
            return Err(ImportError::NoExpected { example: pairs.len() + 1 }.into());
        }
        pairs.push((input, expected));
    }
    Ok(pairs)
}

/// Whether a line opens or closes a block of Markdown.
fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```").map(|rest| rest.trim_start_matches('`'));
    language.is_some_and(|language| language.chars().all(|c| c.is_ascii_alphanumeric()))
}

/// A stdin case is data, so every line from the first on is either kept or named as left out.
pub fn stdin_samples(text: &str) -> Result<Examples> {
    let sections = sections(text, true);
    let mut examples = Examples::default();
    let mut is_used = vec![false; sections.len()];
    for (input, expected) in pairs(&sections, false)? {
        let mut data = |index: usize| {
            is_used[index] = true;
            let Section { title: (number, _), lines, .. } = &sections[index];
            let is_padding = |line: &&&str| line.is_empty() || BUTTONS.contains(&line.trim());
            let mut start =
                lines.iter().take_while(is_padding).count().min(lines.len().saturating_sub(1));
            if lines.get(start).is_some_and(|line| is_fence(line)) {
                start += 1;
            } else if start > 0 {
                examples.left_out.push((number + 1, lines[0].into()));
            }
            let end = start + lines[start..].iter().take_while(|line| !is_fence(line)).count();
            let is_text =
                |&after: &usize| !lines[after].trim().is_empty() && !is_fence(lines[after]);
            if let Some(after) = (end..lines.len()).find(is_text) {
                examples.left_out.push((number + 1 + after, lines[after].into()));
            }
            lines[start..end].join("\n").trim_end_matches('\n').to_string()
        };
        let sample = Sample::new(data(input), expected.map(data));
        examples.samples.push(sample);
        if let Some(output) = expected.map(|output| &sections[output]) {
            // A fence leaves no doubt where the output ends.
            if !output.lines.iter().any(|line| is_fence(line)) {
                examples.in_doubt.extend(possible_prose(output));
            }
        }
    }
    // What stands before the first case is the statement.
    let from_first = sections.iter().zip(is_used).skip_while(|(_, is_used)| !is_used);
    let unused = from_first.filter(|(_, is_used)| !is_used);
    examples.left_out.extend(unused.map(|(section, _)| (section.title.0, section.title.1.into())));
    examples.left_out.sort();
    Ok(examples)
}

pub fn leetcode_samples(text: &str) -> Result<Examples> {
    let text = one_heading_a_line(text);
    let mut sections = sections(&text, false);
    for section in &mut sections {
        section.lines.retain(|line| {
            !line.chars().all(is_blank) && !BUTTONS.contains(&line.trim()) && !is_fence(line)
        });
    }
    let is_panels_input = |section: &Section| {
        let starts_with_name =
            section.lines.first().is_some_and(|line| line.trim_end().ends_with('='));
        section.heading == Heading::Input
            && starts_with_name
            && !section.title.1.trim_end().ends_with('=')
    };
    let is_panel = sections.iter().any(is_panels_input)
        && !sections.iter().any(|section| section.heading == Heading::Example);
    let sample = |(input, expected): (usize, Option<usize>)| {
        Sample::new(
            sections[input].text().trim_matches(is_blank),
            expected.map(|expected| first_answer(&sections[expected])),
        )
    };
    let samples = pairs(&sections, is_panel)?.into_iter().map(sample).collect();
    Ok(Examples { samples, is_panel, ..Examples::default() })
}

/// Copying a page may lose its line breaks. This puts one before each heading that has a colon.
fn one_heading_a_line(text: &str) -> String {
    let mut broken = String::new();
    for line in text.lines() {
        let mut rest = line;
        let mut is_at_start = true;
        let mut quotes_close = true;
        while let Some(character) = rest.chars().next() {
            let mut after = &rest[character.len_utf8()..];
            if character == '"' && quotes_close {
                let closed = unescape(after, '"');
                quotes_close = closed.is_some();
                after = closed.map_or(after, |(_, after)| after);
            } else if let Some(found) = inline_heading(rest) {
                broken += if is_at_start { "" } else { "\n" };
                after = found.rest;
            }
            is_at_start &= is_decoration(character);
            broken += &rest[..rest.len() - after.len()];
            rest = after;
        }
        broken.push('\n');
    }
    broken
}

fn inline_heading(text: &str) -> Option<HeadingLine<'_>> {
    // In the middle of a line, "the answer: 3" is prose.
    let is_capital = text.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    let found = is_capital.then(|| HeadingLine::parse(text))??;
    let label = &text[..text.len() - found.rest.len()];
    (label.contains([':', '：']) && !label.starts_with("Answer")).then_some(found)
}

/// The lines of the answer that a section starts with. One that cannot be read is its first line.
fn first_answer(section: &Section) -> String {
    let text = section.text();
    let mut input = Scanner::new(text.as_bytes());
    let mut arguments = Arguments::new(&mut input);
    let length = Answer::read(&mut arguments).map_or(1, |_| arguments.line_number());
    let lines: Vec<_> =
        section.lines.iter().take(length).map(|line| line.trim_matches(is_blank)).collect();
    // One page spells a count out: `Return 2, and the first 2 characters … should be: ["a","2"]`.
    let spelt_out = lines[0]
        .strip_prefix("Return ")
        .and_then(|rest| Some((rest.split_once(',')?.0, &rest[rest.find('[')?..])));
    spelt_out.map_or(lines.join("\n"), |(count, list)| format!("{count}, chars = {list}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    fn samples(pairs: &[(&str, &str)]) -> Vec<Sample> {
        pairs.iter().map(|&(input, expected)| Sample::new(input, Some(expected))).collect()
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
        assert_eq!(leetcode_samples(page).unwrap().samples, samples(&expected));
    }

    #[test]
    fn only_a_panels_expected_value_counts() {
        let panel = "Wrong Answer\nInput\nUse Testcase\nnums =\n[3,3]\nk =\n6\n\nUse Testcase\nStdout\nhi\nOutput\n[0,0]\n";
        assert_eq!(
            leetcode_samples(&format!("{panel}Expected\n[0,1]")).unwrap().samples,
            samples(&[("nums =\n[3,3]\nk =\n6", "[0,1]")])
        );
        let crash =
            leetcode_samples("Runtime Error\nLast Executed Input\nUse Testcase\n[\"A\"]\n[[]]");
        assert_eq!(crash.unwrap().samples, [Sample::new("[\"A\"]\n[[]]", None::<&str>)]);
        assert_eq!(leetcode_samples(panel), Err(ImportError::NoExpected { example: 1 }.into()));
    }

    #[test]
    fn stdin_samples_follow_the_description_of_the_format() {
        let codeforces = "Input\nTwo numbers.\nOutput\nTheir sum.\nExamples\nInputCopy\n1 2\nOutputCopy\n3\n\n4\nNote\nEasy.";
        assert_eq!(stdin_samples(codeforces).unwrap().samples, samples(&[("1 2", "3\n\n4")]));
    }

    #[test]
    fn all_before_the_outputs_heading_is_data_and_prose_is_no_output() {
        let data = "3\nnote\nExample\ninput\noutput\nanswer";
        for (input, output) in [("Input", "Output"), ("예제 입력 1", "예제 출력 1")] {
            let found =
                stdin_samples(&format!("{input}\n{data}\n{output}\n3\n힌트\ntext")).unwrap();
            assert_eq!(found.samples, samples(&[(data, "3")]));
            assert_eq!(found.left_out, [(10, "힌트".into())]);
        }
        let atcoder = "Sample Input 1\n1 2\nSample Output 1\n3\nYes\nThe sum is odd.\n1 + 2";
        let in_doubt = stdin_samples(atcoder).unwrap().in_doubt;
        assert_eq!(in_doubt, [(6, "The sum is odd.".into()), (7, "1 + 2".into())]);
    }

    #[test]
    fn a_line_of_stdin_data_is_kept_or_named() {
        let paste =
            "Sample Input 1\nCopy\nOutput: 2\nSample Output 1\nCase 1\n\nAnswer: 2\nNote\nmore";
        let Examples { samples: found, left_out, .. } = stdin_samples(paste).unwrap();
        assert_eq!(found, samples(&[("Output: 2", "Case 1\n\nAnswer: 2")]));
        assert_eq!(left_out, [(2, "Copy".into()), (8, "Note".into())]);
    }
}
