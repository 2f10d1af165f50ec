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
    pub calls: CallCount,
}

/// The calls of its recursive functions, or the steps that it has marked.
pub enum CallCount {
    Counted(u64),
    TooMany,
    NoSearch,
    /// It cannot be traced, or it crashes.
    Unknown,
}

impl CallCount {
    fn number(&self) -> Option<u64> {
        match *self {
            CallCount::Counted(calls @ 1..) => Some(calls),
            _ => None,
        }
    }
}

/// A search with so many times the calls of another is not level with it.
const FAR_APART: f64 = 2.0;

/// Times are within the noise if they differ by less than this share, and this many seconds a case.
const NOISE_SHARE: f64 = 0.2;
const NOISE_SECONDS: f64 = 0.002;

pub fn approaches(rows: &[(String, Result<ApproachResult>)], cases: usize) -> String {
    let results = rows.iter().filter_map(|(_, row)| row.as_ref().ok());
    let complete: Vec<_> = results.filter(|row| row.failure.is_none()).collect();
    let fastest = complete.iter().map(|row| row.cost.cpu.as_secs_f64()).min_by(f64::total_cmp);
    let noise =
        fastest.map_or(0.0, |time| time * (1.0 + NOISE_SHARE) + NOISE_SECONDS * cases as f64);
    let tied: Vec<_> = complete.iter().filter(|row| row.cost.cpu.as_secs_f64() <= noise).collect();
    // Where the clock cannot tell searches apart, their calls may.
    let fewest_calls = tied.iter().filter_map(|row| row.calls.number()).min();
    let more_calls = |calls: &CallCount| {
        let ratio = calls.number()? as f64 / fewest_calls? as f64;
        (ratio >= FAR_APART).then_some(ratio)
    };
    let level = tied.iter().filter(|row| more_calls(&row.calls).is_none()).count();
    let speed = |ApproachResult { failure, cost, calls, .. }: &ApproachResult| {
        let time = cost.cpu.as_secs_f64();
        match (failure, fastest.map(|fastest| time / fastest)) {
            (Some((Code::TimeLimit, case)), Some(ratio)) if ratio > 1.0 => {
                format!("over {ratio:.0} times as long; stopped at case {}", clip(case, 0))
            }
            (Some((_, case)), _) => format!("fails case {}", clip(case, 0)),
            (None, Some(ratio)) if time > noise => format!("{ratio:.1} times as long"),
            (None, _) => match more_calls(calls) {
                Some(ratio) => format!("{ratio:.1} times the calls"),
                None if level > 1 => "level, within the noise".into(),
                None if tied.len() > 1 => "the fewest calls".into(),
                None => "the fastest".into(),
            },
        }
    };
    let width = rows
        .iter()
        .map(|(name, _)| escape_controls(name).chars().count())
        .fold("approach".len(), usize::max);
    let mut table = format!(
        "{:width$}  verdict  accepted      time     memory         calls  speed\n",
        "approach"
    );
    let mut errors: Vec<&Error> = Vec::new();
    for (name, row) in rows {
        let rest = match row {
            Ok(result) => format!("{}  {}", describe_result(result, cases), speed(result)),
            Err(error) => {
                errors.push(error);
                if error.status() == Status::Error { "??" } else { "CE" }.into()
            }
        };
        table += &format!("{:width$}  {rest}\n", escape_controls(name));
    }
    table +=
        "\nTime and calls are sums over the cases that were run. An approach stops at its first TLE.\n";
    if rows
        .iter()
        .any(|(_, row)| row.as_ref().is_ok_and(|row| matches!(row.calls, CallCount::TooMany)))
    {
        table += "\"too many\" means that counting the calls would take too long; choose a smaller case with --case.\n";
    }
    table
        + &errors
            .into_iter()
            .map(|error| format!("\n{}", error::whole(error)))
            .collect::<Vec<_>>()
            .concat()
}

fn describe_result(
    ApproachResult { accepted, failure, cost, calls }: &ApproachResult,
    cases: usize,
) -> String {
    let calls = match calls {
        CallCount::Counted(calls) => calls.to_string(),
        CallCount::TooMany => "too many".into(),
        CallCount::NoSearch => "-".into(),
        CallCount::Unknown => "?".into(),
    };
    let code = outcome::code(failure.as_ref().map_or(Code::Accepted, |(code, _)| *code));
    format!("{code:7}  {:>8}  {}  {calls:>12}", format!("{accepted}/{cases}"), outcome::cost(*cost))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    fn table(milliseconds: [u64; 2]) -> String {
        table_with_calls(milliseconds.map(|time| (time, CallCount::NoSearch)))
    }

    fn table_with_calls(rows: [(u64, CallCount); 2]) -> String {
        let row = |(time, calls)| {
            let cost = Cost { cpu: Duration::from_millis(time), peak_bytes: None };
            (String::new(), Ok(ApproachResult { accepted: 1, failure: None, cost, calls }))
        };
        approaches(&rows.map(row), 1)
    }

    #[test]
    fn searches_whose_calls_are_far_apart_are_not_level() {
        let table = |calls| {
            table_with_calls([(1, CallCount::Counted(calls)), (2, CallCount::Counted(100))])
        };
        let apart = table(7300);
        assert!(apart.contains("73.0 times the calls") && apart.contains("the fewest calls"));
        assert!(!apart.contains("level"), "{apart}");
        assert_eq!(table(150).matches("level").count(), 2);
    }

    #[test]
    fn no_approach_is_the_fastest_within_the_noise() {
        for times in [[1, 3], [100, 115]] {
            assert!(
                table(times).matches("within the noise").count() == 2
                    && !table(times).contains("fastest")
            );
        }
        assert!(
            table([100, 150]).contains("the fastest")
                && table([100, 150]).contains("1.5 times as long")
        );
    }
}
