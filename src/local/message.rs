//! What `cargo judge` and a problem's local programs say to each other. Each message is written and
//! read here, and nowhere else. It may change in any release.

use crate::scan;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// The environment variable that names the file for a program's [`Reply`]s.
pub const REPLY_FILE: &str = "JUDGE_REPLY";

/// This stands between the inputs on a program's stdin, and after each of its replies. No
/// UTF-8 text has it.
pub const SEPARATOR: u8 = 0xff;

/// A failed `assume!` writes this to stderr, and unwinds with it.
pub const DISCARDED: &str = "practice::assume! has discarded this input";

/// The exit status by which a checker or an interactor rejects an answer, as in testlib.
pub const REJECTED: u8 = 1;
/// The same, where its reason is that it could not parse some text.
pub const UNPARSED: u8 = 2;
/// The exit status by which it says that it could not do its work.
pub const FAILED: u8 = 3;

/// What the helper program is to do. Files follow in testlib's order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Reads [`Recipe`]s from stdin.
    Generate,
    Reference,
    Check,
    /// Reads [`Check`]s from stdin, and replies to each until it rejects one.
    CheckMany,
    Interact,
}

impl Task {
    pub fn to_argument(self) -> OsString {
        let word = match self {
            Task::Generate => "Generate",
            Task::Reference => "Reference",
            Task::Check => "Check",
            Task::CheckMany => "CheckMany",
            Task::Interact => "Interact",
        };
        word.into()
    }

    /// The task, and the files after it.
    pub fn from_arguments(
        mut words: impl Iterator<Item = OsString>,
    ) -> Option<(Task, Vec<PathBuf>)> {
        let word = words.next()?;
        let tasks = [Task::Generate, Task::Reference, Task::Check, Task::CheckMany, Task::Interact];
        let task = tasks.into_iter().find(|task| task.to_argument() == word)?;
        Some((task, words.map(PathBuf::from).collect()))
    }
}

/// What a generator is given.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub seed: u64,
    pub size: usize,
    /// Handed out before any random number.
    pub choices: Vec<i128>,
}

impl Recipe {
    pub fn to_text(&self) -> String {
        format!("{} {} {}", self.seed, self.size, join(&self.choices))
    }

    pub fn from_text(text: &str) -> Option<Recipe> {
        let (seed, rest) = text.split_once(' ')?;
        let (size, choices) = rest.split_once(' ')?;
        Some(Recipe {
            seed: seed.parse().ok()?,
            size: size.parse().ok()?,
            choices: split(choices)?,
        })
    }
}

/// What a checker is given.
pub struct Check<'c> {
    pub input: &'c str,
    pub answer: &'c str,
    pub expected: Option<&'c str>,
}

impl<'c> Check<'c> {
    /// Two lengths come first. A `+` tells an empty expected output from none.
    pub fn to_text(&self) -> String {
        let Check { input, answer, expected } = self;
        let expected = expected.map_or(String::new(), |expected| format!("+{expected}"));
        format!("{} {} {input}{answer}{expected}", input.len(), answer.len())
    }

    pub fn from_text(text: &'c str) -> Option<Check<'c>> {
        let (input_length, rest) = text.split_once(' ')?;
        let (answer_length, rest) = rest.split_once(' ')?;
        let input = rest.get(..input_length.parse().ok()?)?;
        let answer = rest[input.len()..].get(..answer_length.parse().ok()?)?;
        let expected = rest[input.len() + answer.len()..].strip_prefix('+');
        Some(Check { input, answer, expected })
    }
}

/// What must not be mixed up with anything that the user's code prints.
#[derive(Debug, PartialEq)]
pub enum Reply {
    /// The answer to one input, and its time. On LeetCode, each case of the input has a line.
    Results(String, Duration),
    /// An `assume!` has discarded the case.
    Discarded,
    /// Why a LeetCode case could not be read.
    BadCase(scan::Error),
    Generated {
        choices: Vec<i128>,
        input: String,
    },
}

impl Reply {
    pub fn to_text(&self) -> String {
        match self {
            Reply::Results(results, time) => format!("results\n{}\n{results}", time.as_micros()),
            Reply::Discarded => "discarded\n".into(),
            Reply::BadCase(error) => format!("bad case\n{}\n{}", error.line, error.message),
            Reply::Generated { choices, input } => format!("generated\n{}\n{input}", join(choices)),
        }
    }

    pub fn from_text(text: &str) -> Option<Reply> {
        match text.split_once('\n')? {
            ("results", rest) => {
                let (micros, results) = rest.split_once('\n')?;
                Some(Reply::Results(results.into(), Duration::from_micros(micros.parse().ok()?)))
            }
            ("discarded", _) => Some(Reply::Discarded),
            ("bad case", rest) => {
                let (line, message) = rest.split_once('\n')?;
                Some(Reply::BadCase(scan::Error {
                    line: line.parse().ok()?,
                    message: message.into(),
                }))
            }
            ("generated", rest) => {
                let (choices, input) = rest.split_once('\n')?;
                Some(Reply::Generated { choices: split(choices)?, input: input.into() })
            }
            _ => None,
        }
    }
}

fn join(choices: &[i128]) -> String {
    choices.iter().map(|draw| draw.to_string() + " ").collect()
}

fn split(choices: &str) -> Option<Vec<i128>> {
    choices.split_whitespace().map(|draw| draw.parse().ok()).collect()
}
