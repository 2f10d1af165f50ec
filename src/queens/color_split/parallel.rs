//! The same sum on several threads. Judges time one thread, so no submission needs this file.

use super::halves::Mate;
use super::join::Join;
use super::kernel::{Kernel, Portable};
use super::symmetry::{Split, SCALE};
use super::{mates_of, rounds};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The number of ways to place `n` queens. `progress` hears, from any of the threads, what share of
/// the work is done.
///
/// # Panics
///
/// If `n` is over [`MAX_N`](super::MAX_N).
pub fn count(n: usize, threads: NonZeroUsize, progress: impl Fn(f64) + Sync) -> u64 {
    if n == 0 {
        return super::count(n);
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = super::avx2::Avx2::detect() {
        return count_with(kernel, n, rounds(n), threads, &progress);
    }
    count_with(Portable, n, rounds(n), threads, &progress)
}

fn count_with(
    kernel: impl Kernel,
    n: usize,
    rounds: usize,
    threads: NonZeroUsize,
    progress: &(dyn Fn(f64) + Sync),
) -> u64 {
    let splits = Split::all(n);
    let leads_of =
        |split: usize| (0..splits[split].lead_columns.sets.len()).map(move |lead| (split, lead));
    // Leads differ greatly in cost. Dealt out by the golden ratio, any stretch of them is a fair
    // sample of the whole, so the share of leads done is the share of time spent.
    const GOLDEN_SHARE_OF_U32: u32 = 0x9e37_79b9;
    let mut leads: Vec<_> = (0u32..).zip((0..splits.len()).flat_map(leads_of)).collect();
    leads.sort_by_key(|(i, _)| i.wrapping_mul(GOLDEN_SHARE_OF_U32));

    let done = AtomicUsize::new(0);
    let mut boards = 0;
    for round in 0..rounds {
        let build = |split| {
            let numbers: Vec<_> = mates_of(split, round, rounds).collect();
            map(&numbers, threads, |&number| Mate::new(split, number))
        };
        let mates: Vec<_> = splits.iter().map(build).collect();
        let sums = map(&leads, threads, |&(_, (split, lead))| {
            let mut join = Join::new(kernel);
            join.add(&splits[split], lead, &mates[split]);
            let finished = done.fetch_add(1, Relaxed) + 1;
            progress(finished as f64 / (leads.len() * rounds) as f64);
            join.sum.boards
        });
        boards += sums.iter().sum::<u64>();
    }
    boards / SCALE
}

/// The result of `work` on every task, in order.
fn map<T: Sync, R: Send>(
    tasks: &[T],
    threads: NonZeroUsize,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let take = || Some(next.fetch_add(1, Relaxed)).filter(|&i| i < tasks.len());
        std::iter::from_fn(take).map(|i| (i, work(&tasks[i]))).collect::<Vec<_>>()
    };
    let mut results = std::thread::scope(|scope| {
        // A thread that cannot start leaves its share to the others.
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, worker).ok();
        let helpers: Vec<_> = (1..threads.get().min(tasks.len())).filter_map(spawn).collect();
        let mut results = worker();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(i, _)| i);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::bitmask;

    /// Only boards above 20 need several rounds, but any board may have them.
    #[test]
    fn rounds_change_nothing() {
        let threads = NonZeroUsize::new(2).unwrap();
        for (n, rounds) in [(9, 3), (10, 9), (11, 81)] {
            assert_eq!(count_with(Portable, n, rounds, threads, &|_| {}), bitmask::count(n));
        }
    }
}
