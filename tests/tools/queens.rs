//! `cargo queens`.

use crate::fixtures::{assert_all_solutions, columns_of, COUNTS, UNIQUE_COUNTS};
use crate::process::{run, scratch, Finished};
use practice::leetcode::Arguments;
use practice::scan::Scanner;
use pretty_assertions::assert_eq;
use std::process::Command;

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

fn queens(arguments: &str) -> Finished {
    run(Command::new(QUEENS).args(arguments.split_whitespace()).current_dir(scratch("queens")), "")
}

#[test]
fn count_prints_only_the_number() {
    for approach in ["cells", "rows", "sets", "bitmask", "color-split"] {
        for n in [0, 1, 6] {
            assert_eq!(
                queens(&format!("count {n} --approach {approach}")).success(),
                format!("{}\n", COUNTS[n])
            );
        }
    }
    assert_eq!(
        queens("count --unique --threads=3 13").success(),
        format!("{}\n", UNIQUE_COUNTS[13])
    );
}

#[test]
fn the_three_formats_list_the_same_boards() {
    let columns =
        |line: &str| line.split(' ').map(|column| column.parse::<usize>().unwrap() - 1).collect();
    let boards: Vec<Vec<usize>> =
        queens("list 7 --format columns").success().lines().map(columns).collect();
    assert_all_solutions(7, &boards);

    let drawn = queens("list 7").success();
    assert_eq!(
        drawn
            .split("\n\n")
            .map(|board| columns_of(&board.lines().collect::<Vec<_>>()))
            .collect::<Vec<_>>(),
        boards
    );
    let json = queens("list 7 --format json --limit 3").success();
    let json: Vec<Vec<String>> =
        Arguments::new(&mut Scanner::new(json.as_bytes())).read("").unwrap();
    assert_eq!(json.iter().map(|board| columns_of(board)).collect::<Vec<_>>(), boards[..3]);

    assert_eq!(queens("list 3 --format json").success(), "[]\n");
    assert_eq!(queens("list 24 --limit 0").success(), "");
}

#[cfg(unix)]
#[test]
fn an_endless_list_ends_with_its_reader() {
    let script = "\"$0\" list 20 --format columns | head -n 1";
    let first =
        run(Command::new("bash").args(["-o", "pipefail", "-c", script, QUEENS]), "").success();
    assert_eq!(first.split(' ').count(), 20);
}

#[test]
fn trace_tells_the_real_search() {
    let trace = queens("trace 4").says(
        0,
        &[
            "place (1,1)\n  reject (2,1): same column as the queen at (1,1)\n",
            "reject (3,2): same diagonal as the queen at (2,3)\n",
            "dead end, back up: remove (2,3)\n",
            "solution 1: 2 4 1 3\n",
            "placed 16, rejected 44, dead ends 4, solutions 2\n",
        ],
    );
    assert_eq!(queens("trace 4 --approach sets").success().replacen("sets", "rows", 1), trace);
    queens("trace 4 --approach cells")
        .says(0, &["reject (1,2): same row as the queen at (1,1)", "solutions 2\n"]);
    queens("trace 4 --approach bitmask")
        .says(0, &["solution 2, its mirror image: 3 1 4 2", "placed 8, rejected 0"]);
}

#[test]
fn the_tree_in_the_docs_is_what_trace_draws() {
    queens("trace 4 --svg tree.svg").success();
    let drawn = std::fs::read_to_string(scratch("queens").join("tree.svg")).unwrap();
    assert_eq!(
        [">dead end<", ">solution<", "class=\"cross\""].map(|part| drawn.matches(part).count()),
        [4, 2, 44]
    );
    assert!(
        drawn == include_str!("../../docs/tree-4.svg").replace("\r\n", "\n"),
        "run: cargo queens trace 4 --svg docs/tree-4.svg"
    );
}

#[test]
fn compare_shows_answers_and_steps_or_why_not() {
    let table = queens("compare 4").success();
    let rows: Vec<_> = table
        .lines()
        .skip(2)
        .take(3)
        .map(|row| row.split_whitespace().take(3).collect::<Vec<_>>().join(" "))
        .collect();
    assert_eq!(rows, ["rows 2 60", "sets 2 60", "bitmask 2 8"]);
    queens("compare 20").says(0, &["bitmask     skipped: too slow to time above N = 16"]);
}

#[test]
fn misuse_is_told_what_is_allowed() {
    for (arguments, message) in [
        ("count", "N is missing"),
        ("count 25", "from 0 to 24"),
        ("count -1", "from 0 to 24"),
        ("count 11 --approach cells", "N for cells must be a whole number from 0 to 10"),
        ("count 8 --approach magic", "cells, rows, sets, bitmask, color-split"),
        ("count 8 --threads 0", "from 1 to 1024"),
        ("count 8 --threads 2 --approach rows", "one thread"),
        ("count 8 --limit 1", "--approach, --threads, --unique"),
        ("count 8 --unique --unique", "twice"),
        ("list 8 --format xml", "board, columns, json"),
        ("trace 9", "from 0 to 8"),
        ("trace 7 --svg tree.svg", "from 0 to 6"),
        ("trace 4 --approach color-split", "use cells, rows, sets or bitmask"),
        ("solve 8", "count, list, trace, compare"),
    ] {
        queens(arguments).refuses(2, message);
    }
    queens("trace 4 --svg no/such/folder.svg").refuses(1, "cannot write no/such/folder.svg");
    assert_eq!(queens("--version").success(), format!("queens {}\n", env!("CARGO_PKG_VERSION")));
}
