//! Whole pages as a browser copies them. The pages are our own, and their endings are the sites'.

use super::workspace::Workspace;
use pretty_assertions::assert_eq;

fn paste(workspace: &Workspace, name: &str, page: &str) -> String {
    workspace.judge_with(&format!("new {name} --from -"), &[], page).success()
}

/// Judges a solution that prints `answer`, whatever its input.
#[track_caller]
fn assert_verdict(workspace: &Workspace, name: &str, answer: &str, verdict: &str) -> String {
    workspace.solve(name, format!("fn main() {{ println!({answer:?}) }}"));
    let status = i32::from(verdict != "AC");
    workspace.judge(&format!("test {name} --debug")).says(status, &[&format!("  {verdict}  1 ")])
}

const ATCODER: &str =
    "B - Pair  / \nTime Limit: 2 sec / Memory Limit: 1024 MiB\nOutput\nPrint it.\n\
    Sample Input 1\nCopy\n4\nSample Output 1\nCopy\n";
const BAEKJOON: &str =
    "짝 부분 성공\n시간 제한\t메모리 제한\n1 초\t128 MB\n예제 입력 1\n4\n예제 출력 1\n";

#[test]
fn the_rest_of_a_page_is_no_output() {
    let workspace = Workspace::new("page-endings");
    let cses = "CSES Problem Set\nPair\nTask Statistics\nTime limit: 1.00 s Memory limit: 512 MB\n\
        Example\nInput:\n4\nOutput:\n1 3\nS F S S S\nIntroductory Problems\n...\nPair\nTwo Sets\n";
    let codeforces = "A. Pair\ntime limit per test1 second\nmemory limit per test256 megabytes\n\
        Example\nInputCopy\n4\nOutputCopy\n1 3\nS F S S S\n\nCodeforces (c) Copyright 2010-2026\nTON";
    let atcoder = format!(
        "{ATCODER}1 3\nS F S S S\nWe have \n1\n+\n3\n1+3=4.\n2026-06-27 (Sat)\n19:43:41 +06:00"
    );
    for (name, page, too_short) in
        [("cses1", cses, "WA"), ("cf1a", codeforces, "WA"), ("abc1_b", &atcoder, "??")]
    {
        let said = paste(&workspace, name, page);
        assert!(!said.contains("left out"), "{said}");
        assert_verdict(&workspace, name, "1 3\nS F S S S", "AC");
        assert_verdict(&workspace, name, "1 3", too_short);
        assert_verdict(&workspace, name, "2 2", "WA");
    }
}

#[test]
fn an_explanation_that_looks_like_data_leaves_a_doubt_until_it_is_deleted() {
    let workspace = Workspace::new("page-open-end");
    paste(&workspace, "boj1", &format!("{BAEKJOON}1 3\n4\n출처\n어디"));
    assert_eq!(workspace.read("problems/boj1/README.md"), "# 짝\n");
    let report = assert_verdict(&workspace, "boj1", "1 3", "??");
    let is_left_over = report.contains("not part of a case");
    assert!(report.contains("inputs/boj1/1.pasted") && !is_left_over, "{report}");
    // The doubt is no reason to refuse a reference.
    workspace.write("problems/boj1/reference.rs", workspace.read("problems/boj1/solution.rs"));
    workspace.write("inputs/boj1/2.in", "5");
    workspace.judge("test boj1 --case 2").says(0, &["AC  2"]);

    std::fs::remove_file(workspace.0.join("inputs/boj1/1.pasted")).unwrap();
    assert_verdict(&workspace, "boj1", "1 3", "WA");
}

#[test]
fn a_page_that_allows_several_answers_calls_no_other_one_wrong() {
    let workspace = Workspace::new("page-several");
    let sentence = "Print it. If there are multiple answers, print any of them.";
    for (name, page) in [
        ("abc1_b", ATCODER.replace("Print it.", sentence)),
        ("boj1", BAEKJOON.replace("부분 성공", "스페셜 저지")),
    ] {
        assert!(paste(&workspace, name, &(page + "1 3")).contains("several answers"));
        assert_verdict(&workspace, name, "2 2", "??");
    }
}
