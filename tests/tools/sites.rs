//! What some sites do in their own way: named files, validators, and one process for all cases.

use super::workspace::{Workspace, SOLVE};

#[test]
fn a_judges_files_take_the_place_of_the_streams() {
    let workspace = Workspace::with_sum("files", r#".files("sum.in", "sum.out")"#);
    workspace.case("sum/1", "2 3 4", "7");
    workspace.judge("test sum").says(0, &["reads sum.in and writes sum.out", "AC  1"]);
    workspace.judge("bundle sum").says(0, &[r#"Some("sum.in"), Some("sum.out")"#]);

    let program = r#"fn main() {
        let input = std::fs::read_to_string("sum.in").unwrap();
        println!("noise");
        std::fs::write("sum.out", (input.len() + 1).to_string()).unwrap();
    }"#;
    workspace.solve("sum", program);
    workspace.judge("test sum").says(0, &["AC  1"]);
    workspace.solve("sum", "fn main() { println!(\"7\"); }");
    workspace.judge("test sum").says(1, &["WA  1", "wrote no sum.out"]);
    workspace.judge("bundle sum").says(0, &["warning: on its judge a program reads sum.in"]);
}

#[test]
fn a_tiny_memory_limit_leaves_room_for_the_process_itself() {
    let workspace = Workspace::with_sum("tiny", "");
    workspace.case("sum/1", "1 7", "7");
    workspace.judge("test sum --memory-limit 1").says(0, &["1 MB; 8 MB are allowed here", "AC  1"]);
    workspace.solve(
        "sum",
        "fn main() { let memory = vec![1u8; 20 << 20]; loop { std::hint::black_box(&memory); } }",
    );
    workspace.judge("test sum --memory-limit 1").says(1, &["MLE 1"]);
}

/// Accepts a first line that is the expected output. It greets first, which only an interactive
/// solution hears.
const VALIDATOR: &str = r#"fn main() {
    let files: Vec<_> = std::env::args().collect();
    println!("hello");
    let answer = std::io::stdin().lines().next().unwrap().unwrap();
    if answer == std::fs::read_to_string(&files[2]).unwrap().trim() {
        std::process::exit(42);
    }
    std::fs::write(files[3].clone() + "judgemessage.txt", "not so").unwrap();
    std::process::exit(43);
}"#;

#[test]
fn a_kattis_validator_judges_plain_and_interactive_problems() {
    let workspace = Workspace::with_sum("validator", "");
    let validator = workspace.program("validator", VALIDATOR);
    workspace.case("sum/1", "1 7", "7");
    workspace.case("sum/2", "1 8", "7");
    let verdicts = ["AC  1", "WA  2", "the validator says:\n      not so"];
    workspace.judge_with("test sum --validator", &[&validator], "").says(1, &verdicts);

    workspace.set("sum", &format!(".validator({validator:?})"));
    workspace.solve("sum", "fn main() {}");
    workspace.judge("test sum").says(1, &["??  1", "the validator ended with"]);

    workspace.judge("set sum interactive").success();
    workspace.case("sum/2", "", "8");
    workspace.solve("sum", format!("{SOLVE} {{ output.line(input.line()?.len() + 2) }}"));
    workspace.judge("test sum").says(1, &verdicts);
}

#[test]
fn a_static_that_outlives_its_case_is_found() {
    let workspace = Workspace::new("statics");
    let paste = "Input: n = 1\nOutput: 1\nExplanation: none\nInput: n = 2\nOutput: 2\n\n\
        static mut TOTAL: i32 = 0;
        impl Solution { pub fn f(n: i32) -> i32 { unsafe { TOTAL += n; TOTAL } } }";
    workspace.judge_with("new total --from -", &[], paste).success();
    let report = ["WA  2", "all cases in one process", "1 of 2 accepted"];
    workspace.judge("test total").says(1, &report);
    workspace.judge("compare total").says(1, &["WA"]);
    workspace.edit("problems/total/solution.rs", "TOTAL += n", "TOTAL = n");
    workspace.judge("test total").says(0, &["2 of 2 accepted"]);
}

#[test]
fn a_stub_may_rename_move_and_lack_its_imports() {
    let workspace = Workspace::new("stubs");
    for (name, method) in [("raw", "r#move"), ("renamed", "make_a_move")] {
        let paste = format!(
            "Input\n[\"Game\",\"move\"]\n[[[1]],[3]]\nOutput\n[null,3]\n\n\
            struct Game {{}}
            impl Game {{
                fn new(_root: Option<Rc<RefCell<TreeNode>>>) -> Self {{ Game {{}} }}
                fn {method}(&self, to: i32) -> i32 {{ to }}
            }}"
        );
        let made = workspace.judge_with(&format!("new {name} --from -"), &[], &paste);
        made.says(0, &["did not import RefCell or Rc"]);
        workspace.judge(&format!("test {name}")).says(0, &["AC  1"]);
    }
}

#[test]
fn an_archive_must_be_unpacked() {
    let workspace = Workspace::with_sum("archive", "");
    workspace.write("samples.zip", b"PK\x03\x04\x14\0\0\0\xff");
    workspace.judge("add sum ../samples.zip").refuses(2, "unpack it");
}
