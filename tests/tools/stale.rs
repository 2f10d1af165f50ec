//! The cache, `list` and `--watch` follow all that a build has read.

use super::workspace::{Workspace, JUDGE, SOLVE};
use crate::process::{run, Running};
use pretty_assertions::assert_eq;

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

#[test]
fn crates_are_built_as_the_solution_is_whatever_cargo_is_told() {
    let workspace = Workspace::with_sum("crate-flags", "");
    workspace.case("sum/1", "", "1");
    workspace.add_crate("numbers", "0.1.0", "pub fn get() -> u32 { 1 }");
    workspace.solve("sum", "fn main() { println!(\"{}\", numbers::get()); }");
    for variable in ["RUSTFLAGS=-Cpanic=abort", "CARGO_PROFILE_DEV_PANIC=abort"] {
        let (name, value) = variable.split_once('=').unwrap();
        run(workspace.command(JUDGE).env(name, value).args(["test", "sum"]), "").says(0, &["AC"]);
    }
    let other_compiler = "[build]\nrustc = \"another-rustc\"\nrustflags = [\"-Cpanic=abort\"]\n";
    workspace.write(".cargo/config.toml", other_compiler);
    workspace.judge("test sum").says(0, &["AC"]);
}

#[test]
fn the_launcher_runs_no_build_that_was_made_with_other_settings() {
    let workspace = Workspace::new("launcher");
    workspace.add_tools();
    // These stand in for the tools, and tell how they were built.
    let tool = "fn main() { print!(\"{} {}\", cfg!(flag), cfg!(debug_assertions)); }";
    workspace.write("src/bin/judge/main.rs", tool);
    workspace.write("src/bin/queens/main.rs", tool);
    workspace.write("src/lib.rs", "");
    workspace.write("src/judge_library.rs", "");
    let assert_tools_say = |flags: &str, expected: &str| {
        for line in ["queens", "judge list", "judge stress"] {
            let mut cargo = workspace.command(env!("CARGO"));
            let ran = run(cargo.env("RUSTFLAGS", flags).args(line.split(' ')), "");
            assert_eq!(ran.stdout, expected, "{line}: {}", ran.stderr);
        }
    };
    assert_tools_say("", "false false");
    assert_tools_say("--cfg=flag", "true false");
    assert_tools_say("", "false false");
    workspace.edit("Cargo.toml", "debug-assertions = false", "debug-assertions = true");
    workspace.append("Cargo.toml", "[profile.release]\ndebug-assertions = true\n");
    assert_tools_say("", "false true");
}
