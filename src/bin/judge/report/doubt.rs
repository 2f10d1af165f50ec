//! Why an expected answer cannot be relied on, and the step that settles it.

use super::error;
use super::outcome::Files;
use super::screen::{block, clip, escape_controls, Cut};
use crate::judging::{BrokenLine, Contradiction, Doubt, FailedCheck};

/// The indented lines under a `??`.
pub fn describe(doubt: &Doubt, files: &Files) -> String {
    let Files { problem, expected, .. } = files;
    let text = match doubt {
        Doubt::SeveralAnswers => "Both answers may be right, as the page allows several answers.\n\
            Only a checker can tell: see docs/judge.md."
            .into(),
        Doubt::Setting => {
            "Both answers may be right, as that setting would accept this one.".into()
        }
        Doubt::OpenEnd(pasted) => format!(
            "The answers differ only in their last lines. A pasted page does not show where an output\n\
             ends and its explanation starts. Look at the page, correct {expected} if need be,\n\
             and delete {}.",
            escape_controls(pasted)
        ),
        Doubt::Unproven(name) => format!(
            "The reference {} may be the wrong one, as it has matched no stored answer.\n\
             Paste a sample from the page into `cargo judge add {problem}`.",
            escape_controls(name)
        ),
        Doubt::Imported(name) => {
            let step = match &files.missing_answer {
                Some(file) => {
                    format!("Work this input out by hand, and save its answer as {file}.")
                }
                None => "Work this input out by hand to see which answer is right.".into(),
            };
            let name = escape_controls(name);
            format!("Your answer differs from that of {name}, which is imported, and is usually right.\n{step}")
        }
        Doubt::FailsCheck(name, FailedCheck { place, message, .. }) => {
            let place = place.as_ref().map_or(String::new(), |place| error::place(place) + ": ");
            let (name, message) = (escape_controls(name), clip(message, 0));
            format!("The reference may be the wrong one here: {place}{message}\nCorrect the reference {name}, and run this again.")
        }
        Doubt::Distrusted(cause) => return format!("    {}\n", error::message(cause)),
        Doubt::Contradicted(contradiction) => return describe_contradiction(contradiction, files),
    };
    indented(&text)
}

fn describe_contradiction(contradiction: &Contradiction, files: &Files) -> String {
    let Files { input, expected, .. } = files;
    let deletion = format!("If that is right, delete {input} and any .out file beside it.");
    match contradiction {
        Contradiction::OtherAnswer(other) => indented(&format!(
            "{}.\nDelete the wrong one, and its input if that has no other answer.",
            error::two_answers(expected, other)
        )),
        Contradiction::Reference { name, answer } => {
            let name = escape_controls(name);
            block(&format!("the reference {name} now answers"), answer, Cut::Head)
                + &indented(&format!(
                    "`stress` saved this case with another answer. If the reference is right now, delete\n\
                     {expected}, and it will answer the case. Otherwise correct the reference."
                ))
        }
        Contradiction::Constraint(BrokenLine { place, text }) => indented(&format!(
            "`stress` saved this case, but its input now breaks {}: {}\n{deletion}",
            error::place(place),
            clip(text.trim(), 0)
        )),
        Contradiction::Assumption => indented(&format!(
            "`stress` saved this case, but an `assume!` now says that its input is not valid.\n{deletion}"
        )),
    }
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}
