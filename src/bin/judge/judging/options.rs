//! What the command line changes about judging.

use crate::error::{Result, UsageError};
use crate::programs::{Convention, Unanswered};
use crate::workspace::{Approach, Helper, Limits, Problem, ProblemKind};
use std::ffi::OsString;

#[derive(Clone, Default, PartialEq)]
pub struct Options {
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    pub approach: Option<String>,
    /// A program to judge in place of the bundle.
    pub command: Option<Vec<OsString>>,
    /// An approach or a file to take for the reference.
    pub against: Option<String>,
    pub checker: Option<String>,
    pub interactor: Option<String>,
    pub validator: Option<String>,
    pub is_debug: bool,
}

/// The programs that judge in place of a comparison.
pub(super) struct Helpers {
    pub checker: Option<(Helper, Convention)>,
    pub interactor: Option<(Helper, Convention)>,
    pub unanswered: Unanswered,
}

impl Options {
    pub fn limits(&self, usual: Limits) -> Limits {
        Limits {
            seconds: self.seconds.unwrap_or(usual.seconds),
            megabytes: self.megabytes.unwrap_or(usual.megabytes),
        }
    }

    pub fn approach(&self, problem: &Problem) -> Result<Approach> {
        problem.approach(self.approach.as_deref().unwrap_or(Approach::SOLUTION))
    }

    /// An option wins over a setting.
    pub(super) fn helpers(&self, problem: &Problem) -> Result<Helpers> {
        let settings = &problem.settings;
        let has_testlib_option = self.checker.is_some() || self.interactor.is_some();
        let own_validator = if has_testlib_option { None } else { settings.validator.clone() };
        let (checker, interactor) = match given(&self.validator).or(own_validator) {
            Some(validator) if settings.kind.is_interactive() => {
                (None, Some((validator, Convention::Kattis)))
            }
            Some(validator) => (Some((validator, Convention::Kattis)), None),
            None => {
                let checker = given(&self.checker).or(settings.checker.clone());
                (checker.map(with_convention), self.interactor(problem)?.map(with_convention))
            }
        };
        let has_own_reference = settings.has_reference || problem.reference_file() != Ok(None);
        let unanswered = if interactor.is_some() {
            Unanswered::Interactive
        } else if has_own_reference || self.against.is_some() {
            Unanswered::ByReference
        } else {
            Unanswered::NoReference
        };
        Ok(Helpers { checker, interactor, unanswered })
    }

    fn interactor(&self, problem: &Problem) -> Result<Option<Helper>> {
        let conflict = |other| Err(UsageError::Conflict("--interactor", other).into());
        match (&problem.settings.kind, given(&self.interactor)) {
            (ProblemKind::LeetCode, Some(_)) => conflict("a LeetCode problem"),
            (_, Some(_)) if problem.settings.files.is_some() => conflict("named files"),
            (ProblemKind::Interactive(None), None) => {
                Err(UsageError::NoInteractor(problem.name.clone()).into())
            }
            (ProblemKind::Interactive(own), given) => Ok(given.or(own.clone())),
            (ProblemKind::Stdin | ProblemKind::LeetCode, given) => Ok(given),
        }
    }
}

fn given(option: &Option<String>) -> Option<Helper> {
    option.clone().map(Helper::Option)
}

fn with_convention(helper: Helper) -> (Helper, Convention) {
    let convention = if helper == Helper::Rust { Convention::Rust } else { Convention::Testlib };
    (helper, convention)
}
