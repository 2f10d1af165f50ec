//! `judge redo`: a fresh start, with the old solution kept as an approach.

use super::context::{sync_manifest, CommandContext};
use crate::error::{Result, Status, UsageError};
use crate::import::stub;
use crate::judging::Options;
use crate::report::{changes, print};
use crate::workspace::State;
use std::time::SystemTime;

pub fn run(context: CommandContext) -> Result<Status> {
    let mut options = Options::default();
    let problem = context.only_solution(&mut options)?;
    if options.approach.is_some() {
        return Err(UsageError::Conflict("a path to an approach", "redo").into());
    }
    if problem.workspace.state(&problem.name) == State::NotStarted {
        return Err(UsageError::NotStarted(problem.name).into());
    }
    let days = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() / (24 * 60 * 60));
    let approach =
        problem.restart(&format!("solved_{}", date(days)), &stub::fresh_start(&problem)?)?;
    sync_manifest(&problem.workspace, std::slice::from_ref(&problem.name))?;
    print(&changes::restarted(&problem.name, approach.as_deref()))?;
    Ok(Status::Success)
}

/// The date that lies this many days after 1970-01-01.
fn date(mut days: u64) -> String {
    let (mut year, mut month) = (1970, 1);
    loop {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let length = match month {
            2 => 28 + u64::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if days < length {
            return format!("{year}_{month:02}_{:02}", days + 1);
        }
        days -= length;
        year += month / 12;
        month = month % 12 + 1;
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn dates_follow_the_calendar() {
        assert_eq!(
            [0, 11_016, 20_453].map(super::date),
            ["1970_01_01", "2000_02_29", "2025_12_31"]
        );
    }
}
