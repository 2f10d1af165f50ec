//! The README's first command, which no test of a paste would cover.

use crate::fixtures::COUNTS;
use crate::process::{has_problem, run, ROOT};
use pretty_assertions::assert_eq;
use std::process::Command;

#[test]
fn the_real_binary_counts_eight_queens() {
    if !has_problem("boj9663") {
        return;
    }
    let input = std::fs::read(format!("{ROOT}/inputs/8.txt")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    // The test profile has the library built already.
    cargo.current_dir(ROOT).args(["run", "--quiet", "--profile", "test", "--bin", "boj9663"]);
    let finished = run(&mut cargo, input);
    assert_eq!(finished.stdout, format!("{}\n", COUNTS[8]), "{}", finished.stderr);
}
