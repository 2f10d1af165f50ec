//! `judge stress`.

use super::workspace::Workspace;
use pretty_assertions::assert_eq;

/// Makes some numbers, in a layout of `FORMAT`.
const GENERATE: &str = "fn generate(rng: &mut practice::local::Rng, size: usize) -> String {
    let n = rng.range(1..=size);
    let numbers: Vec<_> = (0..n).map(|_| rng.range(-9..=9).to_string()).collect();
    format!(FORMAT)
}";

const REFERENCE: &str = "use practice::harness::{Output, Result, Scanner};
    fn reference(input: &mut Scanner, output: &mut Output) -> Result {
        let n = input.read()?;
        output.line(input.read_vec::<i64>(n)?.iter().sum::<i64>())
    }";

#[test]
fn a_planted_bug_is_found_shrunk_and_saved() {
    let workspace = Workspace::with_sum("stress", ".generator(generate).reference(reference)");
    workspace.append(
        "problems/sum/main.rs",
        &GENERATE.replace("FORMAT", r#""{n}\n{}\n", numbers.join(" ")"#),
    );
    workspace.append("problems/sum/main.rs", REFERENCE);
    workspace
        .judge("stress sum --seed 1 --runs 20")
        .says(0, &["20 answers accepted, by the reference in main.rs"]);
    assert!(!workspace.judge("bundle sum").success().contains("reference"));

    workspace.solve("sum", include_str!("../fixtures/wrong/wa.rs"));
    workspace.write("inputs/sum/stress-1.out", "mine");
    let unproven = "The reference in main.rs may be the wrong one";
    workspace.judge("stress sum --seed 3").says(1, &["??", unproven]);
    workspace.case("sum/1", "1\n0\n", "0");
    workspace.judge("stress sum --seed 3").says(1, &["WA", "Saved as inputs/sum/stress-2.in"]);
    let saved =
        ["1.out", "2.in", "2.out"].map(|file| workspace.read(&format!("inputs/sum/stress-{file}")));
    assert_eq!(saved, ["mine", "1\n7\n", "7\n"]);
    workspace.judge("stress sum --seed 4").says(1, &["already saved as inputs/sum/stress-2.in"]);
    workspace.judge("test sum").says(1, &["WA  stress-2"]);

    let again =
        "To repeat: cargo judge stress sum --time-limit 9 --seed 5 -- rustc '--print=no thing'\n";
    workspace
        .judge_with("stress sum --time-limit 9 --seed 5 -- rustc", &["--print=no thing"], "")
        .says(1, &[again]);
}

#[test]
fn an_approach_can_be_the_reference_and_a_size_needs_none() {
    let workspace = Workspace::new("against");
    let solution = |body| {
        format!(
            "impl Solution {{ pub fn f(nums: Vec<i32>) -> i32 {{ println!(\"noise\"); {body} }} }}"
        )
    };
    workspace
        .judge_with(
            "new max --from -",
            &[],
            &solution("assert!(nums.len() <= 100); nums.into_iter().fold(0, i32::max)"),
        )
        .success();
    workspace.set("max", ".generator(generate)");
    workspace.append(
        "problems/max/main.rs",
        &GENERATE.replace("FORMAT", r#""[{}]\n", numbers.join(",")"#),
    );
    workspace
        .judge("stress max --size 50")
        .says(0, &["no failure in 10 inputs\n", "answers went unchecked"]);
    workspace
        .judge("stress max --size 5000 --seed 1")
        .says(1, &["RE on an input with size = 5000"]);
    workspace
        .write("problems/max/approaches/plain.rs", solution("nums.into_iter().max().unwrap()"));
    workspace.judge("stress max --against plain --seed 1").says(1, &["WA", "input:\n      [-1]\n"]);
}

#[test]
fn a_generator_that_repeats_itself_is_named_and_its_numbers_shrink() {
    let workspace = Workspace::with_sum("generators", ".generator(generate)");
    let generator = "fn generate(rng: &mut practice::local::Rng, size: usize) -> String { String::from(\"1 7\") }";
    workspace.append("problems/sum/main.rs", generator);
    workspace
        .judge("stress sum --runs 20")
        .says(0, &["no failure in 1 input; 19 more were repeats"]);
    let numbers = "format!(\"{} {}\", rng.range(1..=1_000_000_000), rng.range(1..=size))";
    workspace.edit("problems/sum/main.rs", "String::from(\"1 7\")", numbers);
    workspace.solve("sum", "fn main() { panic!() }");
    workspace.judge("stress sum --seed 1").says(1, &["RE", "input:\n      1 1\n"]);
}
