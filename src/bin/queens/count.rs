//! `queens count`.

use crate::ladder::{Approach, Tally};
use crate::progress::Progress;
use practice::queens::{color_split::parallel, unique};
use std::num::NonZeroUsize;

pub fn count(
    n: usize,
    approach: Approach,
    threads: Option<NonZeroUsize>,
    only_unique: bool,
) -> u64 {
    let progress = Progress::new();
    let total = if approach == Approach::ColorSplit {
        let threads =
            threads.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        parallel::count(n, threads, |share| progress.report(share))
    } else if progress.is_visible() && n >= 8 {
        let expected = expected_steps(n, approach);
        let mut tally = Tally::new(|steps| progress.report(steps as f64 / expected));
        approach.search(n, &mut tally);
        tally.solutions
    } else {
        approach.count(n)
    };
    if only_unique {
        unique::count(n, total)
    } else {
        total
    }
}

/// Extrapolates from three smaller boards, as the growth from size to size itself grows steadily.
/// Sizes two apart, because mirroring saves less on odd boards.
fn expected_steps(n: usize, approach: Approach) -> f64 {
    let [near, middle, far] = [2, 4, 6].map(|less| approach.steps(n - less) as f64);
    let growth = near / middle;
    let earlier_growth = middle / far;
    near * (2.0 * growth - earlier_growth)
}
