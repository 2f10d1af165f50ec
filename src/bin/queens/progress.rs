//! A line on the terminal for work that lasts over a second.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const FIRST_AFTER: Duration = Duration::from_secs(1);
const THEN_EVERY: Duration = Duration::from_millis(200);

/// Clears its line when dropped.
pub struct Progress {
    started: Instant,
    is_visible: bool,
    drawn: Mutex<Option<Instant>>,
}

impl Progress {
    pub fn new() -> Self {
        Progress {
            started: Instant::now(),
            is_visible: io::stderr().is_terminal(),
            drawn: Mutex::new(None),
        }
    }

    pub fn is_visible(&self) -> bool {
        self.is_visible
    }

    /// `share` of the work is done, from 0 to 1.
    pub fn report(&self, share: f64) {
        let elapsed = self.started.elapsed();
        let Ok(mut drawn) = self.drawn.try_lock() else { return };
        if self.is_visible
            && elapsed >= FIRST_AFTER
            && !drawn.is_some_and(|drawn| drawn.elapsed() < THEN_EVERY)
        {
            *drawn = Some(Instant::now());
            draw(&describe(share, elapsed.as_secs_f64()));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.drawn.get_mut().is_ok_and(|drawn| drawn.is_some()) {
            draw("");
        }
    }
}

fn draw(line: &str) {
    let _ = io::stderr().write_all(format!("\r{line:50}\r").as_bytes());
}

fn describe(share: f64, seconds: f64) -> String {
    if share >= 1.0 {
        return "almost done".into();
    }
    let left = seconds * (1.0 - share) / share;
    let left = match left {
        _ if left < 100.0 => format!("{:.0} s", left.ceil()),
        _ if left < 6000.0 => format!("{:.0} min", left / 60.0),
        _ => format!("{:.1} h", left / 3600.0),
    };
    format!("{:4.1}% done, about {left} left", (share * 1000.0).floor() / 10.0)
}

#[cfg(test)]
mod tests {
    use super::describe;
    use pretty_assertions::assert_eq;

    #[test]
    fn time_left_follows_the_pace_so_far() {
        assert_eq!(describe(0.25, 2.0), "25.0% done, about 6 s left");
        assert_eq!(describe(0.5, 600.0), "50.0% done, about 10 min left");
        assert_eq!(describe(0.1, 3600.0), "10.0% done, about 9.0 h left");
        assert_eq!(describe(1.02, 9.0), "almost done");
    }
}
