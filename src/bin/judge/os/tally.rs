//! A [`RunState`] from what Windows and macOS tell of each live process.

use super::RunState;
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// CPU time may advance in steps of 16 ms, so a process that has had some this lately is awake.
const LATELY: Duration = Duration::from_millis(50);

pub struct Measurement {
    pub id: u32,
    pub cpu: Duration,
    pub resident_bytes: u64,
    /// Whether a thread of it runs, or waits for its turn.
    pub is_runnable: bool,
}

/// The time that so many ticks of a clock take. A clock whose rate is 0 is not known, and gives none.
pub fn duration_of(ticks: u64, ticks_per_second: u64) -> Duration {
    let nanoseconds = u128::from(ticks) * Duration::from_secs(1).as_nanos();
    Duration::from_nanos(nanoseconds.checked_div(ticks_per_second.into()).unwrap_or(0) as u64)
}

#[derive(Default)]
pub struct Tally {
    /// A process that has ended keeps its last reading here.
    solution: HashMap<u32, Duration>,
    interactor: HashMap<u32, Duration>,
    last_work: Option<Instant>,
}

impl Tally {
    pub fn add(
        &mut self,
        solution: &[Measurement],
        interactor: &[Measurement],
        now: Instant,
    ) -> RunState {
        for (times, readings) in
            [(&mut self.solution, solution), (&mut self.interactor, interactor)]
        {
            for reading in readings {
                let time = times.entry(reading.id).or_default();
                if reading.is_runnable || reading.cpu > *time {
                    self.last_work = Some(now);
                }
                *time = reading.cpu.max(*time);
            }
        }
        RunState {
            cpu: self.solution.values().sum(),
            resident_bytes: solution.iter().map(|reading| reading.resident_bytes).sum(),
            is_awake: self.last_work.is_some_and(|last| now - last < LATELY),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reading(id: u32, milliseconds: u64) -> Measurement {
        Measurement {
            id,
            cpu: Duration::from_millis(milliseconds),
            resident_bytes: 5,
            is_runnable: false,
        }
    }

    #[test]
    fn ticks_count_at_the_rate_of_their_clock() {
        let (apple_silicon, intel) = (24_000_000, 1_000_000_000);
        assert_eq!(duration_of(60_000_000, apple_silicon), Duration::from_millis(2500));
        assert_eq!(duration_of(3600 * intel, intel), Duration::from_secs(3600));
    }

    #[test]
    fn an_ended_child_still_counts_and_an_interactor_never_does() {
        let (mut tally, now) = (Tally::default(), Instant::now());
        let first = tally.add(&[reading(1, 10), reading(2, 30)], &[reading(3, 500)], now);
        assert_eq!((first.cpu.as_millis(), first.resident_bytes), (40, 10));
        let second = tally.add(&[reading(1, 20)], &[], now);
        assert_eq!((second.cpu.as_millis(), second.resident_bytes), (50, 5));
    }

    #[test]
    fn a_run_sleeps_only_while_nothing_works_or_waits_for_its_turn() {
        let (mut tally, start) = (Tally::default(), Instant::now());
        let mut is_awake = |solution, interactor, milliseconds| {
            tally
                .add(&[solution], &[interactor], start + Duration::from_millis(milliseconds))
                .is_awake
        };
        assert!(is_awake(reading(1, 16), reading(2, 0), 0));
        assert!(is_awake(reading(1, 16), reading(2, 0), 10));
        assert!(!is_awake(reading(1, 16), reading(2, 0), 100));
        assert!(is_awake(reading(1, 16), reading(2, 16), 200));
        assert!(is_awake(Measurement { is_runnable: true, ..reading(1, 16) }, reading(2, 16), 300));
    }
}
