//! Why a case has no verdict, through no fault of the solution.

use super::outcome::{describe_helper_failure, role_name, Files};
use super::screen::{block, escape_controls, Cut};
use super::{count, error};
use crate::compare::{Incomparable, TextDefect};
use crate::judging::{Inconclusive, Side};
use crate::programs::Undecided;

const NO_EXPECTED: &str =
    "this case has no .out file, and the problem has no checker that can do without one";

pub fn describe(reason: &Inconclusive, files: &Files) -> String {
    let file = |side: &Side| if *side == Side::Input { &files.input } else { &files.expected };
    let reason = match reason {
        Inconclusive::Helper(reason) => return describe_undecided(reason, files),
        Inconclusive::Incomparable(reason) => describe_incomparable(reason, files),
        Inconclusive::NoExpected => NO_EXPECTED.into(),
        Inconclusive::Reference(fault) => format!("there is no .out file, and {}", error::message(fault)),
        Inconclusive::UncheckedLog(log) => {
            return block("the interactor's log", log, Cut::Head)
                + "    the log is not the expected output; if it may differ, add a checker to judge it\n"
        }
        Inconclusive::Unreadable(side, error) => {
            format!("the case is at fault: {}:{}: {}", file(side), error.line, escape_controls(&error.message))
        }
        Inconclusive::Suspect(side, TextDefect::NotUtf8 { line }) => {
            format!("the likely cause is {}:{line}, which is not UTF-8; save it as UTF-8", file(side))
        }
        Inconclusive::Suspect(side, TextDefect::Typography { line, character }) => format!(
            "the likely cause is {}:{line}, which has the character `{}` (U+{:04X}), perhaps from a web page; type that line again",
            file(side),
            escape_controls(&character.to_string()),
            u32::from(*character)
        ),
        Inconclusive::SeveralForChecker => format!("{} holds several cases, and a checker takes one; give each its own file", files.input),
    };
    format!("    {reason}\n")
}

fn describe_undecided(reason: &Undecided, files: &Files) -> String {
    let (title, said) = match reason {
        Undecided::NoExpected => return format!("    {NO_EXPECTED}\n"),
        Undecided::NeedsReference => {
            return format!(
                "    the checker needs an expected output; save a right solution as problems/{}/reference.rs, .py or .cpp\n",
                files.problem
            )
        }
        Undecided::Failure(failure) => return format!("    {}", describe_helper_failure(failure)),
        Undecided::SeveralPasses => {
            return "    the validator asks to run the solution again, but only one pass is supported\n".into()
        }
        Undecided::RejectsExpected(role, said) => {
            let role = role_name(*role);
            (format!("the {role} or {} is at fault, as the {role} rejects that too", files.expected), said)
        }
        Undecided::Score(role, said) => (format!("the {} gives a score, and no verdict", role_name(*role)), said),
        Undecided::RejectsUnseen(role, said) => {
            let role = role_name(*role);
            (format!("the {role} or the case is at fault, as the {role} fails before it has seen an answer"), said)
        }
    };
    block(&title, said, Cut::Head)
}

fn describe_incomparable(reason: &Incomparable, files: &Files) -> String {
    match reason {
        Incomparable::CaseCount { inputs, expected } => format!(
            "the case is at fault: {} holds {}, but {} holds {}",
            files.input,
            count(*inputs, "case"),
            files.expected,
            count(*expected, "result")
        ),
        Incomparable::NoChanged(name) => format!(
            "the driver in problems/{}/main.rs does not show `{}`, so that argument cannot be checked; make the problem again with `cargo judge new`",
            files.problem,
            escape_controls(name)
        ),
        Incomparable::NoElements(name) => format!(
            "the count is right, but {} lacks the elements, which the site judges too; write it as `2, {} = [1,2]`",
            files.expected,
            escape_controls(name)
        ),
        Incomparable::TooManyPairings => "too many numbers are within the tolerance of each other to compare them in any order; use a checker".into(),
    }
}
