//! Other people's programs, as they were published and on any compiler.

use super::references::{has, wrong_sum};
use super::workspace::{Workspace, JUDGE};
use crate::process::{run, skip};

const IN_CPP: &str = r#"#include <bits/stdc++.h>
using namespace std;
int main() {
    long long n, sum = 0;
    cin >> n;
    vector<long long> a(n);
    for (auto& x : a) cin >> x, sum += x;
    int one[] = {__gcd(n, n + 1)};
    cout << sum * one[0] << endl;
}"#;

#[test]
fn a_program_for_gcc_builds_with_clang_and_its_own_library() {
    let workspace = wrong_sum("libcxx");
    workspace.write("problems/probe.cpp", "#include <vector>");
    let probe = ["-stdlib=libc++", "-fsyntax-only", "probe.cpp"];
    if !has("clang++") || run(workspace.command("clang++").args(probe), "").code != Some(0) {
        return skip("there is no clang++ with libc++");
    }
    workspace.write("problems/sum/reference.cpp", IN_CPP);
    let mut judge = workspace.command(JUDGE);
    judge.env("CXX", "clang++ -stdlib=libc++").args(["stress", "sum", "--seed", "1"]);
    run(&mut judge, "").says(1, &["WA", "Saved as"]);
}

#[test]
fn a_compiler_for_windows_is_asked_for_a_deep_stack() {
    let workspace = wrong_sum("mingw-stack");
    workspace.write("problems/sum/reference.cpp", IN_CPP);
    let compiler = r#"fn main() {
        let words: Vec<_> = std::env::args().collect();
        if words[1] == "-dumpmachine" {
            return println!("x86_64-w64-mingw32");
        }
        words.iter().filter(|word| word.starts_with("-Wl")).for_each(|word| eprintln!("{word}"));
        std::process::exit(1);
    }"#;
    let mut judge = workspace.command(JUDGE);
    judge.env("CXX", workspace.program("mingw", compiler)).args(["stress", "sum"]);
    run(&mut judge, "").says(2, &["-Wl,--stack,536870912"]);
}

#[test]
fn a_program_in_utf16_gets_one_line() {
    let workspace = wrong_sum("utf16-programs");
    for file in ["a.py", "a.cpp"] {
        let text: Vec<_> = "\u{feff}1".encode_utf16().flat_map(u16::to_le_bytes).collect();
        workspace.write(format!("problems/sum/{file}"), text);
        workspace.judge(&format!("stress sum --against {file}")).refuses(2, "saved as UTF-16");
    }
}

const SIGNATURE: &str = "twice(n: i32) -> i32";
const PAGE: &str = "Input: n = 2\nOutput: 4\nConstraints:\n1 <= n <= 9\n\n";

#[test]
fn a_leetcode_file_with_its_own_struct_is_a_reference_but_no_solution() {
    let workspace = Workspace::new("own-struct");
    workspace.page("twice", PAGE, SIGNATURE);
    let published =
        format!("pub struct Solution;\nimpl Solution {{ pub fn {SIGNATURE} {{ 2 * n }} }}");
    workspace.write("problems/twice/reference.rs", published.clone() + "fn main() {}");
    workspace.method("twice", SIGNATURE, "n * n");
    workspace.judge("stress twice --seed 1").says(1, &["WA", "Saved as"]);
    workspace.solve("twice", published);
    workspace.judge("test twice").says(1, &["CE", "solution.rs:1: ", "delete this line"]);
}

#[test]
fn an_error_that_only_a_whole_build_finds_is_not_put_down_to_the_edition() {
    let workspace = Workspace::new("late-errors");
    workspace.page("twice", PAGE, SIGNATURE);
    for body in ["let mut a = [0; 9]; a[9] = n; a[0]", "n + (1i32 << 36)"] {
        workspace.method("twice", SIGNATURE, body);
        let report = workspace.judge("test twice").says(1, &["CE", "error: this "]);
        assert!(!report.contains("edition"), "{report}");
    }
}
