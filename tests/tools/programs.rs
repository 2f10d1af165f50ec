//! Checkers and generators as source files in a problem's folder.

use super::references::has;
use super::workspace::Workspace;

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
