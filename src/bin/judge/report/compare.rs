//! The table of `compare`.

use super::screen::{clip, escape_controls};
use super::{error, outcome};
use crate::error::{Error, Result, Status};
use crate::judging::Code;
use crate::run::Cost;

/// How one approach did on a problem's cases.
pub struct ApproachResult {
    pub accepted: usize,
    /// The first case that it failed.
    pub failure: Option<(Code, String)>,
    /// The time of all cases that it ran, and the memory of the largest.
    pub cost: Cost,
}

pub fn approaches(rows: &[(String, Result<ApproachResult>)], cases: usize) -> String {
    let complete =
        rows.iter().filter_map(|(_, row)| row.as_ref().ok().filter(|row| row.failure.is_none()));
    let fastest = complete.map(|row| row.cost.cpu.as_secs_f64()).min_by(f64::total_cmp);
    let width = rows
        .iter()
        .map(|(name, _)| escape_controls(name).chars().count())
        .fold("approach".len(), usize::max);
    let mut table =
        format!("{:width$}  verdict  accepted      time     memory  speed\n", "approach");
    let mut errors: Vec<&Error> = Vec::new();
    for (name, row) in rows {
        let rest = match row {
            Ok(summarize) => describe_result(summarize, cases, fastest),
            Err(error) => {
                errors.push(error);
                if error.status() == Status::Error { "??" } else { "CE" }.into()
            }
        };
        table += &format!("{:width$}  {rest}\n", escape_controls(name));
    }
    table +=
        "\nTime is the sum over the cases that were run. An approach stops at its first TLE.\n";
    table
        + &errors
            .into_iter()
            .map(|error| format!("\n{}", error::whole(error)))
            .collect::<Vec<_>>()
            .concat()
}

fn describe_result(
    ApproachResult { accepted, failure, cost }: &ApproachResult,
    cases: usize,
    fastest: Option<f64>,
) -> String {
    let ratio = fastest.map(|fastest| cost.cpu.as_secs_f64() / fastest);
    let speed = match (failure, ratio) {
        (Some((Code::TimeLimit, case)), Some(ratio)) if ratio > 1.0 => {
            format!("over {ratio:.0} times as long; stopped at case {}", clip(case, 0))
        }
        (Some((_, case)), _) => format!("fails case {}", clip(case, 0)),
        (None, Some(ratio)) if ratio > 1.0 => format!("{ratio:.1} times as long"),
        (None, _) => "the fastest".into(),
    };
    let code = outcome::code(failure.as_ref().map_or(Code::Accepted, |(code, _)| *code));
    format!("{code:7}  {:>8}  {}  {speed}", format!("{accepted}/{cases}"), outcome::cost(*cost))
}
