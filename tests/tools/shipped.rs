//! The problems that come with the workspace, as far as the user has kept them.

use super::workspace::Workspace;
use crate::fixtures::{assert_all_solutions, columns_of, COUNTS};
use crate::process::{compile, editions, has_problem, lint, run, LEETCODE, ROOT};
use practice::leetcode::Arguments;
use practice::scan::Scanner;
use pretty_assertions::assert_eq;
use std::process::Command;

fn copy_of(problem: &str, purpose: &str) -> Option<Workspace> {
    let folder = format!("problems/{problem}");
    has_problem(problem).then(|| {
        let workspace = Workspace::new(&format!("{problem}-{purpose}"));
        workspace.copy(&folder, &folder);
        workspace.judge(&format!("bundle {problem}")).says(0, &["Cargo.toml now builds"]);
        workspace
    })
}

#[test]
fn every_approach_to_boj9663_counts_each_small_board() {
    let Some(workspace) = copy_of("boj9663", "counts") else { return };
    for approach in ["solution", "sets", "bitmask"] {
        let paste = workspace.judge(&format!("bundle boj9663 --approach {approach}")).success();
        if approach != "solution" {
            let written = workspace.read(&format!("problems/boj9663/approaches/{approach}.rs"));
            assert_eq!(paste, written.replace("\r\n", "\n"));
            lint(approach, &paste);
        }
        for edition in editions() {
            let program = compile("boj9663", &paste, &["--edition", edition]);
            for (n, count) in COUNTS.iter().enumerate().take(11).skip(1) {
                let input = std::fs::read(format!("{ROOT}/inputs/{n}.txt")).unwrap();
                assert_eq!(run(&mut Command::new(&program), input).success(), format!("{count}\n"));
            }
        }
    }
}

#[test]
fn every_approach_to_lc51_lists_valid_distinct_and_complete_boards() {
    let Some(workspace) = copy_of("lc51", "boards") else { return };
    let site = "struct Solution;\nfn main() { for n in 1..=7 { println!(\"{:?}\", Solution::solve_n_queens(n)); } }\n";
    for (approach, file) in
        [("solution", "solution"), ("cells", "approaches/cells"), ("rows", "approaches/rows")]
    {
        let paste = workspace.judge(&format!("bundle lc51 --approach {approach}")).success();
        let written = workspace.read(&format!("problems/lc51/{file}.rs")).replace("\r\n", "\n");
        assert_eq!(paste, written.split_once('\n').unwrap().1);
        lint("lc51", &format!("{site}{paste}"));
        let program =
            compile("lc51", &format!("{paste}{site}"), &["--edition", editions().pop().unwrap()]);
        let printed = run(&mut Command::new(program), "").success();
        let mut input = Scanner::new(printed.as_bytes());
        for n in 1..=7 {
            let boards: Vec<Vec<String>> = Arguments::new(&mut input).read("").unwrap();
            assert_all_solutions(
                n,
                &boards.iter().map(|board| columns_of(board)).collect::<Vec<_>>(),
            );
        }
    }
}

#[test]
fn the_problems_with_layouts_survive_stress() {
    for name in ["boj9663", "cses1624", "boj3344"] {
        let Some(workspace) = copy_of(name, "stress") else { continue };
        workspace.copy(&format!("inputs/{name}"), &format!("inputs/{name}"));
        let report =
            workspace.judge(&format!("stress {name} --seed 1 --runs 100")).says(0, &["accepted"]);
        assert!(!report.contains("Not understood"), "{report}");
    }
}

#[test]
fn lc51_survives_stress_against_its_plain_approach() {
    let Some(workspace) = copy_of("lc51", "stress") else { return };
    workspace.copy("inputs/lc51", "inputs/lc51");
    workspace.judge("stress lc51 --against rows --seed 1").says(0, &["accepted"]);
}

#[test]
fn stress_finds_a_sudoku_solver_that_never_undoes() {
    let Some(workspace) = copy_of("lc37", "stress") else { return };
    workspace.copy("inputs/lc37", "inputs/lc37");
    lint("lc37", &format!("{LEETCODE}{}", workspace.read("problems/lc37/reference.rs")));
    workspace.judge("stress lc37 --seed 1 --runs 60").says(0, &["60 answers accepted"]);
    workspace.edit("problems/lc37/solution.rs", "board[row][column] = '.';", "");
    workspace.judge("stress lc37 --seed 1").says(1, &["WA", "first difference: row"]);
}

#[test]
fn the_other_leetcode_problems_survive_stress() {
    for name in ["lc113", "lc211"] {
        let Some(workspace) = copy_of(name, "stress") else { continue };
        let report = workspace
            .judge(&format!("stress {name} --seed 1 --runs 60"))
            .says(0, &["no failure in"]);
        assert!(!report.contains("understood"), "{report}");
    }
}

#[test]
fn every_recursive_solution_can_be_traced() {
    let searches = [
        ("lc51", "solution cells rows"),
        ("boj9663", "sets bitmask"),
        ("lc37", "solution"),
        ("lc113", "solution"),
        ("lc211", "solution"),
        ("cses1624", "solution"),
    ];
    for (name, approaches) in searches {
        let Some(workspace) = copy_of(name, "trace") else { continue };
        let cases = format!("inputs/{name}");
        workspace.copy(&cases, &cases);
        let case = if matches!(name, "lc51" | "boj9663") { "--case 4" } else { "" };
        for approach in approaches.split(' ') {
            workspace
                .judge(&format!("trace {name} --approach {approach} {case}"))
                .says(0, &["\n│ ", "AC "]);
        }
    }
}
