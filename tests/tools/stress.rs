//! `judge stress`.

use crate::workspace::Workspace;
use pretty_assertions::assert_eq;

#[test]
fn a_planted_bug_is_found_shrunk_and_saved() {
    // The generator and the reference are the template's own examples, uncommented.
    let workspace = Workspace::with_sum("stress", ".generator(generate).reference(reference)");
    let main = workspace.read("problems/sum/main.rs");
    let (head, examples) = main.split_once("and write:\n").unwrap();
    workspace.write("problems/sum/main.rs", format!("{head}\n{}", examples.replace("\n// ", "\n")));
    workspace
        .judge(&["stress", "sum", "--seed", "1", "--runs", "20"])
        .says(0, &["all 20 accepted"]);
    assert!(!workspace.judge(&["bundle", "sum"]).success().contains("reference"));

    workspace.write("problems/sum/solution.rs", include_str!("../fixtures/wrong/wa.rs"));
    workspace.write("inputs/sum/stress-1.out", "mine");
    workspace
        .judge(&["stress", "sum", "--seed", "3"])
        .says(1, &["WA", "--seed 3", "Saved as inputs/sum/stress-2.in"]);
    let saved =
        ["1.out", "2.in", "2.out"].map(|file| workspace.read(&format!("inputs/sum/stress-{file}")));
    assert_eq!(saved, ["mine", "1\n7\n", "7\n"]);
    workspace
        .judge(&["stress", "sum", "--seed", "4"])
        .says(1, &["already saved as inputs/sum/stress-2.in"]);
    workspace.judge(&["test", "sum"]).says(1, &["WA  stress-2"]);
}

#[test]
#[ignore = "compiles each problem's generator and reference"]
fn the_shipped_problems_survive_stress() {
    let workspace = Workspace::new("shipped");
    for name in ["boj9663", "lc51", "cses1624", "boj3344"] {
        workspace.copy(&format!("problems/{name}"), &format!("problems/{name}"));
        workspace
            .judge(&["stress", name, "--seed", "1", "--runs", "100"])
            .says(0, &["all 100 accepted"]);
    }
}
