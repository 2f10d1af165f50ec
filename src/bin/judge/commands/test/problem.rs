//! One problem on all its cases.

use crate::build::Builder;
use crate::commands::bundle::notes;
use crate::error::{Result, Status};
use crate::judging::{CaseTester, Code, Options, Outcome};
use crate::report::outcome::Extent;
use crate::report::test as text;
use crate::workspace::{Case, Problem, State};

pub struct TestRun {
    pub names: Vec<String>,
    /// Whether no name was given.
    pub is_of_all: bool,
    pub options: Options,
    pub case: Option<String>,
    pub telling: Telling,
}

/// How much is said about a problem's cases.
#[derive(Clone, Copy, PartialEq)]
pub enum Telling {
    EveryCase,
    /// Nothing about those that pass, and no case is run after one that fails.
    FirstFailure,
}

impl TestRun {
    /// Whether it judges each solution as its site would: on all cases, and with no options.
    pub fn is_whole(&self) -> bool {
        self.case.is_none() && self.options == Options::default()
    }
}

/// What became of one problem.
pub struct Judged {
    pub status: Status,
    pub cases: usize,
    pub accepted: usize,
    /// The first case that failed, or else the first that could not be judged.
    pub failure: Option<(Case, Outcome)>,
}

/// Judges a problem, with the cases among `first` first, and notes its state for `list`.
pub fn judge(
    builder: &Builder,
    name: &str,
    plan: &TestRun,
    first: &[Case],
    tell: &mut dyn FnMut(&str) -> Result,
) -> Result<Judged> {
    let workspace = &builder.workspace;
    let fingerprint = workspace.fingerprint(name);
    let judged = judge_cases(builder, name, plan, first, tell);
    let state = match &judged {
        Ok(Judged { status: Status::Success, accepted: 1.., .. }) => State::Accepted,
        Ok(Judged { status: Status::Rejected, cases: 1.., .. }) => State::Failing,
        Ok(_) => State::NotJudged,
        Err(error) if error.status() == Status::Rejected => State::Failing,
        // This says nothing about the solution.
        Err(_) => return judged,
    };
    if plan.is_whole() && (state == State::Accepted || workspace.state(name) != State::NotStarted) {
        workspace.record_state(name, fingerprint, &builder.snapshot(name), state)?;
    }
    judged
}

fn judge_cases(
    builder: &Builder,
    name: &str,
    plan: &TestRun,
    first: &[Case],
    tell: &mut dyn FnMut(&str) -> Result,
) -> Result<Judged> {
    let problem = Problem::load(&builder.workspace, name);
    let about = problem
        .as_ref()
        .ok()
        .map(|problem| (problem, plan.options.limits(problem.settings.limits)));
    let tells_all = plan.telling == Telling::EveryCase;
    if tells_all {
        tell(&text::heading(name, about))?;
    }
    let problem = problem?;
    let mut cases = problem.cases()?;
    if let Some(case) = &plan.case {
        cases.keep_only(case)?;
    }
    cases.all.sort_by_key(|case| {
        first.iter().position(|first| first.input == case.input).unwrap_or(first.len())
    });
    tell(&notes(builder, &problem, &plan.options)?)?;
    if let Err(error) = problem.reference_file() {
        tell(&text::warning(&error))?;
    }
    let tester = CaseTester::new(builder, &problem, &plan.options)?;

    let width = if tells_all { text::name_width(&cases.all) } else { 0 };
    let extent = match (plan.telling, &plan.case) {
        (Telling::FirstFailure, _) => Extent::Difference,
        (Telling::EveryCase, None) => Extent::Excerpts,
        (Telling::EveryCase, Some(_)) => Extent::Whole,
    };
    let mut outcomes = Vec::new();
    let mut left_out = None;
    for case in &cases.all {
        let outcome = tester.judge(case)?;
        if is_more_of_the_same(&outcome, &outcomes) {
            left_out = left_out.or(Some(&case.name));
            tell(&text::line(width, case, &outcome))?;
        } else if tells_all || !outcome.verdict.code().passes() {
            tell(&text::row(&problem, width, case, &outcome, extent))?;
        }
        let is_last = !tells_all && outcome.is_failure();
        outcomes.push(tester.without_bulk(outcome));
        if is_last {
            break;
        }
    }
    if let Some((index, outcome)) = tester.judge_together(&cases.all, &outcomes)? {
        tell(&text::together(&problem, width, &cases.all[index], &outcome))?;
        outcomes[index] = outcome;
    }
    let count = |code| outcomes.iter().filter(|outcome| outcome.verdict.code() == code).count();
    let (accepted, unchecked) = (count(Code::Accepted), count(Code::WithinLimits));
    let judged = cases.all.iter().cloned().zip(outcomes);
    let not_passed = judged.filter(|(_, outcome)| !outcome.verdict.code().passes());
    let failure = not_passed.min_by_key(|(_, outcome)| !outcome.is_failure());
    tell(&text::left_over(&problem, &cases))?;
    if tells_all || cases.all.is_empty() {
        tell(&text::summary(name, accepted, unchecked, cases.all.len()))?;
    }
    if let Some(case) = left_out {
        tell(&text::how_to_see(name, case))?;
    }
    let is_accepted = !cases.all.is_empty() && failure.is_none() && cases.orphans.is_empty();
    let is_stressed = cases.all.iter().any(Case::is_from_stress);
    if is_accepted && tells_all && !is_stressed && plan.names.len() == 1 && plan.is_whole() {
        tell(&text::stress_hint(&problem))?;
    }
    Ok(Judged {
        status: if is_accepted { Status::Success } else { Status::Rejected },
        cases: cases.all.len(),
        accepted,
        failure,
    })
}

/// One mistake mostly fails many cases, whose details would push the first off the screen.
fn is_more_of_the_same(outcome: &Outcome, earlier: &[Outcome]) -> bool {
    const SHOWN: usize = 2;
    let code = outcome.verdict.code();
    let is_sure_failure = outcome.is_failure() && code != Code::Unjudged;
    is_sure_failure && earlier.iter().filter(|other| other.verdict.code() == code).count() >= SHOWN
}
