//! `judge trace`: the search tree of the user's own recursion.

use super::context::{builder, CommandContext};
use crate::error::{Error, Result, Status, UsageError};
use crate::import;
use crate::judging::{Code, Inconclusive, Options, Tester, Tracer, Verdict, HELPER_LIMITS};
use crate::report::outcome::Files;
use crate::report::{self, labels, print, trace as text};
use crate::workspace::{Case, Limits, Problem, Sample};

const MAX_DEPTH: usize = 1_000_000;

pub fn run(mut context: CommandContext) -> Result<Status> {
    let case = context.args.value("--case")?;
    let svg = context.args.value("--svg")?;
    let depth = context.args.number("--depth", 0..=MAX_DEPTH)?;
    let mut options = Options { approach: context.args.value("--approach")?, ..context.limits()? };
    let problem = context.only_solution(&mut options)?;
    let (case, files, sample) = choose_case(&problem, case.as_deref())?;
    let builder = builder(&problem.workspace)?;

    // The verdict is the paste's, as in `test`.
    let tester = Tester::new(&builder, &problem, &options)?;
    let mut outcome = match &case {
        Some(case) => tester.judge_case(case)?,
        None => tester.judge(sample.clone())?,
    };
    if outcome.verdict == Verdict::Unjudged(Inconclusive::NoExpected) {
        outcome.verdict = Verdict::WithinLimits;
    }
    // Steps take time, but a search that is too slow anyway has shown its shape by the limit.
    let is_too_slow = outcome.verdict.code() == Code::TimeLimit;
    let seconds = if is_too_slow { problem.settings.limits.seconds } else { HELPER_LIMITS.seconds };
    let limits = Limits { seconds: options.seconds.unwrap_or(seconds), ..HELPER_LIMITS };
    let mut tracer = Tracer::new(&builder, &problem, &options).map_err(|error| match error {
        Error::Compile(messages) | Error::Edition { messages, .. } => {
            UsageError::Untraceable(messages).into()
        }
        other => other,
    })?;
    let mut traced = tracer.trace(sample, depth.map_or(usize::MAX, |depth| depth + 1), limits)?;
    if traced.trees.is_empty() && outcome.verdict.code().passes() {
        return Err(UsageError::NoSteps.into());
    }
    if traced.is_of_calls {
        traced.trees.iter_mut().for_each(labels::shorten);
    }
    let heading = text::heading(&problem.name, case.as_ref().map_or("-", |case| &case.name));
    print(&(heading.clone() + &text::search(&traced) + &text::verdict(&traced, &outcome, &files)))?;
    let largest = traced.trees.iter().max_by_key(|tree| tree.total().calls);
    if let Some((file, tree)) = svg.zip(largest) {
        text::save_drawing(tree, heading.trim_end(), file.as_ref())?;
    }
    let is_sound = outcome.verdict.code().passes() && traced.change.is_none();
    Ok(if is_sound { Status::Success } else { Status::Rejected })
}

/// The case to trace, unless it is pasted, the files that it is from, and its text.
fn choose_case(problem: &Problem, wanted: Option<&str>) -> Result<(Option<Case>, Files, Sample)> {
    if wanted == Some("-") {
        report::ask_for_paste();
        let files =
            Files { input: "stdin".into(), expected: String::new(), problem: problem.name.clone() };
        return Ok((None, files, Sample::new(import::read("-")?, None::<&str>)));
    }
    let mut cases = problem.cases()?;
    if let Some(wanted) = wanted {
        cases.keep_only(wanted)?;
    }
    let case = cases.all.first().ok_or(UsageError::NoCases(problem.name.clone()))?;
    Ok((Some(case.clone()), report::test::files(problem, case), case.read()?))
}
