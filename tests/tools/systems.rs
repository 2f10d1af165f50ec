//! What must hold on every operating system. These tests run no program but Rust's.

use super::workspace::Workspace;
use std::time::Duration;
use std::{fs, thread};

fn with_program(name: &str, program: &str) -> Workspace {
    let workspace = Workspace::with_sum(name, "");
    workspace.case("sum/1", "", "1");
    workspace.solve("sum", program);
    workspace
}

#[test]
fn a_plain_program_has_a_deep_stack() {
    let program = "fn dive(depth: u32) -> u8 {
            let frame = std::hint::black_box([1; 200]);
            if depth == 0 { 1 } else { dive(depth - 1) & std::hint::black_box(&frame)[7] }
        }
        fn main() { println!(\"{}\", dive(100_000)); }";
    with_program("deep", program).judge("test sum").says(0, &["AC  1"]);
}

#[test]
fn a_childs_memory_counts_and_no_child_outlives_its_run() {
    let program = r#"fn main() {
        let Some(file) = std::env::args().nth(1) else {
            let file = std::io::stdin().lines().next().unwrap().unwrap();
            let own = std::env::current_exe().unwrap();
            std::process::Command::new(own).arg(file).status().unwrap();
            return;
        };
        std::fs::write(&file, "").unwrap();
        let memory = std::hint::black_box(vec![1u8; 100 << 20]);
        loop {
            std::fs::write(&file, &memory[..1]).unwrap();
        }
    }"#;
    let workspace = with_program("children", program);
    let sign_of_life = workspace.0.join("alive");
    workspace.case("sum/1", sign_of_life.to_str().unwrap(), "1");
    workspace.judge("test sum --memory-limit 64 --time-limit 9").says(1, &["MLE 1"]);
    fs::remove_file(&sign_of_life).unwrap();
    thread::sleep(Duration::from_millis(200));
    assert!(!sign_of_life.exists());
}

#[test]
fn an_interactive_solution_runs_out_of_time_for_the_true_reason() {
    let workspace = with_program("talk", "fn main() { loop { std::hint::black_box(1); } }");
    let echo =
        "fn main() { std::io::stdin().lines().for_each(|line| println!(\"{}\", line.unwrap())) }";
    let interactor = workspace.program("echo", echo);
    let judge =
        || workspace.judge_with("test sum --time-limit 0.3 --interactor", &[&interactor], "");
    judge().says(1, &["TLE 1", "ran for more than 0.3 s"]);
    let endless = "fn main() { println!(); std::io::stdin().lines().for_each(|_| println!()) }";
    workspace.solve("sum", endless);
    judge().says(1, &["TLE 1", "ran for more than 0.3 s"]);
    workspace.solve("sum", "fn main() { std::io::stdin().lines().count(); }");
    judge().says(1, &["TLE 1", "is a flush missing"]);
}

#[test]
fn only_the_end_of_a_flood_on_stderr_is_kept() {
    let program = r#"fn main() {
        let line = "x".repeat(1 << 20);
        for _ in 0..40 {
            eprintln!("{line}");
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        eprintln!("the end");
    }"#;
    let shown = with_program("flood", program).judge("test sum --case 1 --time-limit 9");
    let once = shown.says(1, &["the end"]).len();
    assert!(once < 30 << 20, "{once} bytes");
}
