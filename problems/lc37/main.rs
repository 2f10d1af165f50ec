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

/// Empties up to `size` squares of a full board, each only if the board then keeps its one solution.
fn generate(rng: &mut Rng, size: usize) -> String {
    let digits = rng.permutation(9);
    // Each row is the one above it, moved along by a box.
    let digit_at = |square: usize| digits[(square / 9 * 3 + square / 27 + square) % 9] + 1;
    let mut board: Vec<_> = (0..81).map(|square| Some(digit_at(square))).collect();
    for square in rng.permutation(81).into_iter().take(size.min(MOST_EMPTIED)) {
        board[square] = None;
        if solutions(&mut board) > 1 {
            board[square] = Some(digit_at(square));
        }
    }
    let text = |square: &Option<usize>| square.map_or(".".into(), |digit| digit.to_string());
    let rows: Vec<Vec<String>> =
        board.chunks(9).map(|row| row.iter().map(text).collect()).collect();
    format!("board = {rows:?}")
}

/// Boards then need guesses, and a plain search still solves them quickly.
const MOST_EMPTIED: usize = 60;

/// The number of ways to fill the board.
fn solutions(board: &mut [Option<usize>]) -> usize {
    let empty = (0..81).filter(|&square| board[square].is_none());
    let Some(square) = empty.min_by_key(|&square| candidates(board, square).len()) else {
        return 1;
    };
    let mut count = 0;
    for digit in candidates(board, square) {
        board[square] = Some(digit);
        count += solutions(board);
    }
    board[square] = None;
    count
}

/// The digits that are in neither a square's row, its column nor its box.
fn candidates(board: &[Option<usize>], square: usize) -> Vec<usize> {
    let corner = square / 27 * 27 + square % 9 / 3 * 3;
    let mut is_seen = [false; 10];
    for i in 0..9 {
        for other in [square / 9 * 9 + i, square % 9 + 9 * i, corner + i / 3 * 9 + i % 3] {
            is_seen[board[other].unwrap_or(0)] = true;
        }
    }
    (1..=9).filter(|&digit| !is_seen[digit]).collect()
}
