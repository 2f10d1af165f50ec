//! Cases in pasted text: a page's examples, or a site's panel for a failed test.

use super::ending;
use crate::error::{ImportError, Result};
use crate::judges::Judge;
use crate::leetcode::Answer;
use crate::workspace::{OpenEnds, Sample};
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
    pub open_ends: OpenEnds,
}

/// A heading, and the lines up to the next.
struct Section<'t> {
    heading: Heading,
    is_numbered: bool,
    /// The heading's own line, and its number.
    title: (usize, &'t str),
    lines: Vec<&'t str>,
}

impl<'t> Section<'t> {
    /// Its lines without a button above them, or those between its fences. Other lines are `left_out`.
    fn data(&self, left_out: &mut Vec<(usize, String)>) -> &[&'t str] {
        let Section { title: (number, _), lines, .. } = self;
        let is_padding = |line: &&&str| line.is_empty() || BUTTONS.contains(&line.trim());
        let mut start = lines.iter().take_while(is_padding).count();
        if lines.get(start).is_some_and(|line| is_fence(line)) {
            start += 1;
        } else if start < lines.len() && lines[0].is_empty() {
            left_out.push((number + 1, String::new()));
        }
        let end = start + lines[start..].iter().take_while(|line| !is_fence(line)).count();
        let is_text = |&after: &usize| !lines[after].trim().is_empty() && !is_fence(lines[after]);
        if let Some(after) = (end..lines.len()).find(is_text) {
            left_out.push((number + 1 + after, lines[after].into()));
        }
        &lines[start..end]
    }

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

/// A stdin case is data, so a line is only left out where it is certainly something else.
pub fn stdin_samples(text: &str, judge: &Judge) -> Result<Examples> {
    let sections = sections(text, true);
    let title = super::stdin_page::title(text);
    let pairs = pairs(&sections, false)?;
    // A text that starts with its first case was typed, or selected with care.
    let is_page = pairs.first().is_some_and(|&(input, _)| {
        let mut preface = text.lines().take(sections[input].title.0 - 1);
        preface.any(|line| !line.trim().is_empty())
    });
    let mut examples = Examples::default();
    let mut is_used = vec![false; sections.len()];
    for (input, expected) in pairs {
        is_used[input] = true;
        let mut sample =
            Sample::new(joined(sections[input].data(&mut examples.left_out)), None::<&str>);
        if let Some(expected) = expected {
            is_used[expected] = true;
            let section = &sections[expected];
            let mut lines = section.data(&mut examples.left_out);
            if !section.lines.iter().any(|line| is_fence(line)) {
                let rest = ending::rest_of_page(lines, title.as_deref());
                lines = without_last_blanks(&lines[..rest.unwrap_or(lines.len())]);
                let runs_off_the_page = is_page && rest.is_none() && expected + 1 == sections.len();
                // The sites that number their samples explain them with no heading.
                let may_go_on = section.is_numbered || runs_off_the_page;
                if let Some(pasted) = open_end(lines, may_go_on) {
                    examples.open_ends.insert(examples.samples.len(), pasted);
                    lines = without_explanation(lines, judge);
                }
            }
            sample = Sample::new(sample.input, Some(joined(lines)));
        }
        examples.samples.push(sample);
    }
    // What stands before the first case is the statement.
    let from_first = sections.iter().zip(is_used).skip_while(|(_, is_used)| !is_used);
    let unused = from_first.filter(|(_, is_used)| !is_used);
    examples.left_out.extend(unused.map(|(section, _)| (section.title.0, section.title.1.into())));
    examples.left_out.sort();
    Ok(examples)
}

fn joined(lines: &[&str]) -> String {
    lines.join("\n").trim_end_matches('\n').into()
}

fn without_last_blanks<'l, 't>(lines: &'l [&'t str]) -> &'l [&'t str] {
    let last = lines.iter().rposition(|line| !line.trim().is_empty());
    &lines[..last.map_or(0, |last| last + 1)]
}

fn is_prose(line: &str) -> bool {
    ending::is_korean_or_japanese(line) || ending::is_english(line)
}

/// The text of an output whose end cannot be told. The true output is some first lines of it.
fn open_end(lines: &[&str], may_go_on: bool) -> Option<String> {
    let (first, later) = lines.split_first()?;
    if may_go_on && is_prose(first) {
        // The output may be empty, and all of this its explanation.
        return Some(format!("\n{}\n", joined(lines)));
    }
    let has_break =
        later.iter().any(|line| line.trim().is_empty() || is_prose(line) && !is_prose(first));
    (has_break || may_go_on && !later.is_empty()).then(|| joined(lines) + "\n")
}

/// The lines before the first that is certainly prose. An output that starts so is made of prose.
fn without_explanation<'l, 't>(lines: &'l [&'t str], judge: &Judge) -> &'l [&'t str] {
    let explains = |line: &&str| {
        ending::is_korean_or_japanese(line) || judge.has_no_sentences && ending::is_english(line)
    };
    match lines.iter().position(explains) {
        Some(start @ 1..) => without_last_blanks(&lines[..start]),
        _ => lines,
    }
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

    fn stdin_samples(text: &str) -> Result<Examples> {
        super::stdin_samples(text, &crate::judges::UNKNOWN)
    }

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
    fn all_before_the_outputs_heading_is_data() {
        let data = "3\nnote\nExample\ninput\noutput\nanswer";
        for (input, output) in [("Input", "Output"), ("예제 입력 1", "예제 출력 1")] {
            let found =
                stdin_samples(&format!("{input}\n{data}\n{output}\n3\n힌트\ntext")).unwrap();
            assert_eq!(found.samples, samples(&[(data, "3")]));
            assert_eq!(found.left_out, [(10, "힌트".into())]);
        }
    }

    #[test]
    fn an_output_is_cut_where_that_is_certain_and_is_otherwise_open() {
        for (judge, heading, below, output, is_open) in [
            ("AtCoder", "Sample $ 1", "1 3\nWe have \n1\n1 more.", "1 3", true),
            ("AtCoder", "Sample $ 1", "6\n6\n6 is even, so it is right.", "6\n6", true),
            ("AtCoder", "Sample $ 1", "Copy\n4\n2026-06-27 (Sat)\n19:43:41 +06:00", "4", false),
            ("AtCoder", "Sample $ 1", "No\nLanguage\nRust\nSource Code\nRule", "No", false),
            ("AtCoder", "Sample $ 1", "2\nS F S S S", "2\nS F S S S", true),
            ("AtCoder", "Sample $ 1", "Copy\n", "", false),
            ("Kattis", "Sample $ 1", "2\nThere are no more.", "2\nThere are no more.", true),
            ("Baekjoon", "Sample $ 1", "4\n2 2\n\n답은 4이다.\n메모\nx", "4\n2 2", true),
            ("Codeforces", "$Copy", "1\n2\n\nCodeforces (c) Copyright 2010", "1\n2", false),
            ("CSES", "$:", "1\n2\nExplanation: two", "1\n2", false),
            ("CSES", "$:", "1\n2\nGeometry\n...\nTwo Sets\nArea", "1\n2", false),
            ("CSES", "$:", "1\nA New Section\nTwo Sets", "1\nA New Section\nTwo Sets", true),
        ] {
            let [input, output_heading] =
                ["Input", "Output"].map(|word| heading.replace('$', word));
            let page =
                format!("Two Sets\nTime limit: 1 s\n{input}\n2 2\n{output_heading}\n{below}");
            let found =
                super::stdin_samples(&page, crate::judges::by_name(judge).unwrap()).unwrap();
            assert_eq!(found.samples, samples(&[("2 2", output)]), "{page}");
            assert_eq!(found.open_ends.contains_key(&0), is_open, "{page}");
        }
        assert!(stdin_samples("Input\n1\nOutput\n2\n3").unwrap().open_ends.is_empty());
    }

    #[test]
    fn a_line_of_stdin_data_is_kept_or_named() {
        let paste =
            "Sample Input 1\nCopy\nOutput: 2\nSample Output 1\nCase 1\n\nAnswer: 2\nNote\nmore";
        let Examples { samples: found, left_out, .. } = stdin_samples(paste).unwrap();
        assert_eq!(found, samples(&[("Output: 2", "Case 1\n\nAnswer: 2")]));
        assert_eq!(left_out, [(8, "Note".into())]);
    }
}
