//! `queens list`: boards as they are found.

use practice::backtrack::Visit;
use practice::harness::{Output, Result};
use practice::leetcode::Notation;
use practice::queens::{bitmask, Square};
use std::io::IsTerminal;
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// `Q` and `.`.
    Letters,
    Chessboard {
        in_color: bool,
    },
    Columns,
    /// A list of boards in LeetCode's notation, a board a line.
    Json,
}

impl std::str::FromStr for Format {
    type Err = String;

    fn from_str(name: &str) -> std::result::Result<Format, String> {
        let is_set = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let in_color = is_set("NO_COLOR").is_none() && is_set("TERM") != Some("dumb".into());
        match name {
            "board" if std::io::stdout().is_terminal() => Ok(Format::Chessboard { in_color }),
            "board" => Ok(Format::Letters),
            "columns" => Ok(Format::Columns),
            "json" => Ok(Format::Json),
            _ => Err(format!("unknown format {name:?}; the formats are board, columns, json")),
        }
    }
}

/// Large boards come slowly, and should not wait longer than this for a full buffer.
const LONGEST_WAIT: Duration = Duration::from_millis(50);

pub fn list(n: usize, limit: u64, format: Format, output: &mut Output) -> Result {
    let (open, close) = if format == Format::Json { ("[", "]\n") } else { ("", "") };
    output.print(open)?;
    let mut written = 0;
    let mut flushed = Instant::now();
    let mut result = Ok(());
    let mut visit = Visit(|queens: &[Square]| {
        result = write_board(queens, format, written == 0, output);
        written += 1;
        if result.is_ok() && (written == 1 || flushed.elapsed() > LONGEST_WAIT) {
            result = output.flush().map_err(Into::into);
            flushed = Instant::now();
        }
        if result.is_err() || written == limit {
            return Break(());
        }
        Continue(())
    });
    if limit > 0 {
        let _ = bitmask::search(n, &mut visit);
    }
    result?;
    output.print(close)
}

fn write_board(queens: &[Square], format: Format, is_first: bool, output: &mut Output) -> Result {
    let rows = queens.iter().map(|&queen| row(queen, queens.len(), format));
    let (separator, board) = match format {
        Format::Columns => return output.spaced(queens.iter().map(|queen| queen.column + 1)),
        Format::Json => (",\n", rows.collect::<Vec<_>>().to_notation()),
        Format::Chessboard { in_color: true } => {
            ("\n", rows.map(|row| row + "\x1b[0m\n").collect())
        }
        _ => ("\n", rows.map(|row| row + "\n").collect()),
    };
    if !is_first {
        output.print(separator)?;
    }
    output.print(board)
}

fn row(queen: Square, n: usize, format: Format) -> String {
    let [light, dark, queen_on_light, queen_on_dark] = match format {
        Format::Chessboard { in_color: true } => [
            "\x1b[48;5;223m  ",
            "\x1b[48;5;137m  ",
            "\x1b[38;5;16;48;5;223m♛ ",
            "\x1b[38;5;16;48;5;137m♛ ",
        ],
        Format::Chessboard { in_color: false } => ["  ", "░░", "♛ ", "♛ "],
        _ => [".", ".", "Q", "Q"],
    };
    let square = |column: usize| {
        let is_dark = (queen.row + column) % 2 == 1;
        match (column == queen.column, is_dark) {
            (false, false) => light,
            (false, true) => dark,
            (true, false) => queen_on_light,
            (true, true) => queen_on_dark,
        }
    };
    (0..n).map(square).collect()
}
