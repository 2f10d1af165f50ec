//! One problem on all its cases.

use crate::build::Builder;
use crate::commands::bundle::sync_manifest;
use crate::error::{Result, Status};
use crate::judging::{Code, Options, Outcome, Tester};
use crate::report::test as text;
use crate::workspace::{Case, Problem};

pub struct Plan {
    pub names: Vec<String>,
    pub options: Options,
    pub case: Option<String>,
}

/// What became of one problem.
pub struct Judged {
    pub status: Status,
    pub cases: usize,
    /// The first case that was not accepted.
    pub failure: Option<(Case, Outcome)>,
}

/// The cases among `first` go first.
pub fn judge(
    builder: &Builder,
    name: &str,
    plan: &Plan,
    first: &[Case],
    tell: &mut dyn FnMut(&str) -> Result,
) -> Result<Judged> {
    let problem = Problem::load(&builder.workspace, name);
    let about = problem
        .as_ref()
        .ok()
        .map(|problem| (problem, plan.options.limits(problem.settings.limits)));
    tell(&text::heading(name, about))?;
    let problem = problem?;
    let mut cases = problem.cases()?;
    if let Some(case) = &plan.case {
        cases.keep_only(case)?;
    }
    cases.all.sort_by_key(|case| {
        first.iter().position(|first| first.input == case.input).unwrap_or(first.len())
    });
    tell(&sync_manifest(&problem, &plan.options)?)?;
    let tester = Tester::new(builder, &problem, &plan.options)?;

    let width = text::name_width(&cases.all);
    let mut accepted = 0;
    let mut failure = None;
    for case in &cases.all {
        let outcome = tester.judge(case.read()?)?;
        tell(&text::row(&problem, width, case, &outcome, plan.case.is_some()))?;
        if outcome.verdict.code() == Code::Accepted {
            accepted += 1;
        } else if failure.is_none() {
            failure = Some((case.clone(), outcome));
        }
    }
    tell(&(text::left_over(&problem, &cases) + &text::summary(name, accepted, cases.all.len())))?;
    let is_accepted = accepted > 0 && failure.is_none() && cases.orphans.is_empty();
    Ok(Judged {
        status: if is_accepted { Status::Success } else { Status::Rejected },
        cases: cases.all.len(),
        failure,
    })
}
