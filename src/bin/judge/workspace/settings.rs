//! The settings in a problem's `const PROBLEM`, read from its source.

use crate::error::{Error, Result, SettingError};
use crate::judges::{self, Compares, Judge};
use crate::rust::item::Item;
use crate::rust::source::Source;
use std::ops::{Range, RangeInclusive};

pub const SECONDS: RangeInclusive<f64> = 0.001..=3600.0;
pub const MEGABYTES: RangeInclusive<u64> = 1..=1 << 20;
pub const TOLERANCES: Range<f64> = 0.0..1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub seconds: f64,
    pub megabytes: u64,
}

impl Limits {
    /// A new problem gets these unless it is told otherwise.
    pub const DEFAULT: Limits = Limits { seconds: 2.0, megabytes: 256 };

    /// The limits that a site states. One that is missing or out of range gets its default.
    pub fn stated(seconds: Option<f64>, megabytes: Option<f64>) -> Limits {
        let seconds = seconds.filter(|seconds| SECONDS.contains(seconds));
        let megabytes = megabytes.map(|megabytes| megabytes.round() as u64);
        let megabytes = megabytes.filter(|megabytes| MEGABYTES.contains(megabytes));
        Limits {
            seconds: seconds.unwrap_or(Limits::DEFAULT.seconds),
            megabytes: megabytes.unwrap_or(Limits::DEFAULT.megabytes),
        }
    }

    pub fn to_setting(self) -> String {
        format!("limits({:?}, {})", self.seconds, self.megabytes)
    }
}

/// It has no `==`, so that the compiler can show each place that a new kind needs.
#[derive(Clone, Debug)]
pub enum ProblemKind {
    Stdin,
    /// The interactor is missing while it is yet to be written.
    Interactive(Option<Helper>),
    LeetCode,
}

impl ProblemKind {
    pub fn is_leetcode(&self) -> bool {
        match self {
            ProblemKind::LeetCode => true,
            ProblemKind::Stdin | ProblemKind::Interactive(_) => false,
        }
    }

    pub fn is_interactive(&self) -> bool {
        match self {
            ProblemKind::Interactive(_) => true,
            ProblemKind::Stdin | ProblemKind::LeetCode => false,
        }
    }
}

/// The files that a judge has in place of the standard streams. It has one at least.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl NamedFiles {
    /// An empty name stands for the stream. Any other must be a plain one, with no folder.
    pub fn new(input: &str, output: &str) -> Option<NamedFiles> {
        let is_plain = |name: &str| {
            !name.starts_with('.') && name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c))
        };
        let own = |name: &str| (!name.is_empty()).then(|| name.to_string());
        let is_fit = is_plain(input) && is_plain(output) && !input.eq_ignore_ascii_case(output);
        is_fit.then(|| NamedFiles { input: own(input), output: own(output) })
    }

    pub fn to_setting(&self) -> String {
        let [input, output] = [&self.input, &self.output].map(|name| name.as_deref().unwrap_or(""));
        format!("files({input:?}, {output:?})")
    }
}

/// A checker, an interactor or a validator.
#[derive(Clone, Debug, PartialEq)]
pub enum Helper {
    /// A function in `main.rs`.
    Rust,
    /// A command in the settings, whose files are found from the problem's folder.
    Setting(String),
    /// A command from the command line.
    Option(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ComparisonMode {
    pub tolerance: Option<f64>,
    /// Whether the tolerance holds between two whole numbers too.
    pub covers_whole_numbers: bool,
    pub any_order: bool,
    pub any_inner_order: bool,
    pub tokens: bool,
    /// Whether a single blank equals a line break.
    pub blank_is_break: bool,
    pub ignore_case: bool,
}

/// What the methods of `practice::local::Problem` say.
#[derive(Clone, Debug)]
pub struct Settings {
    pub kind: ProblemKind,
    /// The judge's name is kept as the user wrote it.
    pub judge_name: String,
    pub judge: &'static Judge,
    pub limits: Limits,
    /// The MiB of output that are allowed, if that is known.
    pub output_limit: Option<u64>,
    pub comparison: ComparisonMode,
    /// Whether another answer than the expected one may be right too.
    pub has_several_answers: bool,
    pub checker: Option<Helper>,
    /// A validator takes the place of the checker, or of the interactor.
    pub validator: Option<Helper>,
    pub files: Option<NamedFiles>,
    pub has_generator: bool,
    pub has_reference: bool,
}

/// Finds `const PROBLEM`.
pub fn find_item(source: &Source) -> Result<Item> {
    let is_it = |item: &Item| item.is(source, "const", "PROBLEM") && !item.is_disabled;
    let item = Item::all(source, source.all()).into_iter().find(is_it);
    item.ok_or_else(|| Error::Setting(source.place(0), SettingError::Missing))
}

impl Settings {
    pub fn read(source: &Source) -> Result<Settings> {
        let error = |token, setting| Error::Setting(source.place(token), setting);
        let item = find_item(source)?;
        let mut calls = source
            .outermost(item.keyword..item.tokens.end)
            .filter(|&token| source.text(token) == "(");
        let first = calls.next().ok_or_else(|| error(item.keyword, SettingError::Incomplete))?;
        let mut settings =
            Settings::start(source, first).map_err(|setting| error(first, setting))?;
        // `lines` only undoes the judge's own rules, so it must come before the other settings.
        let mut calls: Vec<_> = calls.collect();
        calls.sort_by_key(|&open| source.before(open) != "lines");
        let mut names = Vec::new();
        for open in calls {
            settings.apply(source, open).map_err(|setting| error(open, setting))?;
            names.push(source.before(open));
        }
        if !names.contains(&"limits") {
            return Err(error(item.keyword, SettingError::Incomplete));
        }
        names.push(source.before(first));
        for (one, others) in CONFLICTS.into_iter().filter(|(one, _)| names.contains(one)) {
            if let Some(other) = others.iter().find(|other| names.contains(other)) {
                return Err(error(item.keyword, SettingError::Conflict(one, other)));
            }
        }
        Ok(settings)
    }

    /// The MiB to which a plain program's stack may grow.
    pub fn stack(&self, limits: Limits) -> u64 {
        self.judge.stack.map_or(limits.megabytes, |stack| stack.min(limits.megabytes))
    }

    /// The settings that the call whose arguments start at `open` begins with.
    fn start(source: &Source, open: usize) -> std::result::Result<Settings, SettingError> {
        let (kind, judge_name) = match source.before(open) {
            "leetcode" => (ProblemKind::LeetCode, judges::LEETCODE.name.into()),
            "stdin" => {
                let name = source.string(open + 1).filter(|name| name != judges::LEETCODE.name);
                (ProblemKind::Stdin, name.ok_or(SettingError::Judge)?)
            }
            _ => return Err(SettingError::Incomplete),
        };
        let judge = judges::by_name(&judge_name).unwrap_or(&judges::UNKNOWN);
        let comparison = ComparisonMode {
            tokens: matches!(judge.compares, Compares::Tokens | Compares::LooseTokens),
            blank_is_break: judge.compares == Compares::LooseLines,
            ignore_case: judge.compares == Compares::LooseTokens,
            covers_whole_numbers: judge.compares == Compares::LooseTokens,
            ..ComparisonMode::default()
        };
        Ok(Settings {
            kind,
            judge_name,
            judge,
            limits: Limits::DEFAULT,
            output_limit: judge.output_limit,
            comparison,
            has_several_answers: false,
            checker: None,
            validator: None,
            files: None,
            has_generator: false,
            has_reference: false,
        })
    }

    fn apply(&mut self, source: &Source, open: usize) -> std::result::Result<(), SettingError> {
        let arguments = source.split_commas(source.inside(open));
        let number = |index: usize| {
            let text =
                arguments.get(index).map_or(String::new(), |tokens| source.compact(tokens.clone()));
            text.replace('_', "").trim_end_matches("f64").trim_end_matches("u64").to_string()
        };
        let megabytes = |index| number(index).parse().ok().filter(|size| MEGABYTES.contains(size));
        let program = || {
            let command = source.string(open + 1).filter(|command| !command.trim().is_empty());
            command.map(Helper::Setting).ok_or(SettingError::Program)
        };
        let comparison = &mut self.comparison;
        match source.before(open) {
            "limits" => {
                let seconds = number(0).parse().ok().filter(|seconds| SECONDS.contains(seconds));
                let (seconds, megabytes) = seconds.zip(megabytes(1)).ok_or(SettingError::Limits)?;
                self.limits = Limits { seconds, megabytes };
            }
            "output_limit" => {
                self.output_limit = Some(megabytes(0).ok_or(SettingError::OutputLimit)?)
            }
            "tolerance" => {
                let tolerance =
                    number(0).parse().ok().filter(|tolerance| TOLERANCES.contains(tolerance));
                comparison.tolerance = Some(tolerance.ok_or(SettingError::Tolerance)?);
            }
            "any_order" => comparison.any_order = true,
            "any_inner_order" => comparison.any_inner_order = true,
            "tokens" => comparison.tokens = true,
            "lines" => *comparison = ComparisonMode::default(),
            "ignore_case" => comparison.ignore_case = true,
            "several_answers" => self.has_several_answers = true,
            "checker" => self.checker = Some(Helper::Rust),
            "checker_program" => self.checker = Some(program()?),
            "validator" => self.validator = Some(program()?),
            "files" => {
                let names: Vec<_> =
                    arguments.iter().map(|name| source.string(name.start)).collect();
                let [Some(input), Some(output)] = &names[..] else {
                    return Err(SettingError::Files);
                };
                self.files = Some(NamedFiles::new(input, output).ok_or(SettingError::Files)?);
            }
            "interactive" if self.kind.is_interactive() => {}
            "interactive" => self.kind = ProblemKind::Interactive(None),
            "interactor" => self.kind = ProblemKind::Interactive(Some(Helper::Rust)),
            "interactor_program" => self.kind = ProblemKind::Interactive(Some(program()?)),
            "generator" => self.has_generator = true,
            "reference" => self.has_reference = true,
            other => return Err(SettingError::Unknown(other.into())),
        }
        Ok(())
    }
}

/// Each setting has those that it does not go with.
const CONFLICTS: [(&str, &[&str]); 6] = [
    ("tokens", &["lines"]),
    ("checker", &["checker_program"]),
    ("interactor", &["interactor_program"]),
    ("validator", &["checker", "checker_program", "interactor", "interactor_program"]),
    ("files", &["interactive", "interactor", "interactor_program"]),
    ("leetcode", &["tokens", "files", "interactive", "interactor", "interactor_program"]),
];

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    fn read(calls: &str) -> Result<Settings> {
        Settings::read(
            &Source::of("main.rs", &format!("const PROBLEM: Problem = Problem::{calls};")).unwrap(),
        )
    }

    #[test]
    fn the_judge_sets_the_comparison_and_a_setting_changes_it() {
        let kattis = read(r#"stdin("Kattis").limits(1_0.5f64, 64).tolerance(1e-6)"#).unwrap();
        assert_eq!(kattis.limits, Limits { seconds: 10.5, megabytes: 64 });
        let loose = ComparisonMode {
            tolerance: Some(1e-6),
            covers_whole_numbers: true,
            tokens: true,
            ignore_case: true,
            ..Default::default()
        };
        assert_eq!(kattis.comparison, loose);
        for calls in
            [r#"stdin("Kattis").limits(1.0, 1).lines()"#, r#"stdin("a \"b\"").limits(1.0, 1)"#]
        {
            assert_eq!(read(calls).unwrap().comparison, ComparisonMode::default());
        }
    }

    #[test]
    fn the_order_of_settings_does_not_matter() {
        let comparison =
            |calls| read(&format!("stdin(\"Kattis\").limits(1.0, 1){calls}")).unwrap().comparison;
        let expected = ComparisonMode { ignore_case: true, ..ComparisonMode::default() };
        assert_eq!(
            [".ignore_case().lines()", ".lines().ignore_case()"].map(comparison),
            [expected; 2]
        );
    }

    #[test]
    fn a_bad_setting_is_named() {
        for (calls, expected) in [
            ("leetcode().limits(SECONDS, 256)", SettingError::Limits),
            ("leetcode().limits(2.0, 2 * 128)", SettingError::Limits),
            ("leetcode().limits(2.0, 9).tolerance(1e6)", SettingError::Tolerance),
            ("leetcode().limits(2.0, 9).tolerance(1.0)", SettingError::Tolerance),
            ("leetcode().limits(2.0, 9).tolerance(EPSILON)", SettingError::Tolerance),
            (
                "leetcode().limits(2.0, 9).interactive()",
                SettingError::Conflict("leetcode", "interactive"),
            ),
            ("leetcode().limits(2.0, 9).fast()", SettingError::Unknown("fast".into())),
            (r#"stdin("").limits(2.0, 9).files("../in", "")"#, SettingError::Files),
            (r#"stdin("").limits(2.0, 9).files("", "")"#, SettingError::Files),
            ("leetcode()", SettingError::Incomplete),
            ("stdin(JUDGE).limits(2.0, 9)", SettingError::Judge),
        ] {
            let Err(Error::Setting(_, found)) = read(calls) else { panic!("{calls} was taken") };
            assert_eq!(found, expected);
        }
    }
}
