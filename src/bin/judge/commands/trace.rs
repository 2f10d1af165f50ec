//! `judge trace`: what the user's own recursion does, and its search tree.

use super::context::{builder, CommandContext};
use super::stress::briefly;
use super::test::has_search;
use crate::build::Builder;
use crate::error::{Error, Result, Status, UsageError};
use crate::judging::{CaseTester, Code, Inconclusive, Options, Outcome, Verdict};
use crate::programs::HELPER_LIMITS;
use crate::report::{self, drawing, findings, print, trace as text};
use crate::tracer::{Detail, Tracer};
use crate::workspace::{Case, Limits, Problem, Scratch, UNANSWERED_PREFIX};
use crate::{files, import};

const MAX_DEPTH: usize = 1_000_000;
/// After a failure, this many calls are examined for its cause.
const EXAMINED_CALLS: usize = 50_000;
/// Otherwise, this many are enough to tell which variables are worth drawing.
const CALLS_FOR_A_TREE: usize = 2000;
/// A search that is too slow anyway has shown its shape by then.
const SECONDS_AFTER_TLE: f64 = 2.0;

pub fn run(mut context: CommandContext) -> Result<Status> {
    let wanted = context.args.value("--case")?;
    let svg = context.args.value("--svg")?;
    let depth = context.args.number("--depth", 0..=MAX_DEPTH)?;
    let mut options = Options { approach: context.args.value("--approach")?, ..context.limits()? };
    let problem = context.only_solution(&mut options)?;
    let builder = builder(&problem.workspace)?;
    let is_pasted = wanted.as_deref() == Some("-");
    let may_simplify = wanted.is_none();
    let cases =
        if is_pasted { vec![pasted_case(&builder.scratch)?] } else { stored(&problem, wanted)? };

    // The verdict is the paste's, as in `test`.
    let tester = CaseTester::new(&builder, &problem, &options)?;
    let (case, mut outcome) = first_failure(&tester, &cases)?;
    if outcome.verdict == Verdict::Unjudged(Inconclusive::NoExpected) {
        outcome.verdict = Verdict::WithinLimits;
    }
    let passes = outcome.verdict.code().passes();
    let mut tracer = Tracer::new(&builder, &problem, &options).map_err(|error| match error {
        Error::Compile(messages) | Error::Edition { messages, .. } => {
            UsageError::Untraceable(messages).into()
        }
        other => other,
    })?;
    let heading = text::heading(&problem.name, if is_pasted { "-" } else { &case.name });
    let mut report = heading.clone();
    let mut files = report::test::files(&problem, case);
    if is_pasted {
        files.input = "stdin".into();
        files.missing_answer = None;
    }
    // No build may run beside this search, as its CPU time would count against the budget.
    let simpler = may_simplify.then(|| simpler_failure(&builder, &problem, &options, &outcome));
    if let Some(simpler) = simpler.flatten() {
        report += &text::simpler_input(&case.name);
        files.expected = "the reference's output".into();
        outcome = simpler;
    }

    let limits = traced_limits(&problem, &options, &outcome);
    let levels = depth.map_or(usize::MAX, |depth| depth + 1);
    let calls = if passes { CALLS_FOR_A_TREE } else { EXAMINED_CALLS };
    let traced = tracer.trace(outcome.sample.clone(), Detail { levels, calls }, limits)?;
    if traced.searches.is_empty() && passes && traced.failure().is_none() {
        return Err(nothing_to_trace(&problem, &options)?.into());
    }
    let searches = traced.explained(&outcome, &problem.settings);
    report += &text::trees(&searches, &traced, levels);
    report += &text::verdict(&traced, &outcome, &files);
    print(&(report + &findings::all(&searches, &traced, &outcome)))?;

    if let (Some(file), Some(largest)) = (svg, searches.last()) {
        let subject = heading.trim_end();
        let mut picture = drawing::picture(largest, levels, subject);
        // The first steps all lie in one corner of a large tree, and a picture has its top.
        if let Some(fitting) = drawing::levels_to_trace_again(largest) {
            let detail = Detail { levels: fitting.min(levels), calls: CALLS_FOR_A_TREE };
            let top = tracer.trace(outcome.sample.clone(), detail, limits)?;
            if let Some(largest) = top.explained(&outcome, &problem.settings).last() {
                picture = drawing::picture(largest, detail.levels, subject);
            }
        }
        files::write_svg(file.as_ref(), &picture.svg)?;
        print(&drawing::saved(&picture, &file))?;
    }
    Ok(if passes && traced.change.is_none() { Status::Success } else { Status::Rejected })
}

/// What a trace of this failure ends with. It is empty if the trace shows no cause.
pub fn conclusion(builder: &Builder, problem: &Problem, outcome: &Outcome) -> Result<String> {
    let options = Options::default();
    if !has_search(problem, &options) {
        return Ok(String::new());
    }
    let detail = Detail { levels: usize::MAX, calls: EXAMINED_CALLS };
    let limits = traced_limits(problem, &options, outcome);
    let traced =
        Tracer::new(builder, problem, &options)?.trace(outcome.sample.clone(), detail, limits)?;
    Ok(findings::all(&traced.explained(outcome, &problem.settings), &traced, outcome))
}

/// The same verdict on a simpler input, if `stress` finds one at once. Whatever goes wrong, the case stands.
fn simpler_failure(
    builder: &Builder,
    problem: &Problem,
    options: &Options,
    outcome: &Outcome,
) -> Option<Outcome> {
    let code = outcome.verdict.code();
    let has_reference = problem.reference_file().ok()?.is_some() || problem.settings.has_reference;
    if !matches!(code, Code::WrongAnswer | Code::RuntimeError)
        || !has_reference
        || !has_search(problem, options)
    {
        return None;
    }
    briefly(builder, problem, options, |stress| Ok(stress.simpler_failure(outcome))).ok()?
}

/// A case of the input on stdin. Like any other with no expected output, the reference answers it.
fn pasted_case(scratch: &Scratch) -> Result<Case> {
    report::ask_for_paste();
    let input = scratch.write("pasted", import::read("-")?.as_bytes())?;
    let name = format!("{UNANSWERED_PREFIX}stdin");
    Ok(Case { name, input, expected: None, pasted: None, other_answers: Vec::new() })
}

fn stored(problem: &Problem, wanted: Option<String>) -> Result<Vec<Case>> {
    let mut cases = problem.cases()?;
    if let Some(wanted) = wanted {
        cases.keep_only(&wanted)?;
    }
    if cases.all.is_empty() {
        return Err(UsageError::NoCases(problem.name.clone()).into());
    }
    Ok(cases.all)
}

/// The first case that fails, which is the one that `test` names. Failing that, the first of all.
fn first_failure<'c>(tester: &CaseTester, cases: &'c [Case]) -> Result<(&'c Case, Outcome)> {
    let mut first = None;
    for case in cases {
        let outcome = tester.judge(case)?;
        if outcome.is_failure() {
            return Ok((case, outcome));
        }
        first = first.or(Some((case, outcome)));
    }
    Ok(first.expect("there is a case"))
}

/// Steps take time and stack.
fn traced_limits(problem: &Problem, options: &Options, outcome: &Outcome) -> Limits {
    let own = options.limits(problem.settings.limits);
    let is_too_slow = outcome.verdict.code() == Code::TimeLimit;
    let seconds =
        if is_too_slow { own.seconds.min(SECONDS_AFTER_TLE) } else { HELPER_LIMITS.seconds };
    Limits { seconds: options.seconds.unwrap_or(seconds), megabytes: 2 * own.megabytes.max(256) }
}

fn nothing_to_trace(problem: &Problem, options: &Options) -> Result<UsageError> {
    let mut others = problem.approaches()?.split_off(1);
    others.retain(|name| {
        let approach = Some(name.clone());
        approach != options.approach
            && has_search(problem, &Options { approach, ..Options::default() })
    });
    Ok(UsageError::NoSteps { others })
}
