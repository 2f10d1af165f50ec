//! The rules in which judges differ: output, reserved memory and the version of Rust.

use super::references::has;
use super::workspace::{Workspace, SOLVE};
use crate::process::{cargo_minor_version, skip};
use pretty_assertions::assert_eq;

fn with_problems(test: &str, names: &[&str], expected: &str) -> Workspace {
    let workspace = Workspace::new(test);
    for name in names {
        workspace.judge(&format!("new {name} --time-limit 60")).success();
        workspace.case(&format!("{name}/1"), "200000000", expected);
    }
    workspace
}

#[test]
fn kattis_takes_less_output_than_others() {
    let line = "x".repeat(10 << 20);
    let workspace = with_problems("output-limit", &["kattis-a", "boj1"], &line);
    let program = "fn main() { println!(\"{}\", \"x\".repeat(10 << 20)); }";
    workspace.solve("boj1", program);
    workspace.judge("test boj1").says(0, &["AC  1"]);
    workspace.solve("kattis-a", program);
    workspace.judge("test kattis-a").says(1, &["OLE 1", "more than 8 MB", ".output_limit(MB)"]);
    workspace.set("kattis-a", ".output_limit(16)");
    workspace.judge("test kattis-a").says(0, &["AC  1"]);
    workspace.solve("kattis-a", program.replace("10 <<", "17 <<"));
    let report = workspace.judge("test kattis-a").says(1, &["OLE 1", "more than 16 MB"]);
    assert!(!report.contains("output_limit"), "{report}");
}

/// A solution that reads n, runs `body`, and prints 0.
fn reserving(body: &str) -> String {
    format!(
        "use std::hint::black_box as keep;
        {SOLVE} {{ let n: usize = input.read()?; {body}; output.line(0) }}"
    )
}

#[test]
fn codeforces_counts_memory_that_is_never_touched() {
    let workspace = with_problems("reserved", &["cf1a", "boj1"], "0");
    workspace.solve("boj1", reserving("keep(vec![0i64; n])"));
    workspace.judge("test boj1").says(0, &["AC  1"]);
    let mut too_much = vec![
        "keep(vec![0i64; n])",
        "keep([(); 20].map(|()| Vec::<u8>::with_capacity(n / 10)))",
        "let mut list = vec![0u8]; list.reserve(2 * n); keep(list)",
    ];
    if cfg!(target_os = "linux") {
        too_much.push("static mut ALL: [u8; 1 << 29] = [0; 1 << 29]; keep((n, unsafe { &ALL }))");
    }
    for body in too_much {
        workspace.solve("cf1a", reserving(body));
        workspace.judge("test cf1a").says(1, &["MLE 1", "reserved more than 256 MB"]);
        workspace.judge("test cf1a --memory-limit 2000").says(0, &["AC  1"]);
    }
    assert!(!workspace.judge("bundle cf1a").stdout.contains("allocator"));
}

#[test]
fn freed_memory_and_unused_stack_do_not_count_as_reserved() {
    let workspace = with_problems("not-reserved", &["cf1a"], "0");
    let freeing = "for _ in 0..9 { let mut list = keep(vec![0u8; n]); list.truncate(1); \
        list.shrink_to_fit(); keep(vec![0u8; n]); keep(list); }";
    let deep = "#![forbid(unsafe_code)]
        fn main() {
            let work = || println!(\"{}\", std::hint::black_box(vec![0u8; 200 << 20])[7]);
            std::thread::Builder::new().stack_size(1 << 30).spawn(work).unwrap().join().unwrap();
        }";
    let own_allocator = "#[global_allocator] static OWN: std::alloc::System = std::alloc::System;
        fn main() { println!(\"0\"); }";
    for solution in [&reserving(freeing), deep, own_allocator] {
        workspace.solve("cf1a", solution);
        workspace.judge("test cf1a").says(0, &["AC  1"]);
    }
}

#[test]
fn bundle_warns_of_a_function_that_is_newer_than_the_judges_rust() {
    if !has("clippy-driver") || cargo_minor_version() < 84 {
        return skip("it needs clippy, and Rust 1.84");
    }
    let workspace = with_problems("newer-rust", &["cses1", "cf1a"], "14142");
    workspace.append("src/lib.rs", "pub mod mine;");
    workspace.write("src/mine.rs", "pub fn same(n: u64) -> u64 {\n    (n * n).isqrt()\n}");
    let body = "let n: u64 = input.read()?;\noutput.line(practice::mine::same(n.isqrt()))";
    for name in ["cses1", "cf1a"] {
        workspace.solve(name, format!("{SOLVE} {{ {body} }}"));
    }
    let warning = "this needs Rust 1.84, but CSES was last known to have 1.75";
    let expected = format!(
        "warning: problems/cses1/solution.rs:3: {warning}\nwarning: src/mine.rs:2: {warning}\n"
    );
    for _cold_and_cached in 0..2 {
        assert_eq!(workspace.judge("bundle cses1").stderr, expected);
    }
    workspace.judge("bundle cf1a").success();
    assert!(!workspace.judge("test cses1").says(0, &["AC  1"]).contains("warning"));
}
