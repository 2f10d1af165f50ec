//! What stays on this machine. Only `solution.rs` goes to the judge.

mod solution;

use practice::local::{Problem, Rng};

// Seconds and megabytes. docs/judge.md has the other settings, such as `.any_order()`.
const PROBLEM: Problem = Problem::leetcode().limits(2.0, 256).generator(generate);

practice::driver! {
    uses Solution;
    |board: Vec<Vec<char>>| {
        Solution::solve_sudoku(&mut board);
        board
    }
}

fn main() -> std::process::ExitCode {
    PROBLEM.run(solution::driver::solve)
}

/// Empties up to `size` squares of a full board. Each can be told from the digits around it, so that
/// the board keeps its one solution.
fn generate(rng: &mut Rng, size: usize) -> String {
    let digits = rng.permutation(9);
    // Each row is the one above it, moved along by a box.
    let digit_at = |square: usize| digits[(square / 9 * 3 + square / 27 + square) % 9] + 1;
    let mut board: Vec<_> = (0..81).map(|square| Some(digit_at(square))).collect();
    for square in rng.permutation(81).into_iter().take(size) {
        let is_seen =
            |digit| (0..81).any(|other| sees(square, other) && board[other] == Some(digit));
        if (1..=9).filter(|&digit| is_seen(digit)).count() == 8 {
            board[square] = None;
        }
    }
    let text = |square: &Option<usize>| square.map_or(".".into(), |digit| digit.to_string());
    let rows: Vec<Vec<String>> =
        board.chunks(9).map(|row| row.iter().map(text).collect()).collect();
    format!("board = {rows:?}")
}

/// Whether two different squares share a row, a column or a box.
fn sees(one: usize, other: usize) -> bool {
    let places = |square: usize| [square / 9, square % 9, square / 27 * 3 + square % 9 / 3];
    one != other && places(one).into_iter().zip(places(other)).any(|(own, theirs)| own == theirs)
}
