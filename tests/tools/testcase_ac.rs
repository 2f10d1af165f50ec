//! `new --from` and `add` with the data of testcase.ac, and with a stdin problem's page.

use super::references::has;
use super::workspace::{Workspace, SOLVE};
use pretty_assertions::assert_eq;

const METADATA: &str = r#"title: "합 <b>\"1\""
externalLink: "https://www.acmicpc.net/problem/42"
timeLimitMs: 1500
memoryLimitMb: 128
isSpecialJudge: false
authors:
  timeLimitMs: 9
"#;
const RIGHT: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", text.split_whitespace().map(|word| word.parse::<i64>().unwrap()).sum::<i64>());
}"#;
const GENERATOR: &str = r#"#include "testlib.h"
int main(int, char** words) { printf("%d 1\n", seed(words) % 5 - 1); }"#;
const HEADER: &str =
    "#include <cstdio>\n#include <cstdlib>\nint seed(char** words) { return atoi(words[1]); }";

const FOLDER: &str = "the data/testcase/boj/42";

/// A checkout with the problem 42, which is to add up numbers.
fn with_checkout(name: &str) -> Workspace {
    let workspace = Workspace::new(name);
    workspace.write("the data/third_party/testlib/testlib.h", HEADER);
    for (file, text) in [
        ("metadata.yaml", METADATA),
        ("correct_a.java", "class Main {}"),
        ("correct_b.py", "print(0)"),
        ("correct_c.rs", RIGHT),
        ("generator_small.cpp", GENERATOR),
        ("singlegen_max.rs", r#"fn main() { println!("1000 1000") }"#),
        ("validator.cpp", ""),
        ("rejected_slow.cpp", ""),
        ("sample_1.in", "1 2\r\n"),
        ("sample_1.out", "3"),
        ("additional_1.in", "5 6\n"),
        ("testcase_old.txt", "7 8"),
    ] {
        workspace.write(format!("{FOLDER}/{file}"), text);
    }
    workspace
}

fn import(workspace: &Workspace, line: &str) -> crate::process::Finished {
    workspace.judge_with(line, &["../the data"], "")
}

fn delete(workspace: &Workspace, files: &[&str]) {
    for file in files {
        std::fs::remove_file(workspace.0.join(FOLDER).join(file)).unwrap();
    }
}

fn solve(workspace: &Workspace, answer: &str) {
    let body = format!("let (a, b): (i64, i64) = input.read()?; output.line({answer})");
    workspace.solve("boj42", format!("{SOLVE} {{ {body} }}"));
}

fn names_in(workspace: &Workspace, folder: &str) -> String {
    let files = super::workspace::files(&workspace.0.join(folder));
    files.keys().map(|path| path.to_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn an_imported_problem_stands_alone_and_gives_a_counterexample() {
    let workspace = with_checkout("import-checkout");
    import(&workspace, "new boj42 --from").says(0, &["(Baekjoon, 1.5 s, 128 MB)", "stress boj42"]);
    assert_eq!(
        names_in(&workspace, "problems/boj42"),
        "README.md generator_singlegen_max.rs generator_small.cpp main.rs reference.rs solution.rs testlib.h"
    );
    assert_eq!(names_in(&workspace, "inputs/boj42"), "1.in 1.out additional_1.in testcase_old.in");
    let notes = workspace.read("problems/boj42/README.md");
    assert!(notes.starts_with("# 합 \\<b\\>\"1\"\n"), "{notes}");
    for part in ["problem/42>", "testcase-ac/testcase-ac", "MIT licence", "Mirzayanov"] {
        assert!(notes.contains(part), "{notes}");
    }
    std::fs::remove_dir_all(workspace.0.join("the data")).unwrap();
    solve(&workspace, "a.abs() + b");
    workspace.judge("test boj42").says(0, &["3 of 3 accepted"]);
    if has("g++") {
        workspace.judge("stress boj42").says(1, &["its 2 generators", "the answers differ", "??"]);
        assert!(!workspace.0.join("inputs/boj42/stress-1.in").exists());
        workspace.judge("stress boj42 --save").says(1, &["Saved as"]);
        workspace.judge("test boj42").says(1, &["WA  stress-1"]);
        assert_eq!(workspace.read("inputs/boj42/stress-1.in"), "-1 1\n");
    }
}

#[test]
fn what_the_data_lacks_gets_a_line_and_the_rest_is_imported() {
    let workspace = with_checkout("import-gaps");
    delete(
        &workspace,
        &["correct_b.py", "correct_c.rs", "generator_small.cpp", "singlegen_max.rs"],
    );
    let metadata = format!("{FOLDER}/metadata.yaml");
    workspace.edit(&metadata, "1500", "0");
    workspace.edit(&metadata, "false", "true");
    let gaps = ["2 s, 128 MB", "no time limit", "no right solution", "no generator", "no checker"];
    import(&workspace, "new boj42 --from").says(0, &gaps);
    solve(&workspace, "a + b");
    workspace.judge("test boj42").says(0, &["AC  1", "OK  unanswered-additional_1"]);
    solve(&workspace, "a - b");
    workspace.judge("test boj42").says(1, &["??  1", "several answers"]);
    workspace.cargo("check --bin boj42", "").says(0, &[]);
}

#[test]
fn a_difference_from_an_imported_reference_blames_nobody() {
    let workspace = with_checkout("import-unproven");
    delete(&workspace, &["sample_1.in", "sample_1.out", "generator_small.cpp"]);
    import(&workspace, "new boj42 --from").says(0, &["no sample"]);
    solve(&workspace, "a * b");
    let both = ["??", "1000 1000", "expected: 2000", "actual:   1000000", "is imported"];
    workspace.judge("stress boj42").says(1, &both);
    workspace.judge_with("add boj42", &[], "예제 입력 1\n1 2\n예제 출력 1\n3\n").success();
    workspace.judge("stress boj42").says(1, &both);
    workspace.judge("test boj42").says(1, &["WA  1", "??  additional_1", "additional_1.out"]);
    workspace.judge("trace boj42 --case additional_1").says(1, &["??", "is imported"]);
    workspace.judge("stress boj42 --against reference.rs").says(1, &["WA"]);
    workspace.write("problems/boj42/reference.rs", RIGHT);
    workspace.judge("test boj42").says(1, &["WA  additional_1"]);
}

#[test]
fn baekjoon_has_its_own_rules_for_blanks_checkers_and_memory() {
    let workspace = Workspace::new("baekjoon-rules");
    workspace.judge("new boj7 --memory-limit 12").success();
    workspace.case("boj7/1", "", "1 2");
    let printing = |text: &str| format!("fn main() {{ print!({text:?}) }}");
    workspace.solve("boj7", printing("1\n2\n"));
    workspace.judge("test boj7").says(0, &["AC  1"]);
    workspace.solve("boj7", printing("1  2"));
    workspace.judge("test boj7").says(1, &["WA  1"]);

    let strict = r#"fn main() {
        let answer = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        std::process::exit(i32::from(answer != "1 2\n"));
    }"#;
    workspace.write("problems/checker.rs", strict);
    workspace.solve("boj7", printing("1 2 \n\n"));
    workspace.judge("test boj7 --checker checker.rs").says(0, &["AC  1"]);

    for (megabytes, code, said) in [(14, 0, "AC  1"), (30, 1, "16 MB more")] {
        let memory = format!("{{ std::hint::black_box(vec![1u8; {megabytes} << 20]);");
        workspace.solve("boj7", printing("1 2").replacen('{', &memory, 1));
        workspace.judge("test boj7").says(code, &[said]);
    }
}

#[test]
fn a_problem_with_no_input_has_one_case_and_a_folder_needs_no_checkout() {
    let workspace = Workspace::new("import-no-input");
    workspace
        .write("hello/metadata.yaml", "outputOnly: true\ntimeLimitMs: 1000\nmemoryLimitMb: 64");
    let program = r#"fn main() { println!("Hello") }"#;
    workspace.write("hello/correct.rs", program);
    let report = workspace.judge("new hello --from ../hello --time-limit 3").success();
    assert!(report.contains("3 s, 64 MB") && report.contains("has no input"), "{report}");
    workspace.solve("hello", program);
    workspace.judge("test hello").says(0, &["AC  empty"]);
}

#[test]
fn a_refused_import_names_its_cause_and_changes_nothing() {
    let workspace = with_checkout("import-refusals");
    let before = workspace.users_files();
    import(&workspace, "new boj43 --from").refuses(2, "no data for problem 43");
    import(&workspace, "new cf42a --from").refuses(2, "one like boj1000");
    workspace.judge("new boj42 --from ../src").refuses(2, "neither a checkout of testcase.ac");
    let folder = format!("../{FOLDER}");
    workspace.judge_with("new boj43 --from", &[&folder], "").refuses(2, "is for problem 42");
    assert!(workspace.users_files() == before);
    workspace.judge("new boj43").success();
    workspace.judge_with("add boj43", &[&folder], "").refuses(2, "is for problem 42");
}

#[test]
fn add_brings_programs_and_replaces_nothing() {
    let workspace = with_checkout("import-add");
    workspace.write(format!("{FOLDER}/checker.cpp"), "int main() { return 0; }");
    workspace.judge("new boj42").success();
    workspace.case("boj42/1", "0 0", "0");
    workspace.write("problems/boj42/reference.py", "# mine");
    workspace.write("problems/boj42/generator_small.cpp", "// mine");
    let before = workspace.users_files();
    let said = ["left out reference.rs", "left out generator_small.cpp", "checker.cpp", "Added 3"];
    import(&workspace, "add boj42").says(0, &said);
    let after = workspace.users_files();
    let changed: Vec<_> = before.keys().filter(|file| before[*file] != after[*file]).collect();
    assert!(
        changed.len() == 2 && changed[0].ends_with("README.md") && changed[1].ends_with("main.rs")
    );
    assert!(workspace
        .read("problems/boj42/main.rs")
        .contains("256).checker_program(\"checker.cpp\")"));
    assert!(workspace.read("problems/boj42/README.md").starts_with("# boj42\n\nThe cases and"));

    import(&workspace, "add boj42").says(0, &["Added 0"]);
    assert!(workspace.users_files() == after);
}

#[test]
fn a_stdin_page_gives_a_problem_its_title_limits_and_samples() {
    let workspace = Workspace::new("stdin-page");
    let samples =
        "Input\nTwo numbers.\nOutput\nOne.\nExample\nInput\n```\n1 2\n```\nOutput\n```\n3\n```";
    let page = format!(
        "A. Sum\ntime limit per test1 second\nmemory limit per test64 megabytes\n{samples}"
    );
    let report = workspace.judge_with("new cf1a --from -", &[], &page).success();
    assert!(
        report.contains("(Codeforces, 1 s, 64 MB)") && !report.contains("left out"),
        "{report}"
    );
    assert_eq!(workspace.read("problems/cf1a/README.md"), "# A. Sum\n");
    assert_eq!(names_in(&workspace, "problems/cf1a"), "README.md main.rs solution.rs");
    assert_eq!(
        [workspace.read("inputs/cf1a/1.in"), workspace.read("inputs/cf1a/1.out")],
        ["1 2\n", "3\n"]
    );

    workspace.judge_with("new sum --from -", &[], samples).refuses(2, "or give --judge");
    workspace
        .judge_with("new sum --judge cses --from -", &[], samples)
        .says(0, &["no limits", "1 sample"]);
}
