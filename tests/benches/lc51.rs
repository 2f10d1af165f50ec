//! `solve_n_queens(9)` against cloning its result, which makes the same allocations.

use crate::fixtures::{assert_all_solutions, columns_of};
use crate::measure::median;
use std::hint::black_box;
use std::time::Instant;

struct Solution;
include!("../../problems/lc51/solution.rs");

type Boards = Vec<Vec<String>>;

pub fn bench(rounds: usize) {
    let boards = Solution::solve_n_queens(9);
    assert_all_solutions(9, &boards.iter().map(|board| columns_of(board)).collect::<Vec<_>>());
    let contestants: [&dyn Fn() -> Boards; 2] =
        [&|| Solution::solve_n_queens(black_box(9)), &|| black_box(&boards).clone()];
    println!("lc51 at n = 9, in this process:");
    // What the allocator has just been through matters more than the search does.
    for (keep, regime) in
        [(false, "each result freed before the next"), (true, "results kept, so memory is new")]
    {
        let mut times = [Vec::new(), Vec::new()];
        let mut kept = Vec::new();
        for _ in 0..if keep { 200 } else { 300 * rounds } {
            for (make, times) in contestants.iter().zip(&mut times) {
                let started = Instant::now();
                let result = black_box(make());
                times.push(started.elapsed().as_secs_f64() * 1e6);
                assert!(result == boards);
                kept.extend(keep.then_some(result));
            }
        }
        let [solve, clone] = times.map(median);
        println!(
            "  {regime}: {solve:.0} µs against {clone:.0} µs to clone, {:.2}x as long",
            solve / clone
        );
    }
}
