//! Whether an expected answer can be relied on. A difference is WA only where it can.
//!
//! | the expected answer is | a difference is |
//! |---|---|
//! | a case that the user or the course wrote, or a sample whose end is certain | WA |
//! | from a reference that has passed a stored answer, or that `--against` names | WA |
//! | from a reference that has passed none, was imported, or trips a check on this input | `??` |
//! | a pasted sample, and the outputs differ only in lines that may not belong to it | `??` |
//! | one of several right ones, with no checker | `??` |
//! | a case that another case, the reference or the constraints contradict | `??`, and so is agreement |
//!
//! Every command asks [`doubt`], and nothing else decides this.

use super::{Assessor, Code, Contradiction, Doubt, Oracle, Outcome};
use crate::compare::Advice;
use crate::error::Result;
use crate::programs::Provenance;
use std::path::Path;

/// Where an expected answer is from.
pub enum Origin<'a, 'o> {
    /// A case's file. An input with no expected answer counts as this too.
    Written,
    /// A sample whose output is some first lines of this file.
    Pasted(&'a Path),
    Contradicted(Contradiction),
    Reference(&'a Oracle<'o>),
}

/// Why an outcome may not be the solution's own doing, if there is a reason.
pub fn doubt(origin: Origin, outcome: &Outcome, assessor: &Assessor) -> Result<Option<Doubt>> {
    let code = outcome.verdict.code();
    let is_compared = matches!(code, Code::Accepted | Code::WrongAnswer);
    Ok(match origin {
        // An input that is not valid explains a crash too.
        Origin::Contradicted(contradiction) if is_compared || contradiction.is_about_input() => {
            Some(Doubt::Contradicted(contradiction))
        }
        _ if code != Code::WrongAnswer => None,
        Origin::Pasted(file)
            if assessor.may_be_pasted_output(file, &outcome.sample.input, &outcome.answer)? =>
        {
            Some(Doubt::OpenEnd(assessor.problem.workspace.relative(file)))
        }
        _ if outcome.verdict.advice() == Some(Advice::Checker) => Some(Doubt::SeveralAnswers),
        Origin::Written | Origin::Pasted(_) | Origin::Contradicted(_) => None,
        Origin::Reference(oracle) => doubt_of_reference(oracle, outcome, assessor),
    })
}

fn doubt_of_reference(oracle: &Oracle, outcome: &Outcome, assessor: &Assessor) -> Option<Doubt> {
    // A checker that rejects an answer with no expected one has not asked the reference.
    outcome.sample.expected.as_ref()?;
    if outcome.verdict.advice() == Some(Advice::Settings) {
        return Some(Doubt::Setting);
    }
    let name = oracle.reference.name.clone();
    let trial = match oracle.trial(assessor) {
        Ok(trial) => trial,
        Err(refusal) => return Some(Doubt::Distrusted(refusal)),
    };
    if let Some(crash) = oracle.crash_in(trial) {
        return Some(Doubt::Distrusted(crash));
    }
    if let Some(check) = oracle.failed_check(&outcome.sample.input) {
        return Some(Doubt::FailsCheck(name, check));
    }
    match oracle.reference.provenance {
        Provenance::Imported => Some(Doubt::Imported(name)),
        Provenance::Own if trial.proof.is_none() => Some(Doubt::Unproven(name)),
        Provenance::Own | Provenance::Vouched => None,
    }
}
