//! `queens list`: boards as they are found.

use practice::backtrack::Visit;
use practice::harness::{Output, Result};
use practice::queens::{bitmask, Square};
use std::io::{IsTerminal, Write};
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

pub fn list(n: usize, limit: u64, format: Format, output: &mut Output) -> Result {
    let (mut written, mut flushed) = (0, Instant::now());
    let mut result = output.print(if format == Format::Json { "[" } else { "" });
    let mut visit = Visit(|queens: &[Square]| {
        result = write_board(queens, format, written == 0, output);
        written += 1;
        // Large boards come slowly, and should not wait for a full buffer.
        if result.is_ok() && (written == 1 || flushed.elapsed() > Duration::from_millis(50)) {
            (result, flushed) = (output.flush().map_err(Into::into), Instant::now());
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
    output.print(if format == Format::Json { "]\n" } else { "" })
}

fn write_board(queens: &[Square], format: Format, is_first: bool, output: &mut Output) -> Result {
    if format == Format::Columns {
        return output.spaced(queens.iter().map(|queen| queen.column + 1));
    }
    let is_json = format == Format::Json;
    if !is_first {
        output.print(if is_json { ",\n" } else { "\n" })?;
    }
    output.print(if is_json { "[" } else { "" })?;
    for queen in queens {
        output.print(if !is_json {
            ""
        } else if queen.row == 0 {
            "\""
        } else {
            ",\""
        })?;
        for column in 0..queens.len() {
            output.print(square(format, column == queen.column, (queen.row + column) % 2 == 1))?;
        }
        output.print(match format {
            Format::Json => "\"",
            Format::Chessboard { in_color: true } => "\x1b[0m\n",
            _ => "\n",
        })?;
    }
    output.print(if is_json { "]" } else { "" })
}

fn square(format: Format, has_queen: bool, is_dark: bool) -> &'static str {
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
    [[light, dark], [queen_on_light, queen_on_dark]][usize::from(has_queen)][usize::from(is_dark)]
}
