//! What was not checked is not AC, and a fault elsewhere is not the solution's.

use super::workspace::{Workspace, SOLVE};

const PAGE: &str = "Input: k = 2\nOutput: 2000000";
const STUB: &str = "f(k: i32) -> i32";

#[test]
fn the_stub_is_the_contract() {
    let workspace = Workspace::new("contract");
    workspace.page("p", PAGE, STUB);
    workspace.method("p", "f(k: usize) -> f64", "k as f64 * 1e6 + 9.0");
    workspace.judge("test p").says(1, &["CE", "i32"]);
    workspace.method("p", "f(renamed: i32) -> i32", "renamed * 1_000_000");
    workspace.judge("test p").says(0, &["AC  1"]);
    workspace.append("problems/p/solution.rs", "fn main() {}");
    workspace.judge("test p").says(1, &["CE", "LeetCode adds its own `fn main`"]);
}

#[test]
fn a_static_is_found_however_slow_the_cases_are() {
    let workspace = Workspace::new("slow-statics");
    workspace.page("p", PAGE, STUB);
    let body = "static mut SUM: i32 = 0; let start = std::time::Instant::now();
        while start.elapsed().as_millis() < 80 {} unsafe { SUM += k * 1_000_000; SUM }";
    workspace.method("p", STUB, body);
    workspace.judge("test p").says(1, &["WA  1", "all cases in one process"]);
}

#[test]
fn a_path_to_an_approach_means_that_approach() {
    let workspace = Workspace::with_sum("approach-path", "");
    workspace.case("sum/1", "1 5", "5");
    let wrong = "fn main() { println!(\"4\"); }";
    workspace.write("problems/sum/approaches/alt.rs", wrong);
    workspace.judge("test sum/approaches/alt.rs").says(1, &["WA  1"]);
    workspace.judge("bundle sum/approaches/alt.rs").says(0, &[wrong]);
    workspace
        .judge("test sum/approaches/alt.rs --approach solution")
        .refuses(2, "does not go with");
    workspace.judge("test sum/solution.rs").says(0, &["AC  1"]);
}

#[test]
#[cfg_attr(windows, ignore = "its programs are for a Unix shell")]
fn a_helper_that_does_not_accept_in_full_gives_no_ac() {
    let workspace = Workspace::with_sum("helpers", "");
    workspace.case("sum/1", "1 5", "5");
    let only_expected = "cmp -s \"$2\" \"$3\" && exit 0;";
    let kattis_expected = "cmp -s - \"$2\" && exit 42;";
    for (option, script, parts) in [
        ("--validator", "touch \"$3/nextpass.in\"; exit 42".into(), ["??  1", "one pass"]),
        ("--validator", "exit 43".into(), ["??  1", "rejects that too"]),
        (
            "--validator",
            format!("{kattis_expected} echo no >\"$3/teammessage.txt\"; exit 43"),
            ["WA  1", " no\n"],
        ),
        (
            "--checker",
            format!("{only_expected} echo partially correct half >&2"),
            ["WA  1", "half"],
        ),
        ("--checker", "echo points 3.5 >&2; exit 7".into(), ["??  1", "points 3.5"]),
    ] {
        workspace.write("problems/helper.sh", script);
        let arguments = [option, "sh helper.sh", "--", "echo", "4"];
        workspace.judge_with("test sum", &arguments, "").says(1, &parts);
    }
    workspace.write("problems/helper.sh", "test \"$4 $5\" = 'float_tolerance 1e-6' && exit 42");
    let with_flags = ["sh helper.sh float_tolerance 1e-6"];
    workspace.judge_with("test sum --validator", &with_flags, "").says(0, &["AC  1"]);
}

#[test]
fn a_case_from_the_web_or_one_that_a_checker_cannot_read_blames_no_solution() {
    let workspace = Workspace::with_sum("web", "");
    for (input, character) in
        [("2\u{a0}2 3", "U+00A0"), ("2 \u{2212}2 7", "U+2212"), ("\u{200b}1 5", "U+200B")]
    {
        workspace.case("sum/1", input, "5");
        workspace.judge("test sum").says(1, &["??  1", character]);
    }
    workspace.case("sum/1", "1 5", "5");
    workspace.set("sum", ".checker(|input, _, _| Ok(input.trim().parse::<u8>().map(|_| ())?))");
    workspace.judge("test sum").says(1, &["??  1"]);
    std::fs::remove_file(workspace.0.join("inputs/sum/1.out")).unwrap();
    workspace.judge("test sum").says(1, &["??  1"]);
}

#[test]
fn a_mark_has_no_say_in_a_variables_type() {
    let workspace = Workspace::with_sum("mark-types", "");
    let body = "let _ = input; let mut ways = 1; practice::step!(\"{}\", show(ways));
        ways <<= 30; output.line(std::mem::size_of_val(&ways))";
    workspace.solve("sum", format!("{SOLVE} {{ {body} }} pub fn show(n: i64) -> i64 {{ n }}"));
    workspace.case("sum/1", "", "4");
    workspace.judge("test sum").says(0, &["AC  1"]);
    assert_eq!(workspace.cargo("run --bin sum", "").stdout, "4\n");
}

#[test]
fn an_exported_macro_that_a_macro_defines_is_carried() {
    let workspace = Workspace::with_sum("generated-macro", "");
    workspace.append("src/lib.rs", "pub mod mine;\n");
    workspace.write(
        "src/mine.rs",
        "macro_rules! make { ($name:ident, $by:expr) => {
            #[macro_export] macro_rules! $name { ($n:expr) => { $n * $by } }
        } }
        make!(twice, 2);
        pub mod inner { make!(thrice, 3); }
        macro_rules! fixed { () => { #[macro_export] macro_rules! one { () => { 1 } } } }
        fixed!();",
    );
    let body = "let _ = input; output.line(practice::twice!(thrice!(practice::one!())))";
    workspace.solve("sum", format!("use practice::thrice;\n{SOLVE} {{ {body} }}"));
    workspace.case("sum/1", "", "6");
    workspace.judge("test sum").says(0, &["AC  1"]);
}
