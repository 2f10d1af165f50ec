//! The headings that sites put above the parts of an example.

use super::is_blank;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Input,
    Output,
    /// A panel for a failed test has the right answer here, and the wrong one under `Output`.
    Expected,
    Example,
    Constraints,
    /// Anything else that ends the part before it.
    Other,
}

/// Each spelling comes before any that it starts with. ASCII letters match in either case.
const SPELLINGS: [(Heading, &[&str]); 6] = [
    (
        Heading::Input,
        &[
            "input",
            "last executed input",
            "sample input",
            "输入",
            "예제 입력",
            "入力例",
            "входные данные",
            "Входные данные",
        ],
    ),
    (
        Heading::Output,
        &[
            "output",
            "sample output",
            "your output",
            "输出",
            "예제 출력",
            "出力例",
            "выходные данные",
            "Выходные данные",
        ],
    ),
    (Heading::Expected, &["expected output", "expected", "answer", "预期结果"]),
    (Heading::Example, &["examples", "example", "示例", "Примеры", "Пример"]),
    (Heading::Constraints, &["constraints", "提示"]),
    (
        Heading::Other,
        &[
            "explanation",
            "notes",
            "note",
            "hints",
            "hint",
            "stdout",
            "checker log",
            "解释",
            "标准输出",
            "힌트",
            "노트",
            "출처",
            "알고리즘 분류",
            "메모",
            "채점 및 기타 정보",
            "Примечание",
        ],
    ),
];

/// The labels of buttons, which come along when a page is copied.
pub const BUTTONS: [&str; 4] = ["Copy", "복사", "Скопировать", "Use Testcase"];

/// A line that starts with a heading.
pub struct HeadingLine<'l> {
    pub heading: Heading,
    /// Whether the heading has a number, as in `Sample Output 1`.
    pub is_numbered: bool,
    pub rest: &'l str,
}

impl HeadingLine<'_> {
    /// A heading ends in a colon, ends the line, or has a list after it.
    pub fn parse(line: &str) -> Option<HeadingLine<'_>> {
        let line = line.trim_start_matches(is_decoration);
        let starts_line = |word: &&&str| {
            line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
        };
        let (heading, word) = SPELLINGS
            .iter()
            .find_map(|(heading, words)| Some((*heading, words.iter().find(starts_line)?)))?;
        let after_word = line[word.len()..].trim_start_matches(is_decoration);
        let after_number = after_word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = after_number.len() < after_word.len();
        let after = after_number.trim_start_matches(is_decoration);
        let rest = match after.strip_prefix([':', '：']) {
            Some(rest) => rest.trim_start_matches("**"),
            None if after.is_empty() || BUTTONS.contains(&after.trim_end_matches(is_blank)) => "",
            None if after_word.starts_with('[') => after_word,
            None => return None,
        };
        Some(HeadingLine { heading, is_numbered, rest })
    }
}

/// Whether a character is blank, or one that Markdown puts around a heading.
pub fn is_decoration(character: char) -> bool {
    is_blank(character) || "*#>".contains(character)
}
