//! A failure that is more likely the fault of a case's file than of the solution.

use super::{Code, Inconclusive, Outcome, Side, Tester, Verdict};
use crate::compare::text_defect;
use crate::error::Result;
use crate::programs::Undecided;

pub fn defect_of_case(tester: &Tester, outcome: &Outcome) -> Result<Option<Inconclusive>> {
    let Outcome { verdict, sample, .. } = outcome;
    let is_unreadable = matches!(
        verdict,
        Verdict::Unjudged(
            Inconclusive::Unreadable(..) | Inconclusive::Helper(Undecided::RejectsExpected(..))
        )
    );
    if verdict.code().passes() || verdict.code() == Code::Unjudged && !is_unreadable {
        return Ok(None);
    }
    // Only a comparison can fail through the expected output.
    let is_compared = is_unreadable || verdict.code() == Code::WrongAnswer;
    let mut mended = sample.clone();
    let mut suspicion = None;
    let sides =
        [(Side::Input, Some(&mut mended.input)), (Side::Expected, mended.expected.as_mut())];
    for (side, text) in sides {
        let Some(text) = text else { continue };
        let is_in_play = side == Side::Input || is_compared;
        if let (true, Some(defect)) = (is_in_play, text_defect::encoding(text)) {
            return Ok(Some(Inconclusive::Suspect(side, defect)));
        }
        if let Some((defect, plain)) = text_defect::typography(text) {
            *text = plain;
            suspicion = suspicion.or(is_in_play.then_some(Inconclusive::Suspect(side, defect)));
        }
    }
    // The character may be meant. It is only the cause if the verdict changes without it.
    let is_cause =
        suspicion.is_some() && tester.judge_as_written(mended)?.verdict.code() != verdict.code();
    Ok(if is_cause { suspicion } else { None })
}
