//! A problem that is to be made, as plain data.

use super::{Limits, NamedFiles, OpenEnds, Sample};

/// A problem to be made, wherever it is from.
pub struct Description {
    pub judge: String,
    pub title: Option<String>,
    pub link: Option<String>,
    pub limits: Limits,
    pub settings: Vec<Setting>,
    pub solution: String,
    /// Only a LeetCode problem has a call of `practice::driver!`.
    pub driver: Option<String>,
    pub stub: Option<String>,
    pub samples: Vec<Sample>,
    pub open_ends: OpenEnds,
    /// The text of the page that the problem is from.
    pub statement: Option<String>,
    pub constraints: Option<String>,
    /// Further cases, each with its name.
    pub named_cases: Vec<(String, Sample)>,
    /// The names and contents of its reference, generators and checker, and of their headers.
    pub programs: Vec<(String, Vec<u8>)>,
    /// A paragraph for its notes, on where the cases and programs are from.
    pub credit: Option<String>,
}

impl Description {
    /// All its cases, samples first. A sample has no name, and so gets a number.
    pub fn cases(&self) -> Vec<(Option<String>, Sample)> {
        let samples = self.samples.iter().map(|sample| (None, sample.clone()));
        let named = self.named_cases.iter().map(|(name, case)| (Some(name.clone()), case.clone()));
        samples.chain(named).collect()
    }
}

/// A call to add to `PROBLEM`.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    AnyOrder,
    AnyInnerOrder,
    IgnoreCase,
    Tolerance(f64),
    SeveralAnswers,
    CheckerProgram(&'static str),
    Interactive,
    Files(NamedFiles),
}

impl Setting {
    pub fn to_source(&self) -> String {
        match self {
            Setting::AnyOrder => "any_order()".into(),
            Setting::AnyInnerOrder => "any_inner_order()".into(),
            Setting::IgnoreCase => "ignore_case()".into(),
            Setting::Tolerance(tolerance) => format!("tolerance({tolerance:e})"),
            Setting::SeveralAnswers => "several_answers()".into(),
            Setting::CheckerProgram(file) => format!("checker_program({file:?})"),
            Setting::Interactive => "interactive()".into(),
            Setting::Files(files) => files.to_setting(),
        }
    }
}
