//! The title, limits and samples of a page from Baekjoon, Codeforces, AtCoder or CSES.
//!
//! All four have the title, then the limits, and the samples further down:
//!
//! ```text
//! A. Sum
//! time limit per test2 seconds
//! memory limit per test256 megabytes
//! ```

use super::examples::{self, Examples};
use super::freedoms;
use crate::error::{ImportError, Result};
use crate::judges::{self, Judge};
use crate::workspace::{Description, Limits};
use practice::leetcode::heading::is_decoration;
use practice::leetcode::is_blank;

/// The line of the time limit starts with one of these.
const TIME_LABELS: [&str; 4] =
    ["time limit", "ограничение по времени", "시간 제한", "実行時間制限"];
/// Both limits stand within so many lines from there, blank ones aside.
const LIMIT_LINES: usize = 4;

/// Each unit has its size in seconds, or in megabytes.
const TIME_UNITS: [(&str, f64); 10] = [
    ("секунда", 1.0),
    ("секунды", 1.0),
    ("секунд", 1.0),
    ("s", 1.0),
    ("sec", 1.0),
    ("second", 1.0),
    ("seconds", 1.0),
    ("초", 1.0),
    ("ms", 0.001),
    ("msec", 0.001),
];
const MEMORY_UNITS: [(&str, f64); 7] = [
    ("мегабайт", 1.0),
    ("мегабайта", 1.0),
    ("mb", 1.0),
    ("mib", 1.0),
    ("megabytes", 1.0),
    ("gb", 1024.0),
    ("gib", 1024.0),
];

/// A line of only these may stand between the title and the limits.
const TABS: [&str; 10] = [
    "Task",
    "Submit",
    "Results",
    "Analysis",
    "Statistics",
    "Hacking",
    "Tests",
    "Queue",
    "한국어",
    "영어",
];
/// These may follow the title on its own line.
const BADGES: [&str; 15] = [
    "/",
    "Editorial",
    "解説",
    "부분 성공",
    "성공",
    "실패",
    "다국어",
    "스페셜 저지",
    "서브태스크",
    "언어 제한",
    "전체 채점",
    "인터랙티브",
    "점수",
    "출처",
    "분류",
];

/// Whether the text states a time limit as these sites do. A LeetCode page has none.
pub fn has_limits(page: &str) -> bool {
    seconds(&limits_text(&lines_of(page))).is_some()
}

pub fn read(page: &str, judge: &Judge) -> Result<(Description, Examples)> {
    let examples = examples::stdin_samples(page, judge)?;
    if examples.samples.is_empty() && !has_limits(page) {
        return Err(ImportError::NoSamples.into());
    }
    let lines = lines_of(page);
    let limits = limits_text(&lines);
    let mut description = super::blank(judges::UNKNOWN.name, None);
    description.title = title(page);
    description.settings = freedoms::settings(page);
    description.limits = Limits::stated(seconds(&limits), quantity(&limits, &MEMORY_UNITS));
    description.samples.clone_from(&examples.samples);
    description.open_ends.clone_from(&examples.open_ends);
    Ok((description, examples))
}

fn lines_of(page: &str) -> Vec<String> {
    let lines = page.lines().map(|line| line.trim_matches(is_decoration).replace(is_blank, " "));
    lines.filter(|line| !line.is_empty()).collect()
}

fn limits_start(lines: &[String]) -> Option<usize> {
    lines.iter().position(|line| {
        let line = line.trim_start_matches(['-', '•', '|', ' ']).to_lowercase();
        // Codeforces lists the verdict "Time limit exceeded" beside a page.
        TIME_LABELS.iter().any(|label| line.starts_with(label)) && !line.contains("exceeded")
    })
}

fn limits_text(lines: &[String]) -> String {
    let start = limits_start(lines).unwrap_or(lines.len());
    lines[start..lines.len().min(start + LIMIT_LINES)].join(" ").to_lowercase()
}

fn seconds(limits: &str) -> Option<f64> {
    quantity(limits, &TIME_UNITS)
}

/// The first number in `text` that has one of the `units`.
fn quantity(mut text: &str, units: &[(&str, f64)]) -> Option<f64> {
    loop {
        let from_number = &text[text.find(|c: char| c.is_ascii_digit())?..];
        text = from_number.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let number = &from_number[..from_number.len() - text.len()];
        let word = text.trim_start().split(|c: char| !c.is_alphabetic()).next()?;
        if let Some((_, size)) = units.iter().find(|(unit, _)| *unit == word) {
            return Some(number.parse::<f64>().ok()? * size);
        }
    }
}

pub(super) fn title(page: &str) -> Option<String> {
    let mut lines = lines_of(page);
    lines.truncate(limits_start(&lines)?);
    // On CSES the title stands above the tabs, and a contest has its dates below them.
    let is_tabs =
        |line: &String| line.starts_with("Task") && without_endings(line, &TABS).is_empty();
    if let Some(tabs) = lines.iter().rposition(is_tabs) {
        lines.truncate(tabs);
    }
    for line in lines.iter().rev() {
        let title = without_endings(line, &BADGES);
        if !without_endings(title, &TABS).is_empty() {
            return Some(title.into());
        }
    }
    None
}

fn without_endings<'l>(mut line: &'l str, endings: &[&str]) -> &'l str {
    while let Some(shorter) = endings.iter().find_map(|ending| line.strip_suffix(ending)) {
        line = shorter.trim_end();
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::Sample;
    use pretty_assertions::assert_eq;

    const BAEKJOON: &str = "99번\n제출\n맞힌 사람\n두 수 부분 성공스페셜 저지다국어\n한국어 \n \n\
        시간\u{a0}제한\t메모리 제한\t제출\t정답\n0.5 초 (추가 시간 없음)\t128 MB\t9\t7\n문제\n더한다.\n\
        입력\n두 수\n출력\n합\n예제 입력 1  복사\n1 2\n예제 출력 1  복사\n3\n출처\n어디";
    const CODEFORCES: &str = "Time limit exceeded on test 3\nA. Two Tasks\ntime limit per test1 second\n\
        memory limit per test64 megabytes\ninputstandard input\noutputstandard output\nAdd.\n\
        Input\nTwo numbers.\nOutput\nTheir sum.\nExample\nInputCopy\n1 2\nOutputCopy\n3\nNote\nEasy.";
    const CODEFORCES_IN_LINES: &str = "A. Two Tasks\ntime limit per test\n3 seconds\n\
        memory limit per test\n1024 megabytes\ninput\nstandard input\noutput\nstandard output\n\
        Examples\ninput\nCopy\n1 2\noutput\nCopy\n3\n";
    const ATCODER: &str = "B - Add  Editorial\n / \nTime Limit: 2.5 sec / Memory Limit: 1024 MiB\n\n\
        Constraints\n1 <= A\nInput\nA B\nOutput\nPrint it.\nSample Input 1\nCopy\n1 2\nSample Output 1\nCopy\n3\n";
    const CSES: &str = "CSES Problem Set\nFinal Results\nTaskSubmitResultsStatistics\n\n\
        Time limit: 1.00 s Memory limit: 512 MB\n\nInput\nTwo numbers.\nOutput\nOne.\n\
        Example\n\nInput:\n1 2\n\nOutput:\n3\n";

    const CSES_CONTEST: &str = "Open 2019\nFinal Results\nTask\nStart:2019-05-25\nEnd:2019-05-26\n\
        Time limit: 1.00 s Memory limit: 512 MB\nExample\nInput:\n1 2\nOutput:\n3\nTasks\nA Final Results";
    const RUSSIAN: &str = "A. Сумма\nограничение по времени на тест2 секунды\n\
        ограничение по памяти на тест256 мегабайт\nВходные данные\nДва числа.\nВыходные данные\nСумма.\n\
        Пример\nвходные данныеСкопировать\n1 2\nвыходные данныеСкопировать\n3\nПримечание\nЛегко.";

    #[test]
    fn each_sites_page_gives_its_title_limits_and_samples() {
        for (page, title, seconds, megabytes) in [
            (BAEKJOON, "두 수", 0.5, 128),
            (CODEFORCES, "A. Two Tasks", 1.0, 64),
            (CODEFORCES_IN_LINES, "A. Two Tasks", 3.0, 1024),
            (ATCODER, "B - Add", 2.5, 1024),
            (CSES_CONTEST, "Final Results", 1.0, 512),
            (RUSSIAN, "A. Сумма", 2.0, 256),
            (CSES, "Final Results", 1.0, 512),
        ] {
            assert!(has_limits(page), "{page}");
            let (description, _) = read(page, &judges::UNKNOWN).unwrap();
            assert_eq!(description.title.unwrap(), title);
            assert_eq!(description.limits, Limits { seconds, megabytes });
            assert_eq!(description.samples, [Sample::new("1 2", Some("3"))]);
        }
    }

    #[test]
    fn a_sentence_about_time_is_no_limit() {
        assert!(!has_limits("Each call has a time limit of 5 seconds.\nTime Limit Exceeded\n5 ms"));
    }
}
