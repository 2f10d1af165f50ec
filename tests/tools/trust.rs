//! Expected answers that came from a program. A right solution is never blamed for one.

use super::references::{has, program, wrong_sum};
use super::workspace::Workspace;
use pretty_assertions::assert_eq;

/// The mistake of `wrong_sum`'s solution.
const FILTER: &str = ".filter(|&x| x > 0)";

fn right_sum(name: &str) -> Workspace {
    let workspace = wrong_sum(name);
    workspace.edit("problems/sum/solution.rs", FILTER, "");
    workspace
}

fn has_saved_case(workspace: &Workspace) -> bool {
    workspace.0.join("inputs/sum/stress-1.in").exists()
}

#[test]
fn a_saved_case_does_not_outlive_the_bug_of_its_reference() {
    let workspace = right_sum("stale-answer");
    workspace.write("problems/sum/reference.rs", program("sum.abs()"));
    workspace.judge("stress sum --seed 1").says(1, &["Saved as"]);
    workspace.write("problems/sum/reference.rs", program("sum"));
    let said = ["??  stress-1", "reference.rs now answers:\n      -1", "inputs/sum/stress-1.out"];
    workspace.judge("test sum").says(1, &said);
    workspace.judge("compare sum").says(1, &["solution   ??"]);

    workspace.edit("problems/sum/solution.rs", "sum::<i64>()", "sum::<i64>().abs()");
    workspace.judge("test sum").says(1, &said);
    std::fs::remove_file(workspace.0.join("inputs/sum/stress-1.out")).unwrap();
    workspace.judge("test sum").says(1, &["WA  stress-1"]);
}

#[test]
fn a_saved_case_does_not_outlive_its_constraints() {
    let workspace = right_sum("stale-input");
    workspace
        .write("problems/sum/constraints.txt", "input:\n n\n a[n]\n1 <= n <= 9\n0 <= a[i] <= 9");
    workspace.edit("problems/sum/solution.rs", "into_iter()", "into_iter().map(|x| x * x / x)");
    workspace.judge("stress sum --seed 1").says(1, &["RE", "Saved as"]);
    workspace.judge("test sum").says(1, &["RE  stress-1"]);

    let assumption = "into_iter().inspect(|&x| { practice::assume!(x > 0); })";
    workspace.edit("problems/sum/solution.rs", "into_iter()", assumption);
    workspace.judge("test sum").says(1, &["??  stress-1", "an `assume!` now says"]);
    workspace.edit("problems/sum/solution.rs", assumption, "into_iter()");

    workspace.edit("problems/sum/constraints.txt", "0 <= a", "1 <= a");
    workspace.judge("test sum").says(1, &["??  stress-1", "constraints.txt:5: 1 <= a[i] <= 9"]);
}

#[test]
fn a_reference_in_main_must_pass_a_stored_answer_too() {
    let workspace = wrong_sum("unproven-function");
    std::fs::remove_file(workspace.0.join("inputs/sum/1.out")).unwrap();
    workspace.set("sum", ".reference(|_, output| output.line(-99))");
    workspace.judge("stress sum --seed 1").says(1, &["??", "matched no stored answer"]);
    assert!(!has_saved_case(&workspace));
}

#[test]
fn an_input_too_large_for_the_arrays_of_a_reference_goes_unchecked() {
    if !has("g++") {
        return;
    }
    let workspace = right_sum("small-arrays");
    workspace
        .write("problems/sum/constraints.txt", "input:\n n\n a[n]\n1 <= n <= 200\n1 <= a[i] <= 9");
    let reference = r#"#include <cstdio>
        struct { int a[105], b[105], rest[200]; } all;
        int main() {
            int n, sum = 0;
            scanf("%d", &n);
            for (int i = 0; i < n; i++) scanf("%d", all.a + i);
            for (int i = 0; i < 105; i++) all.b[i] = 0;
            for (int i = 0; i < n; i++) sum += all.a[i] + all.b[i];
            printf("%d\n", sum);
        }"#;
    workspace.write("problems/sum/reference.cpp", reference);
    workspace.judge("stress sum --seed 1 --runs 60").says(0, &["past the end of an array"]);
    assert!(!has_saved_case(&workspace));
}

#[test]
fn a_checker_that_reads_the_expected_output_needs_a_reference() {
    let workspace = right_sum("checker-alone");
    let checker = |condition: &str| {
        let read = "let [_, answer, expected] = [1, 2, 3].map(|n| \
            std::fs::read_to_string(std::env::args().nth(n).unwrap()).unwrap());";
        let reject = format!("if {condition} {{ eprintln!(\"wrong\"); std::process::exit(1) }}");
        format!("fn main() {{ if std::env::args().len() > 1 {{ {read} {reject} }} }}")
    };
    workspace.set("sum", ".checker_program(\"checker.rs\")");
    workspace.write("problems/sum/checker.rs", checker("answer != expected"));
    workspace.judge("stress sum --seed 1").says(2, &["??", "needs an expected output"]);
    assert!(!has_saved_case(&workspace));
    workspace.write("problems/sum/checker.rs", checker("answer.starts_with('-')"));
    workspace.judge("stress sum --seed 1").says(1, &["WA", "Saved as"]);
}

#[test]
fn an_answer_and_a_state_follow_a_module_outside_the_folder() {
    if !has("python3") {
        return;
    }
    let workspace = right_sum("outside-module");
    workspace.write("inputs/sum/2.in", "1\n-4\n");
    let reference = "import os, sys
sys.path.append(os.path.join(os.path.dirname(__file__), '../../shared'))
from util import f
print(f(map(int, open(0).read().split()[1:])))";
    workspace.write("problems/sum/reference.py", reference);
    workspace.write("shared/util.py", "def f(numbers): return abs(sum(numbers))");
    workspace.judge("test sum").says(1, &["WA  2"]);
    workspace.write("shared/util.py", "f = sum");
    for helper in ["shared/util.py", "problems/sum/helper.py"] {
        workspace.judge("test sum").says(0, &["2 of 2 accepted"]);
        workspace.assert_state("sum", "accepted");
        workspace.write(helper, "f = sum  # edited");
        workspace.assert_state("sum", "changed");
    }
}

#[test]
fn a_header_is_followed_whatever_its_path_holds() {
    if !has("g++") {
        return;
    }
    let workspace = right_sum("C#-$1");
    workspace.write("inputs/sum/2.in", "2\n3 -4\n");
    let reference = r#"#include <cstdio>
        #include "f.h"
        int main() { int n, a, b; scanf("%d %d %d", &n, &a, &b); printf("%d\n", f(a, b)); }"#;
    workspace.write("problems/sum/reference.cpp", reference);
    workspace.write("problems/sum/f.h", "int f(int, int) { return 7; }");
    workspace.judge("test sum").says(1, &["WA  2"]);
    workspace.write("problems/sum/f.h", "int f(int a, int b) { return a + b; }");
    workspace.judge("test sum").says(0, &["2 of 2 accepted"]);
}

#[test]
fn a_number_that_sizes_nothing_takes_its_whole_range() {
    let workspace = Workspace::new("not-a-size");
    let signature = "hours(a: Vec<i32>, h: i32) -> i32";
    let page = "Input: a = [1], h = 2\nOutput: 2\nConstraints:\n1 <= a.length <= 10^4\n\
        a.length <= h <= 10^9\n1 <= a[i] <= 9\n\n";
    workspace.page("hours", page, signature);
    workspace.method("hours", signature, "assert!(h < 1_000_000_000 && a.len() > 0); h");
    workspace.judge("stress hours --seed 1 --runs 40").says(1, &["RE"]);
    assert_eq!(workspace.read("inputs/hours/stress-1.in"), "a = [1], h = 1000000000\n");
}
