//! `judge stress`.

use super::context::{builder, CommandContext};
use super::test::explain;
use crate::constraints::{Constraints, Generator};
use crate::error::{Result, Status, UsageError};
use crate::import::Interface;
use crate::judging::{Code, Options, Plan, Stress, StressError, Tester};
use crate::report::{self, eprint, print, stress as text};
use crate::workspace::{Case, Problem, Read, SaveOutcome, CONSTRAINTS, STRESS_PREFIX};
use std::ffi::OsString;
use std::time::SystemTime;

const MAX_COUNT: u64 = 1_000_000_000;

pub fn run(mut context: CommandContext) -> Result<Status> {
    let mut options = context.options()?;
    let against = context.args.value("--against")?;
    let saves_any = context.args.flag("--save")?;
    let size = context.args.number("--size", 1..=MAX_COUNT as usize)?;
    let given_seed = context.args.number("--seed", 0..=u64::MAX)?;
    let runs = context.args.number("--runs", 1..=MAX_COUNT)?;
    let clock =
        || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| u64::from(time.subsec_micros()));
    let plan = Plan { seed: given_seed.unwrap_or_else(clock), runs, size };
    let repeat = to_repeat(&context, given_seed.is_none().then_some(plan.seed));
    let problem = context.only_solution(&mut options)?;
    let constraints =
        (!problem.settings.has_generator).then(|| read_constraints(&problem)).transpose()?;
    let generator = constraints.as_ref().map(Generator::new);
    let unbounded = generator.as_ref().map_or(Vec::new(), Generator::unbounded);
    let unread = constraints.as_ref().map_or(&[][..], |constraints| &constraints.unread);
    let builder = builder(&problem.workspace)?;
    let stress = Stress::new(&builder, &problem, &options, against.as_deref(), generator)?;

    let planned = stress.planned_runs(&plan);
    print(&text::heading(&problem.name, constraints.is_none().then_some(planned), plan.seed))?;
    let searched = stress.search(&plan, &|done| report::progress(Some((done, planned))));
    report::progress(None);
    let (summary, finding) = match searched {
        Ok(searched) => searched,
        Err(StressError::Error(error)) => return Err(error),
        Err(StressError::Helper(failure, input)) => {
            eprint(
                &(text::helper_failure(&failure, input.as_deref())
                    + &text::doubts(&problem, unread)
                    + &repeat),
            );
            return Ok(Status::Error);
        }
        Err(StressError::Unjudged(outcome)) => {
            eprint(&(text::failure(&problem, &outcome) + &repeat));
            return Ok(Status::Error);
        }
    };
    let Some(finding) = finding else {
        if summary.runs == 0 {
            return Err(UsageError::NoValidInput(problem.name.clone()).into());
        }
        print(&text::passed(&problem, &summary, stress.checks_answers(), constraints.is_some()))?;
        print(&text::gaps(&problem, unread, &unbounded))?;
        return Ok(Status::Success);
    };

    print(&text::found(&finding, constraints.is_some()))?;
    let finding = stress.shrink(finding);
    let outcome = &finding.outcome;
    print(&(text::failure(&problem, outcome) + text::state_note(&finding) + &repeat))?;
    // An answer that does not fit its type is one that the site would never ask for.
    let reference_check = match against
        .filter(|_| outcome.verdict.code() == Code::WrongAnswer && constraints.is_some())
    {
        Some(approach) => {
            let options = Options { approach: Some(approach), command: None, ..options.clone() };
            Tester::with_checks(&builder, &problem, &options)?
                .failed_check(&outcome.sample.input)?
        }
        None => None,
    };
    print(&(text::doubts(&problem, unread) + &text::reference_check(reference_check.as_ref())))?;
    if !saves_any && (!unread.is_empty() || reference_check.is_some()) {
        print(text::not_saved())?;
        if options == Options::default() {
            builder.note(&problem, Read::folder(&problem.folder()));
            problem.workspace.record_doubt(&problem.name, &builder.snapshot(&problem.name))?;
        }
        return Ok(Status::Rejected);
    }
    let saved = problem.case_writer()?.save(&outcome.sample, None, STRESS_PREFIX)?;
    print(&text::saved(&problem, &saved))?;
    let (SaveOutcome::Added(case) | SaveOutcome::Existing(case) | SaveOutcome::Completed(case)) =
        saved;
    explain(&builder, &problem.name, &options, &case, outcome)?;
    Ok(Status::Rejected)
}

fn read_constraints(problem: &Problem) -> Result<Constraints> {
    let path = problem.folder().join(CONSTRAINTS);
    let is_leetcode = problem.settings.kind.is_leetcode();
    let no_generator = |takes_constraints| UsageError::NoGenerator {
        name: problem.name.clone(),
        takes_constraints,
    };
    if !is_leetcode || !path.exists() {
        return Err(no_generator(is_leetcode).into());
    }
    let text = crate::import::read(&path.to_string_lossy())?;
    let interface = Interface::load(problem)?;
    // What `stress` found under other constraints says nothing about these.
    let mut cases = problem.cases()?.all;
    cases.retain(|case| !case.name.starts_with(STRESS_PREFIX));
    let samples = cases.iter().map(Case::read).collect::<Result<Vec<_>>>()?;
    Ok(Constraints::read(&text, &interface, &samples).ok_or(no_generator(false))?)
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
