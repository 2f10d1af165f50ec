//! `reference.rs`, `.py` or `.cpp` in a problem's folder.

use super::references::{self, has};
use super::workspace::Workspace;
use pretty_assertions::assert_eq;

const IN_RUST: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = text.split_whitespace().skip(1).map(|word| word.parse::<i64>().unwrap());
    println!("{}", numbers.sum::<i64>() + 0);
}"#;
const IN_PYTHON: &str = "print(sum(map(int, open(0).read().split()[1:])) + 0)";
const IN_CPP: &str = r#"#include <cstdio>
int main() { long long n, x, sum = 0; scanf("%lld", &n); while (n-- && scanf("%lld", &x)) sum += x; printf("%lld\n", sum + 0); }"#;

/// The problem `sum`, whose case 2 has no answer. Its solution leaves out negative numbers.
fn wrong_sum(name: &str) -> Workspace {
    let workspace = references::wrong_sum(name);
    workspace.write("inputs/sum/2.in", "2\n3 -4\n");
    workspace
}

#[test]
fn a_reference_in_any_language_serves_test_stress_and_compare() {
    for (extension, code, tool) in
        [("rs", IN_RUST, "rustc"), ("py", IN_PYTHON, "python3"), ("cpp", IN_CPP, "g++")]
    {
        if !has(tool) {
            continue;
        }
        let workspace = wrong_sum(&format!("own-{extension}"));
        let file = format!("problems/sum/reference.{extension}");
        workspace.write(&file, code);
        workspace
            .judge("test sum")
            .says(1, &["AC  1", "WA  2", "expected: -1", "is the reference's"]);
        workspace.judge("compare sum").says(1, &["solution   WA", "reference  AC            2/2"]);
        workspace.judge("stress sum --seed 1").says(1, &["WA", "Saved as"]);
        workspace.edit("problems/sum/solution.rs", ".filter(|&x| x > 0)", "");
        workspace.judge("test sum").says(0, &["3 of 3 accepted"]);

        workspace.assert_state("sum", "accepted");
        workspace.edit(&file, "+ 0", "+ 1");
        workspace.assert_state("sum", "changed");
        let distrust = format!("the reference {file} is not trusted, as it answers case 1 wrongly");
        workspace.judge("test sum").says(1, &["??  2", &distrust]);
        // To agree with such a reference proves nothing.
        workspace.edit("problems/sum/solution.rs", "sum::<i64>()", "sum::<i64>() + 1");
        workspace.judge("test sum --case 2").says(1, &["??  2", &distrust]);
    }
}

#[test]
fn an_answer_is_computed_once_for_each_reference_and_input() {
    let workspace = wrong_sum("cached-answers");
    // The time keeps an earlier run of this test from having left the answer.
    let log = workspace.0.join("runs.log");
    let logging = format!(
        "{{ // {:?}\nlet old = std::fs::read_to_string({log:?}).unwrap(); \
        std::fs::write({log:?}, old + \"x\").unwrap();",
        std::time::SystemTime::now()
    );
    workspace.write("problems/sum/reference.rs", IN_RUST.replacen('{', &logging, 1));
    for (input, is_new) in [("1\n5\n", true), ("1\n5\n", false), ("1\n6\n", true)] {
        workspace.write("runs.log", "");
        workspace.write("inputs/sum/2.in", input);
        workspace.judge("test sum").says(0, &["2 of 2 accepted"]);
        let has_run = !workspace.read("runs.log").is_empty();
        assert_eq!(has_run, is_new);
    }
}

#[test]
fn a_reference_that_has_matched_no_answer_blames_nobody() {
    let workspace = wrong_sum("unproven");
    workspace.write("problems/sum/reference.rs", IN_RUST);
    std::fs::remove_file(workspace.0.join("inputs/sum/1.out")).unwrap();
    let doubt = "problems/sum/reference.rs may be the wrong one";
    workspace.judge("test sum").says(1, &["AC  1", "??  2", doubt, "expected: -1"]);
    workspace.judge("stress sum --seed 1").says(1, &["??", doubt, "not saved"]);
    workspace.judge("stress sum --seed 1 --against reference.rs").says(1, &["WA", "Saved as"]);
}

#[test]
fn a_broken_or_second_reference_is_named_and_stops_no_other_case() {
    let workspace = wrong_sum("broken-reference");
    workspace.write("inputs/sum/stress-1.in", "1\n9\n");
    for (code, cause) in [
        ("fn main() { missing }", "reference.rs does not compile"),
        ("fn main() { panic!(\"no idea\") }", "no idea"),
    ] {
        workspace.write("problems/sum/reference.rs", code);
        workspace.judge("test sum").says(1, &["AC  1", "??  2", cause, "OK  stress-1"]);
        workspace.judge("stress sum").says(2, &[cause]);
    }
    workspace.write("problems/sum/reference.py", IN_PYTHON);
    let two = "problems/sum has reference.py and reference.rs; rename all but one";
    workspace.judge("test sum").says(1, &["AC  1", "??  2", two]);
    workspace.judge("stress sum").refuses(2, two);
    workspace.judge("compare sum").says(2, &[two]);
}

#[test]
fn a_leetcode_reference_in_python_answers_a_crash() {
    if !has("python3") {
        return;
    }
    let workspace = Workspace::new("own-leetcode");
    let signature = "twice(n: i32) -> i32";
    workspace.page("twice", "Example 1:\nInput: n = 2\nOutput: 4\n", signature);
    workspace.method("twice", signature, "n * n");
    workspace.write("inputs/twice/crash-1.in", "n = 3");
    let python = "class Solution:\n    def twice(self, n):\n        return 2 * n\n";
    workspace.write("problems/twice/reference.py", python);
    workspace.judge("test twice").says(1, &["WA  crash-1", "expected: 6"]);
    workspace.judge("compare twice").says(1, &["reference  AC            2/2"]);
}

#[test]
fn with_no_reference_stress_names_every_file_that_could_be_one() {
    let workspace = wrong_sum("advice-on-files");
    workspace.write("problems/sum/ref.py", IN_PYTHON);
    workspace.write("problems/sum/approaches/bug.rs", "");
    let advice =
        ["problems/sum/reference.rs, .py or .cpp", "`--against ref.py` or `--against bug`"];
    workspace.judge("stress sum --runs 5").says(0, &advice);
}

#[test]
fn an_answer_that_has_overflowed_or_is_from_a_crashing_reference_blames_nobody() {
    let workspace = wrong_sum("doubtful-answers");
    workspace.write("inputs/sum/2.in", "2\n2000000000 2000000000\n");
    workspace.write("problems/sum/reference.rs", IN_RUST.replace("i64", "i32"));
    workspace
        .judge("test sum")
        .says(1, &["??  2", "may be the wrong one here", "add with overflow"]);
    workspace.case("sum/3", "3\n1 2 3\n", "6");
    let crashing = IN_RUST.replace("let numbers", "assert!(!text.starts_with('3')); let numbers");
    workspace.write("problems/sum/reference.rs", crashing);
    workspace.write("inputs/sum/2.in", "1\n-1\n");
    workspace.judge("test sum").says(1, &["??  2", "it crashes on another case"]);
}

#[test]
fn an_answer_follows_the_modules_that_python_imports() {
    if has("python3") {
        let workspace = wrong_sum("python-modules");
        workspace.write(
            "problems/sum/reference.py",
            IN_PYTHON.replace("print(sum", "from util import f\nprint(f"),
        );
        workspace.write("problems/sum/util.py", "f = sum");
        workspace.judge("test sum").says(1, &["WA  2"]);
        workspace.write(
            "problems/sum/util.py",
            "def f(numbers): return sum(x for x in numbers if x > 0)",
        );
        workspace.judge("test sum").says(0, &["2 of 2 accepted"]);
    }
}
