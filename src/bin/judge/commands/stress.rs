//! `judge stress`.

use super::context::{builder, CommandContext};
use super::test::{explain, has_search};
use crate::build::Builder;
use crate::constraints::Constraints;
use crate::error::{Result, Status, UsageError};
use crate::judging::{Code, Options};
use crate::parallel::both;
use crate::report::{self, basis, constraints::reading, eprint, print, stress as text};
use crate::stress::{
    source, Finding, Processes, Source, SourceKind, Stress, StressError, StressResult, Summary,
    Wanted,
};
use crate::workspace::{Problem, Read, STRESS_PREFIX};
use std::ffi::OsString;
use std::time::SystemTime;

const MAX_SHOWN: usize = 1000;
const MAX_COUNT: u64 = 1_000_000_000;

pub fn run(mut context: CommandContext) -> Result<Status> {
    let mut options = context.options()?;
    options.against = context.args.value("--against")?;
    let saves_any = context.args.flag("--save")?;
    let size = context.args.number("--size", 1..=MAX_COUNT as usize)?;
    let given_seed = context.args.number("--seed", 0..=u64::MAX)?;
    let runs = context.args.number("--runs", 1..=MAX_COUNT)?;
    let shown = context.args.number("--show", 0..=MAX_SHOWN)?;
    let clock =
        || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| u64::from(time.subsec_micros()));
    let wanted = Wanted { seed: given_seed.unwrap_or_else(clock), runs, size };
    let repeat = to_repeat(&context, given_seed.is_none().then_some(wanted.seed));
    let problem = context.only_solution(&mut options)?;
    let has_programs = !problem.generator_files()?.is_empty();
    if has_programs && size.is_some() {
        return Err(UsageError::Conflict("--size", "a generator that is a program").into());
    }
    let constraints = constraints_to_follow(&problem)?;
    let constraints = constraints.as_ref();
    let builder = builder(&problem.workspace)?;
    let new_source = || source::of(&builder, &problem, constraints);
    let run = || {
        if let Some(count) = shown {
            return show(&problem, &*new_source()?, &wanted, count);
        }
        let (source, processes) = both(new_source, || Processes::new(&builder, &problem, &options));
        let (source, processes) = (source?, processes?);
        let stress = Stress { source: &*source, programs: &processes };
        print(&text::heading(&problem.name, stress.source, wanted.seed))?;
        let searched = stress.search(&wanted, &|passed| report::progress(Some(passed)));
        report::progress(None);
        let checks = processes.checks_answers_by();
        let ending = Ending {
            builder: &builder,
            problem: &problem,
            options: &options,
            stress,
            checks,
            saves_any,
        };
        Ok(match searched? {
            (summary, None) => ending.passed(&summary, &wanted)?,
            (summary, Some(finding)) => ending.failed(&summary, finding, &repeat)?,
        })
    };
    match run() {
        Ok(status) => return Ok(status),
        Err(StressError::Error(error)) => return Err(error),
        Err(StressError::Helper(failure, input)) => {
            eprint(&(text::helper_failure(&failure, input.as_deref()) + &repeat))
        }
        Err(StressError::Generator(fault)) => eprint(&text::generator_fault("error", &fault)),
        Err(StressError::Unjudged(outcome)) => {
            eprint(&(text::failure(&problem, &outcome, Code::Unjudged) + &repeat))
        }
    }
    Ok(Status::Error)
}

/// Builds what a short search needs, and then lets it `search`.
pub fn briefly<T>(
    builder: &Builder,
    problem: &Problem,
    options: &Options,
    search: impl FnOnce(Stress) -> StressResult<T>,
) -> StressResult<T> {
    let constraints = constraints_to_follow(problem)?;
    let (source, processes) = both(
        || source::of(builder, problem, constraints.as_ref()),
        || Processes::without_checks(builder, problem, options),
    );
    let (source, processes) = (source?, processes?);
    search(Stress { source: &*source, programs: &processes })
}

/// Prints how the constraints were read, and up to `count` different inputs.
fn show(
    problem: &Problem,
    source: &dyn Source,
    wanted: &Wanted,
    count: usize,
) -> StressResult<Status> {
    if let SourceKind::Plan(plan) = source.kind() {
        print(&(reading(&problem.name, plan.constraints) + &text::unbounded(plan)))?;
    }
    let inputs = source::examples(source, wanted, count)?;
    for (number, input) in (1..).zip(&inputs) {
        print(&text::shown(number, input))?;
    }
    if inputs.is_empty() && count > 0 {
        return Err(StressError::Error(UsageError::NoValidInput(problem.name.clone()).into()));
    }
    Ok(Status::Success)
}

/// What is said and saved after a search.
struct Ending<'e> {
    builder: &'e Builder,
    problem: &'e Problem,
    options: &'e Options,
    stress: Stress<'e>,
    checks: basis::Checks<'e>,
    saves_any: bool,
}

impl Ending<'_> {
    fn passed(&self, summary: &Summary, wanted: &Wanted) -> Result<Status> {
        let Ending { problem, stress, .. } = self;
        let faults = text::generator_faults("error", summary);
        if summary.passed == 0 {
            if !faults.is_empty() {
                eprint(&faults);
                return Ok(Status::Error);
            }
            let name = problem.name.clone();
            let cause = if summary.discarded > 0 {
                UsageError::AllDiscarded(summary.discarded)
            } else if matches!(stress.source.kind(), SourceKind::Programs(_)) {
                UsageError::NothingPrinted(name)
            } else {
                UsageError::NoValidInput(name)
            };
            return Err(cause.into());
        }
        let checks = self.checks;
        print(
            &(basis::passed(problem, summary, checks)
                + &text::passed(problem, summary, stress.source)),
        )?;
        eprint(&faults);
        // A size is mostly asked for to time it, and may well be beyond the reference.
        if checks != (None, None) && summary.checked == 0 && wanted.size.is_none() {
            return Err(UsageError::NoneChecked.into());
        }
        if let (Some(slowest), true) = (summary.slowest.as_ref(), self.saves_any) {
            print(&text::saved(
                problem,
                &problem.case_writer()?.save(&slowest.sample, None, STRESS_PREFIX)?,
            ))?;
        }
        Ok(if faults.is_empty() { Status::Success } else { Status::Error })
    }

    fn failed(&self, summary: &Summary, finding: Finding, repeat: &str) -> StressResult<Status> {
        let Ending { builder, problem, options, stress, .. } = *self;
        eprint(&text::generator_faults("warning", summary));
        print(&(basis::failed(summary, self.checks) + &text::found(&finding)))?;
        let finding = stress.simplify(finding)?;
        let outcome = &finding.outcome;
        print(
            &(text::failure(problem, outcome, finding.code())
                + text::state_note(&finding)
                + &text::doubts(problem, stress.source, &finding)
                + &text::origin(&finding.candidate)
                + repeat),
        )?;
        if !self.saves_any && finding.is_in_doubt() {
            let file =
                problem.workspace.keep_doubtful_input(&problem.name, &outcome.sample.input)?;
            print(&text::not_saved(&file))?;
            if has_search(problem, options) {
                print(&report::trace::hint_for_file(
                    &problem.name,
                    &file,
                    options.approach.as_deref(),
                ))?;
            }
            if options.approach.is_none() && options.command.is_none() {
                builder.note(problem, Read::folder(&problem.folder()));
                problem.workspace.record_doubt(&problem.name, &builder.snapshot(&problem.name))?;
            }
            return Ok(Status::Rejected);
        }
        let saved = problem.case_writer()?.save(&outcome.sample, None, STRESS_PREFIX)?;
        print(&text::saved(problem, &saved))?;
        explain(builder, &problem.name, options, saved.case(), outcome)?;
        Ok(Status::Rejected)
    }
}

/// There are none if the problem has a generator, which wins over them.
fn constraints_to_follow(problem: &Problem) -> Result<Option<Constraints>> {
    if problem.settings.has_generator || !problem.generator_files()?.is_empty() {
        return Ok(None);
    }
    let is_leetcode = problem.settings.kind.is_leetcode();
    let no_generator = UsageError::NoGenerator { name: problem.name.clone(), is_leetcode };
    Ok(Some(Constraints::load(problem)?.ok_or(no_generator)?))
}

/// The command line as it was given, with the seed if that was not.
fn to_repeat(context: &CommandContext, new_seed: Option<u64>) -> String {
    let mut words = context.words.clone();
    if let Some(seed) = new_seed {
        words.extend(["--seed".into(), seed.to_string().into()]);
    }
    if let Some(program) = &context.program {
        words.extend([OsString::from("--")].into_iter().chain(program.clone()));
    }
    text::to_repeat(&words)
}
