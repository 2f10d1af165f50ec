//! The cache, `list` and `--watch` follow all that a build has read.

use super::workspace::{Workspace, JUDGE, SOLVE};
use crate::process::{run, Running};

#[test]
fn a_variable_that_a_program_reads_is_part_of_its_build() {
    let workspace = Workspace::with_sum("variable", "");
    workspace.case("sum/1", "", "1");
    workspace
        .solve("sum", r#"fn main() { println!("{}", option_env!("ANSWER").unwrap_or("0")); }"#);
    for (answer, code) in [("1", 0), ("2", 1), ("1", 0)] {
        run(workspace.command(JUDGE).env("ANSWER", answer).args(["test", "sum"]), "")
            .says(code, &[]);
    }
    workspace.assert_state("sum", "changed");
}

#[test]
fn a_file_that_a_checker_includes_is_part_of_its_build() {
    let checker = ".checker(|_, answer, _| Ok(assert_eq!(answer.trim(), practice::ANSWER)))";
    let workspace = Workspace::with_sum("included", checker);
    workspace.append("src/lib.rs", "pub const ANSWER: &str = include_str!(\"../an answer.txt\");");
    workspace.write("inputs/sum/1.in", "1 5");
    workspace.write("an answer.txt", "5");
    workspace.judge("test sum").says(0, &["AC  1"]);
    workspace.assert_state("sum", "accepted");
    workspace.write("an answer.txt", "6");
    workspace.assert_state("sum", "changed");
    workspace.judge("test sum").says(1, &["0 of 1 accepted"]);
}

#[test]
fn a_module_that_a_solution_reaches_is_followed_wherever_it_lies() {
    let workspace = Workspace::with_sum("modules", "");
    workspace.case("sum/1", "", "3");
    workspace.append("src/lib.rs", "pub mod mine;\n");
    workspace.write("src/mine.rs", "pub const ONE: u8 = 1;");
    workspace.write("shared.rs", "pub const TWO: u8 = 2;");
    let body = "let _ = input; output.line(practice::mine::ONE + shared::TWO)";
    workspace
        .solve("sum", format!("#[path = \"../../shared.rs\"] mod shared;\n{SOLVE} {{ {body} }}"));
    for file in ["src/mine.rs", "shared.rs"] {
        workspace.judge("test sum").says(0, &["AC  1"]);
        workspace.append("src/queens/rows.rs", "// This is not reached.\n");
        workspace.assert_state("sum", "accepted");
        workspace.append(file, "// This is.\n");
        workspace.assert_state("sum", "changed");
    }
    let mut watch = Running::start(workspace.command(JUDGE).args(["test", "sum", "--watch"]));
    watch.until("watching");
    workspace.edit("shared.rs", "2", "22");
    watch.until("WA  1");
}

#[test]
fn a_crate_from_a_path_is_followed_under_any_name() {
    let workspace = Workspace::with_sum("path-crate", "");
    workspace.case("sum/1", "", "1");
    workspace.add_crate("numbers", "0.1.0", "pub fn get() -> u32 { 1 }");
    workspace.edit("Cargo.toml", "numbers = {", "renamed = { package = \"numbers\",");
    workspace.solve("sum", "fn main() { println!(\"{}\", renamed::get()); }");
    workspace.judge("test sum").says(0, &["AC  1"]);
    workspace.judge("bundle sum").says(0, &["extern crate numbers as renamed;"]);
    workspace.assert_state("sum", "accepted");
    workspace.edit("crates/numbers/src/lib.rs", "1", "22");
    workspace.assert_state("sum", "changed");
    workspace.judge("test sum").says(1, &["WA  1"]);
}
