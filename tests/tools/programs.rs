//! Checkers and generators as source files in a problem's folder.

use super::references::{self, has};
use super::workspace::Workspace;
use pretty_assertions::assert_eq;

/// Each accepts an answer that starts with its first argument.
const CHECKERS: [(&str, &str, &str); 3] = [
    (
        "rs",
        "rustc",
        r#"fn main() {
            let words: Vec<_> = std::env::args().collect();
            let answer = std::fs::read_to_string(&words[3]).unwrap();
            std::process::exit(!answer.starts_with(&words[1]) as i32)
        }"#,
    ),
    (
        "py",
        "python3",
        "import sys\nsys.exit(int(not open(sys.argv[3]).read().startswith(sys.argv[1])))",
    ),
    (
        "cpp",
        "g++",
        r#"#include <cstdio>
        int main(int, char** words) { return fgetc(fopen(words[3], "r")) != words[1][0]; }"#,
    ),
];

#[test]
fn a_checker_is_built_from_its_source_in_any_language() {
    for (extension, tool, code) in CHECKERS {
        if !has(tool) {
            continue;
        }
        let setting = format!(".checker_program(\"check.{extension} 7\")");
        let workspace = Workspace::with_sum(&format!("checker-{extension}"), &setting);
        let file = format!("problems/sum/check.{extension}");
        workspace.write(&file, code);
        workspace.case("sum/1", "2\n70 4\n", "7\n");
        workspace.case("sum/2", "1\n8\n", "7\n");
        workspace.judge("test sum").says(1, &["AC  1", "WA  2"]);
        assert_eq!(workspace.judge("test sum --case 1").stderr, "");

        workspace.append(&file, "\n)");
        let cause = if extension == "py" { "SyntaxError" } else { "does not compile" };
        let report = workspace.judge("test --brief").says(1, &[&file, cause]);
        assert!(!report.contains("CE") && !report.contains("WA"), "{report}");
    }
}

/// Each prints from 1 to 9 numbers, of which the last is negative for one seed in seven.
const GENERATORS: [(&str, &str, &str); 3] = [
    (
        "rs",
        "rustc",
        r#"fn main() {
            let seed: usize = std::env::args().nth(1).unwrap().parse().unwrap();
            println!("{}\n{}{}", seed % 9 + 1, "5 ".repeat(seed % 9), seed as i64 % 7 - 1);
        }"#,
    ),
    (
        "py",
        "python3",
        "import sys\nseed = int(sys.argv[1])\nprint(seed % 9 + 1)\nprint(*[5] * (seed % 9), seed % 7 - 1)",
    ),
    (
        "cpp",
        "g++",
        r#"#include <cstdio>
        #include <cstdlib>
        int main(int, char** words) {
            int seed = atoi(words[1]);
            printf("%d\r\n", seed % 9 + 1);
            for (int i = 0; i < seed % 9; i++) printf("5 ");
            printf("%d", seed % 7 - 1);
        }"#,
    ),
];

/// The problem `sum` with a right solution for its reference, and a generator in Rust.
fn wrong_sum(name: &str) -> Workspace {
    let workspace = references::wrong_sum(name);
    let right = workspace.read("problems/sum/solution.rs").replace("x > 0", "x != 0");
    workspace.write("problems/sum/reference.rs", right);
    workspace.write("problems/sum/generator.rs", GENERATORS[0].2);
    workspace
}

fn mend(workspace: &Workspace) {
    workspace.edit("problems/sum/solution.rs", "x > 0", "x != 0");
}

#[test]
fn a_generator_in_any_language_wins_over_constraints_and_the_shortest_failure_is_saved() {
    for (extension, tool, code) in GENERATORS {
        if !has(tool) {
            continue;
        }
        let workspace = wrong_sum(&format!("generator-{extension}"));
        std::fs::remove_file(workspace.0.join("problems/sum/generator.rs")).unwrap();
        let file = format!("problems/sum/generator_few.{extension}");
        workspace.write(&file, code);
        let origin = format!("The input is from {file}, with the argument ");
        workspace.judge("stress sum --seed 1").says(1, &["its generator", "WA", &origin]);
        assert_eq!(workspace.read("inputs/sum/stress-1.in"), "1\n-1\n");

        // There are 63 different inputs, and nothing is built again.
        mend(&workspace);
        let report = workspace.judge("stress sum --seed 1 --runs 100000").success();
        assert!(report.contains("no failure in 63 inputs; 63 answers accepted"), "{report}");
        workspace.judge("stress sum --show 2").says(0, &["input 2:"]);
        workspace.judge("stress sum --size 9").refuses(2, "--size does not go with");
    }
}

#[test]
fn generators_take_turns_and_one_with_a_single_input_is_run_on_it_once() {
    let workspace = wrong_sum("several-generators");
    mend(&workspace);
    workspace.write("problems/sum/generator_max.rs", r#"fn main() { println!("1\n1000") }"#);
    workspace.write("problems/sum/generator_helpers.rs", "pub fn is_no_program() {}");
    let passed = ["its 2 generators", "no failure in 64 inputs"];
    workspace.judge("stress sum --seed 1 --runs 100000").says(0, &passed);
    workspace.edit("problems/sum/solution.rs", "x != 0", "x != 1000");
    workspace.judge("stress sum --seed 1").says(1, &["WA", "generator_max.rs, with the argument"]);
}

#[test]
fn a_reference_with_no_final_line_break_is_not_taken_to_keep_state() {
    let workspace = wrong_sum("no-final-break");
    mend(&workspace);
    let reference = references::program("sum").replace("println", "print");
    workspace.write("problems/sum/reference.rs", reference);
    let report = workspace.judge("stress sum --seed 1 --runs 20").success();
    assert!(!report.contains("warning"), "{report}");
}

#[test]
fn a_faulty_generator_is_named_and_the_others_go_on() {
    let workspace = wrong_sum("faulty-generators");
    let faults = [
        ("fn main() { missing }", "generator_bad.rs does not compile"),
        ("fn main() { panic!(\"no idea\") }", "no idea"),
        ("fn main() { loop { print!(\"{:9999}\", 1) } }", "generator_bad.rs wrote more than 64 MB"),
        (
            "fn main() { loop { std::thread::park() } }",
            "generator_bad.rs ran or slept for more than",
        ),
    ];
    for (code, cause) in &faults[..2] {
        workspace.write("problems/sum/generator_bad.rs", code);
        workspace.judge("stress sum --seed 1 --runs 200").says(1, &["warning: ", cause, "WA"]);
    }
    mend(&workspace);
    for (code, cause) in faults {
        workspace.write("problems/sum/generator_bad.rs", code);
        workspace
            .judge("stress sum --seed 1 --runs 20")
            .says(2, &["no failure in", "error: ", cause]);
    }
    std::fs::remove_file(workspace.0.join("problems/sum/generator.rs")).unwrap();
    for (code, cause) in [faults[0], faults[1], ("fn main() {}", "has printed anything")] {
        workspace.write("problems/sum/generator_bad.rs", code);
        let report = workspace.judge("stress sum").says(2, &[cause]);
        assert!(!report.contains("no failure") && !report.contains("RE"), "{report}");
    }
}

#[test]
fn an_input_that_the_reference_cannot_read_either_blames_nobody() {
    let workspace = wrong_sum("invalid-input");
    workspace.write("problems/sum/generator.rs", r#"fn main() { println!("2\n1") }"#);
    workspace.judge("stress sum").says(1, &["??", "the reference crashes on it", "not saved"]);
}

#[test]
fn a_leetcode_problem_takes_a_generator_too() {
    let workspace = Workspace::new("leetcode-generator");
    let signature = "twice(n: i32) -> i32";
    workspace.page("twice", "Example 1:\nInput: n = 2\nOutput: 4\n", signature);
    workspace.method("twice", signature, "2 * n");
    workspace.write("problems/twice/reference.rs", workspace.read("problems/twice/solution.rs"));
    workspace.method("twice", signature, "n * n");
    let generator = r#"fn main() {
        let mut rng = practice::rng::Rng::new(std::env::args().nth(1).unwrap().parse().unwrap());
        println!("n = {}", rng.range(2..=3));
    }"#;
    workspace.write("problems/twice/generator.rs", generator);
    workspace.judge("stress twice --seed 1").says(1, &["WA", "expected: 6"]);
}
