//! `judge bundle`.

use super::workspace::{files, Workspace, SOLVE};
use crate::process::{compile, editions, lint, run, Running};
use pretty_assertions::assert_eq;
use std::process::Command;

/// The library in `tests/fixtures/bundle` is all awkward Rust, and every part of it that the
/// solution does not need holds the word UNREACHED.
#[test]
fn a_bundle_behaves_as_the_workspace_does_and_holds_no_more_than_it_needs() {
    let workspace = Workspace::with_sum("awkward", "");
    workspace.copy("tests/fixtures/bundle", "");
    for (path, text) in files(&workspace.0.join("src")) {
        let text = String::from_utf8(text).unwrap().replace('\n', "\r\n");
        workspace.write(workspace.0.join("src").join(path), text);
    }
    let submission = workspace.judge("bundle sum").success();
    assert!(!submission.contains("UNREACHED"), "{submission}");
    let line_of_solve = |text: &str| text.lines().position(|line| line.contains("pub fn solve"));
    assert_eq!(
        line_of_solve(&submission),
        line_of_solve(&workspace.read("problems/sum/solution.rs"))
    );

    let expected = workspace.cargo("run --bin sum", "").stdout;
    assert!(expected.contains("dropped") && expected.contains("퀸"), "{expected}");
    let after_other_code = format!("pub fn judges_code_comes_first() {{}}\n{submission}");
    let program = compile("awkward", &after_other_code, &["--edition", editions().pop().unwrap()]);
    assert_eq!(run(&mut Command::new(program), "").success(), expected);
}

#[test]
fn a_solution_pays_only_for_what_it_uses() {
    let workspace = Workspace::with_sum("small", "");
    workspace.case("sum/1", "1 2", "3");
    let paste_of = |body: &str| {
        workspace.solve("sum", format!("{SOLVE} {{\n{body} }}"));
        workspace.judge("test sum").says(0, &["AC"]);
        workspace.judge("bundle sum").success()
    };
    let two_numbers = paste_of("let (a, b): (i64, i64) = input.read()?; output.line(a + b)");
    assert!(two_numbers.contains("\nmod practice {\npub mod harness {\npub use"), "{two_numbers}");
    assert!(two_numbers.contains("\n\tlet ") && !two_numbers.contains("///"));
    for left_out in ["fn read_vec", "mod leetcode", "utf16", "BrokenPipe"] {
        assert!(!two_numbers.contains(left_out), "{left_out}");
    }
    lint("small", &two_numbers);
    let list = paste_of("output.line(input.read_vec::<i64>(2)?.iter().sum::<i64>())");
    assert!(list.contains("// `count` may itself be bad input"), "{list}");
}

#[test]
fn a_paste_reads_and_writes_as_cargos_build_does() {
    let workspace = Workspace::with_sum("same-io", "");
    let own_type = "struct Mod7(u8);
        impl std::str::FromStr for Mod7 { type Err = (); fn from_str(word: &str) -> std::result::Result<Self, ()> { Ok(Mod7(word.len() as u8 % 7)) } }
        impl std::fmt::Display for Mod7 { fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result { self.0.fmt(out) } }
        impl practice::harness::Parse for Mod7 {}
        impl practice::harness::Print for Mod7 {}";
    let body =
        "output.line(1.0 / 3.0)?; let _: f32 = input.read()?; output.line(input.line()?.len())?;
        output.spaced(input.read_vec::<Mod7>(2)?)?; output.line(input.read::<String>()?)";
    workspace.solve("sum", format!("{own_type}\n{SOLVE} {{ {body} }}"));
    let input = "1\na\rb ccc\n";
    let printed = "0.3333333333333333\n1\n1 3\n";
    let error = "error: line 4: expected a word of UTF-8 text, found the end of the input";
    workspace.cargo("run --bin sum", input).says(1, &[printed, error]);
    workspace.case("sum/1", input, "");
    workspace.judge("test sum").says(1, &["0.3333333333333333\n      1\n      1 3\n", error]);

    let paste = compile("same-io", &workspace.judge("bundle sum").success(), &["--edition=2021"]);
    let with_crlf = run(&mut Command::new(&paste), "1\r\na\r\nb ccc\r\nend\r\n").success();
    assert_eq!(with_crlf, format!("{printed}end\n"));
    // Nothing has been typed, and the solution has no `flush`.
    assert_eq!(Running::start(&mut Command::new(paste)).until("\n"), "0.3333333333333333\n");
}

#[test]
fn a_users_module_may_differ_in_a_paste_and_ask_for_cargos_variables() {
    let workspace = Workspace::with_sum("pasted", "");
    workspace.case("sum/1", "", "2");
    workspace.append("src/lib.rs", "pub mod mine;");
    let module = "pub const VERSION: &str = env!(\"CARGO_PKG_VERSION\");
        #[cfg(not(pasted))] fn one() -> u8 { 0 }
        #[cfg(pasted)] fn one() -> u8 { 1 }
        pub fn two() -> u8 { 2 * one() }";
    workspace.write("src/mine.rs", module);
    workspace.solve("sum", "fn main() { println!(\"{}\", practice::mine::tow()) }");
    workspace.judge("test sum").says(1, &["cannot find function `tow`"]);
    workspace.edit("problems/sum/solution.rs", "tow", "two");
    workspace.judge("test sum").says(0, &["AC"]);
}

#[test]
fn code_for_other_machines_and_unsafe_code_are_carried() {
    let workspace = Workspace::with_sum("conditions", "");
    workspace.case("sum/1", "", "7");
    workspace.append("src/lib.rs", "pub mod mine;");
    let module = "pub fn seven() -> u8 { #[cfg(elsewhere)] return far(); unsafe { near() } }
        #[cfg(not(elsewhere))] unsafe fn near() -> u8 { 7 }
        #[cfg(elsewhere)] unsafe fn near() -> u8 { Far.get() }
        #[allow(unused)] fn far() -> u8 { 8 }
        #[allow(unused)] struct Far; impl Far { #[allow(unused)] fn get(&self) -> u8 { 9 } }";
    workspace.write("src/mine.rs", module);
    workspace.solve("sum", format!("{SOLVE} {{ input.at_end()?; output.line(unsafe {{ *(&practice::mine::seven() as *const u8) }}) }}"));
    workspace.judge("test sum").says(0, &["AC"]);
    assert_eq!(workspace.cargo("run --bin sum", "").success(), "7\n");
    let elsewhere = compile(
        "elsewhere",
        &workspace.judge("bundle sum").success(),
        &["--edition=2021", "--cfg=elsewhere"],
    );
    assert_eq!(run(&mut Command::new(elsewhere), "").success(), "8\n");
}

#[test]
fn a_macro_that_a_macro_defines_is_not_lost() {
    let workspace = Workspace::with_sum("macro-makers", "");
    workspace.case("sum/1", "", "dropped");
    let library = "pub struct Guard;
        macro_rules! make { ($name:ident) => { macro_rules! $name { () => { impl Drop for crate::Guard { fn drop(&mut self) { println!(\"dropped\") } } } } } }
        #[macro_use] mod maker { make!(noisy); }
        mod caller { noisy!(); }";
    workspace.write("src/lib.rs", library);
    workspace.solve("sum", "fn main() { drop(practice::Guard) }");
    workspace.judge("test sum").says(0, &["AC"]);
}

#[test]
fn only_an_earlier_bundle_is_replaced() {
    let workspace = Workspace::with_sum("output", "");
    workspace.case("sum/1", "", "");
    workspace.write("README.md", "Mine.");
    workspace.write("problems/sum/solution/helper.rs", "// Mine.");
    let before = workspace.users_files();
    for file in [
        "../README.md",
        "../inputs/sum/1.in",
        "sum/solution/helper.rs",
        "sum/solution.rs",
        "../Cargo.toml",
    ] {
        workspace.judge(&format!("bundle sum -o {file}")).refuses(2, "would overwrite");
    }
    assert!(workspace.users_files() == before);

    for comment in ["// One.", "// Two."] {
        workspace.append("problems/sum/solution.rs", comment);
        workspace.judge_with("bundle sum -o", &["paste me.rs"], "").success();
        let written = workspace.read("problems/paste me.rs");
        let (paste, _) = written.split_once("// Generated; checksum").unwrap();
        assert_eq!(paste, workspace.judge("bundle sum").success());
        std::fs::remove_dir_all(workspace.0.join("target/judge")).unwrap();
    }
    workspace.edit("problems/paste me.rs", "// Two.", "// An edit of mine.");
    workspace.judge_with("bundle sum -o", &["paste me.rs"], "").refuses(2, "would overwrite");
}

#[test]
fn what_cannot_be_carried_is_refused_with_file_and_line() {
    let workspace = Workspace::with_sum("uncarried", "");
    for (code, message) in [
        ("const A: &str = include_str!(\"a.txt\");", "a judge has no file"),
        ("const A: &str = env!(\"HOME\");", "`env!` would have another value"),
        ("#[cfg(feature = \"fast\")] fn a() {}", "a judge sets no Cargo features"),
        ("#![no_std]", "a submission cannot have"),
        ("extern crate practice;", "`extern crate`"),
        ("use crate::PROBLEM;", "only `crate::solution::…`"),
        ("use super::PROBLEM;", "only `crate::solution::…`"),
        ("mod missing;", "module `missing` must be in exactly one of"),
        ("fn a() { mod inner; }", "a module in a file"),
        (&"(".repeat(100_000), "brackets nest more than 256 deep"),
    ] {
        workspace.solve("sum", format!("// 한글\n{code}\n"));
        workspace.judge("bundle sum").refuses(1, &format!("problems/sum/solution.rs:2: {message}"));
    }
    workspace.solve("sum", b"\n// \xc7\xd1\xb1\xdb\n");
    workspace.judge("bundle sum").refuses(1, "problems/sum/solution.rs:2: this is not UTF-8");
}

#[test]
fn an_error_or_a_panic_in_the_library_points_at_the_library() {
    let workspace = Workspace::with_sum("located", "");
    workspace.case("sum/1", "", "");
    workspace.append("src/lib.rs", "pub mod mine;");
    workspace
        .write("src/mine.rs", "//! Docs,\n//! which go.\n\npub fn one() -> u8 {\n    missing\n}\n");
    workspace.edit("problems/sum/solution.rs", "input.read()?", "practice::mine::one().into()");
    // The compiler writes the path as its system does.
    let place = format!("--> src{}mine.rs:5:", std::path::MAIN_SEPARATOR);
    workspace.judge("bundle sum").says(2, &[&place, "5 |"]);
    workspace.edit("src/mine.rs", "missing", "panic!()");
    workspace.judge("test sum").says(1, &["panicked at src/mine.rs:5:"]);
}

#[test]
fn the_manuals_lines_for_a_type_of_your_own_work_in_the_library() {
    let workspace = Workspace::with_sum("own-type", "");
    workspace.case("sum/1", "12", "5");
    workspace.append("src/lib.rs", "pub mod modint;");
    let module = "use ::practice::{rng::Rng, scan::Token};
        pub struct ModInt(u8);
        impl std::str::FromStr for ModInt { type Err = (); fn from_str(word: &str) -> Result<Self, ()> { Token::parse(word.as_bytes()).map(|n: u8| ModInt(n % 7)).ok_or(()) } }
        impl std::fmt::Display for ModInt { fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result { self.0.fmt(out) } }
        impl practice::harness::Parse for ModInt {}
        impl practice::harness::Print for ModInt {}
        pub fn unreached() -> Rng { Rng::new(0) }";
    workspace.write("src/modint.rs", module);
    let body = "output.line(input.read::<practice::modint::ModInt>()?)";
    workspace.solve("sum", format!("{SOLVE} {{ {body} }}"));
    workspace.judge("test sum").says(0, &["AC"]);
    assert_eq!(workspace.cargo("run --bin sum", "12").success(), "5\n");
}

#[test]
fn a_removed_mark_leaves_no_blank_line_and_moves_no_message() {
    let workspace = Workspace::with_sum("marks", "");
    workspace.case("sum/1", "", "");
    let marked = "fn main() {\n    practice::step!(\n        \"one\"\n    );\n    panic!()\n}\n";
    workspace.solve("sum", marked);
    workspace.judge("test sum").says(1, &["panicked at problems/sum/solution.rs:5:"]);
    assert_eq!(workspace.judge("bundle sum").success(), "fn main() {\n    panic!()\n}\n");
}
