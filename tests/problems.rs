//! Every problem's cases, and the two N-Queens problems as binaries and as submissions.

mod fixtures;
#[path = "fixtures/process.rs"]
mod process;

use fixtures::{assert_all_solutions, columns_of, COUNTS};
use practice::leetcode::Arguments;
use practice::scan::Scanner;
use pretty_assertions::assert_eq;
use process::{compile, editions, run, Finished, ROOT};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

const BOJ9663: &str = env!("CARGO_BIN_EXE_boj9663");
const LC51: &str = env!("CARGO_BIN_EXE_lc51");
const FOUR: &str = r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;

struct Solution;
include!("../problems/lc51/solution.rs");

fn judge(arguments: &[&str]) -> Finished {
    run(Command::new(env!("CARGO_BIN_EXE_judge")).current_dir(ROOT).args(arguments), "")
}

/// Problems are found by listing the folder, so a new one has nothing to register.
#[test]
fn every_problem_passes_its_cases() {
    let entries = |folder: &Path| {
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
    };
    let mut judged = 0;
    for problem in entries(&Path::new(ROOT).join("problems")) {
        let name = problem.file_name().unwrap().to_str().unwrap();
        if entries(&Path::new(ROOT).join("inputs").join(name))
            .any(|file| file.extension() == Some("in".as_ref()))
        {
            judge(&["test", name]).says(0, &["accepted"]);
            judged += 1;
        }
    }
    assert!(judged > 0);
}

#[test]
fn boj9663_counts_each_input_file() {
    for (n, count) in COUNTS.iter().enumerate().take(15).skip(1) {
        let input = fs::read(format!("{ROOT}/inputs/{n}.txt")).unwrap();
        assert_eq!(run(&mut Command::new(BOJ9663), input).success(), format!("{count}\n"));
    }
}

#[test]
fn lc51_lists_valid_distinct_and_complete_boards() {
    let columns =
        |boards: Vec<Vec<String>>| boards.iter().map(|board| columns_of(board)).collect::<Vec<_>>();
    for n in 1..=10 {
        assert_all_solutions(n, &columns(Solution::solve_n_queens(n as i32)));
    }
    for n in [0, -1, i32::MIN] {
        assert!(Solution::solve_n_queens(n).is_empty());
    }
    let printed = run(&mut Command::new(LC51), "8").success();
    assert_all_solutions(
        8,
        &columns(Arguments::new(&mut Scanner::new(printed.as_bytes())).read("").unwrap()),
    );
    assert_eq!(run(&mut Command::new(LC51), "n = 4").success(), format!("{FOUR}\n"));
}

#[test]
fn a_number_reads_the_same_however_it_was_saved() {
    let inputs: [&[u8]; 10] = [
        b"4",
        b"4\n",
        b"4\r\n",
        b"4\r",
        b"\n\n  4 \t\n\n",
        b"+4",
        b"04",
        b"\xef\xbb\xbf4\r\n",
        b"\xff\xfe4\0\r\0\n\0",
        b"\xfe\xff\x004\0\n",
    ];
    for input in inputs {
        assert_eq!(run(&mut Command::new(BOJ9663), input).success(), format!("{}\n", COUNTS[4]));
        assert_eq!(run(&mut Command::new(LC51), input).success(), format!("{FOUR}\n"));
    }
}

#[test]
fn bad_input_gets_one_line_and_no_answer() {
    let endless = "9".repeat(1 << 20);
    for (binary, largest) in [(BOJ9663, 20), (LC51, 13)] {
        let expected = format!("expected a whole number from 1 to {largest}");
        for word in ["abc", "8.5", "-1", "0", "21", "99999999999999999999999"] {
            run(&mut Command::new(binary), format!("\r\n{word}\r\n"))
                .refuses(1, &format!("line 2: {expected}, found \"{word}\""));
        }
        run(&mut Command::new(binary), "")
            .refuses(1, &format!("line 1: {expected}, found the end"));
        run(&mut Command::new(binary), &endless).refuses(1, &expected);
        run(&mut Command::new(binary), b"\0\x1b\x80\xff").refuses(1, "line 1: expected");
        run(Command::new(binary).arg("8"), "").refuses(2, "< FILE");
    }
}

#[test]
fn the_answer_comes_while_the_input_is_still_open() {
    for (binary, answer) in [(BOJ9663, &*COUNTS[4].to_string()), (LC51, FOUR)] {
        let mut child =
            Command::new(binary).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(b"4\n").unwrap();
        assert_eq!(
            BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(),
            answer
        );
        assert!(child.wait().unwrap().success());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_is_quiet_and_any_other_failed_write_is_not() {
    let shell =
        |script: &str| run(Command::new("bash").args(["-o", "pipefail", "-c", script, LC51]), "11");
    assert_eq!(shell("\"$0\" | head -c 3").success(), "[[\"");
    shell("\"$0\" >/dev/full").refuses(1, "cannot write the output: No space");
    shell("\"$0\" 1</dev/null").refuses(1, "cannot write the output: Bad file");
}

#[test]
fn the_boj9663_submission_compiles_bare_and_runs() {
    let submission = judge(&["bundle", "boj9663"]).success();
    assert!(submission.len() < 40_000, "{} bytes", submission.len());
    for left_out in ["mod parallel", "mod leetcode", "mod local", "fn generate", "cfg(test)"] {
        assert!(!submission.contains(left_out), "{left_out}");
    }
    for edition in editions() {
        // Unoptimised, as judging the cases already covers `-O`.
        let program = compile(
            &format!("boj9663-{edition}"),
            &format!("pub use std::io;\n{submission}"),
            &["--edition", edition],
        );
        assert_eq!(run(&mut Command::new(&program), "12").success(), format!("{}\n", COUNTS[12]));
    }
}

#[test]
fn the_lc51_submission_is_the_file_itself_and_pastes_either_way_round() {
    let submission = judge(&["bundle", "lc51"]).success();
    assert_eq!(submission, include_str!("../problems/lc51/solution.rs").replace("\r\n", "\n"));
    let site = "struct Solution;\nfn main() { print!(\"{:?}\", Solution::solve_n_queens(4)); }\n";
    for edition in editions() {
        for source in [format!("{site}{submission}"), format!("{submission}{site}")] {
            let program = compile("lc51", &source, &["--edition", edition]);
            assert_eq!(run(&mut Command::new(program), "").success().replace(' ', ""), FOUR);
        }
    }
}
