//! What `judge trace` says of a search that fails, and how it draws one.

use super::trace::with_program;
use pretty_assertions::assert_eq;

/// Lists the pairs of 0 to 2, but for those that end in 1.
const PAIRS: &str = "
    fn go(path: &mut Vec<u32>, all: &mut Vec<Vec<u32>>) {
        if path.len() >= 2 { all.push(path.clone()); return; }
        for value in 1000000000..1000000003 {
            path.push(value);
            if path.len() == 2 && value % 10 == 1 { path.pop(); continue; }
            go(path, all);
            path.pop();
        }
    }
    fn main() { let mut all = Vec::new(); go(&mut Vec::new(), &mut all); println!(\"{}\", all.len()); }";

fn findings(report: &str) -> &str {
    &report[..report.find("\n│").unwrap()]
}

#[test]
fn a_lost_undo_is_named_first_with_its_whole_values_and_a_right_search_gets_no_finding() {
    let workspace = with_program("lost-undo", PAIRS, "6");
    let report = workspace.judge("trace sum").says(0, &["AC"]);
    assert_eq!(findings(&report), "sum, case 1\n\npath=[]");

    workspace.solve("sum", PAIRS.replace("path.pop(); continue", "continue"));
    let report = workspace.judge("trace sum").says(1, &["WA"]);
    let expected = "sum, case 1

3 of 5 calls restored `path`. Is an undo missing?
  the first that did not: go(path=[1000000000])
  before: [1000000000]
  after:  [1000000000,1000000001]

0 of 5 calls restored `all`. Is it a result or a memo, or is an undo missing?

path=[]";
    assert_eq!(findings(&report), expected);
}

#[test]
fn fields_and_statics_are_followed_as_arguments_are() {
    let body = |used: &str| format!("if depth < 2 {{ for i in 0..2 {{ {used}[i] = true; GO; }} }}");
    let main = "fn main() { START; println!(\"wrong\") }";
    for (name, items, go, start) in [
        (
            "USED",
            format!(
                "static mut USED: [bool; 2] = [false; 2]; fn go(depth: u8) {{ unsafe {{ {} }} }}",
                body("USED")
            ),
            "go(depth + 1)",
            "go(0)",
        ),
        (
            "used",
            format!(
                "struct S {{ used: [bool; 2] }} impl S {{ fn go(&mut self, depth: u8) {{ {} }} }}",
                body("self.used")
            ),
            "self.go(depth + 1)",
            "S { used: [false; 2] }.go(0)",
        ),
        (
            "s.used",
            format!(
                "struct S {{ used: [bool; 2] }} fn go(s: &mut S, depth: u8) {{ {} }}",
                body("s.used")
            ),
            "go(s, depth + 1)",
            "go(&mut S { used: [false; 2] }, 0)",
        ),
    ] {
        let program = items.replace("GO", go) + &main.replace("START", start);
        let said =
            [&format!("restored `{name}`"), "after:  [true,true]", &format!("{name}=[true,false]")];
        with_program("places", &program, "right").judge("trace sum").says(1, &said);
    }
}

#[test]
fn repeated_work_is_found_in_a_search_that_never_ends() {
    let program = "fn ways(n: u32, best: &mut u64) -> u64 {
            *best += 1;
            if n < 2 { 1 } else { ways(n - 1, best) + ways(n - 2, best) }
        }
        fn main() { println!(\"{}\", ways(std::hint::black_box(80), &mut 0)); }";
    let said = [
        "50000 calls had only 81 different arguments, apart from `best`.\n  most repeated: ways(n=2) → 2",
        "memo",
        "Only the first 50000 calls were examined",
        "TLE",
    ];
    with_program("no-memo", program, "").judge("trace sum").says(1, &said);
}

#[test]
fn duplicates_in_an_answer_are_traced_to_the_order_of_choices() {
    let program = "fn go(path: &mut Vec<u8>) {
            if path.len() == 4 { let mut set = path.clone(); set.sort(); println!(\"{set:?}\"); }
            for value in 0..4 {
                if !path.contains(&value) { path.push(value); go(path); path.pop(); }
            }
        }
        fn main() { go(&mut Vec::new()) }";
    let said = ["65 calls had only 16 different arguments in any order", "in another order"];
    with_program("any-order", program, "[0, 1, 2, 3]").judge("trace sum").says(1, &said);
}

#[test]
fn an_endless_recursion_takes_a_screenful() {
    let program = "fn fill(grid: &mut [u8], at: usize, count: &mut u64) {
            *count += 1;
            for next in [at.wrapping_sub(1), at + 1] {
                if next < grid.len() { fill(grid, next, count); }
            }
        }
        fn main() { let mut count = 0; fill(&mut [0; 3], 0, &mut count); println!(\"{count}\") }";
    let said = ["at depth 2 repeats its ancestor at depth 0, apart from `count`", "fill(at=0"];
    let report = with_program("endless", program, "3").judge("trace sum").says(1, &said);
    assert!(report.lines().count() <= 30, "{report}");
}

#[test]
fn a_tree_has_prints_and_text_and_no_noise() {
    let program = r#"
        use std::fmt;
        struct A(u8);
        struct B(A);
        impl fmt::Debug for A { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { self.0.fmt(f) } }
        impl fmt::Debug for B { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { self.0.fmt(f) } }
        fn max(a: usize, b: usize) -> usize { std::cmp::max(a, b) }
        fn go(s: &[u8], b: &B, out: &mut String) -> Result<
            (), // nothing
            fmt::Error,
        > {
            #![allow(unused)]
            eprintln!("at {}", max(s.len(), 0));
            if s.len() > 1 { go(&s[1..], b, out)?; println!("back"); }
            *out += "x";
            Ok(())
        }
        fn main() { eprintln!("before"); go(b"()", &B(A(7)), &mut String::new()).unwrap() }"#;
    let tree = "sum, case 1\n\ns=b\"()\" b=7\n│ » at 2\n│ s=b\")\"\n│ │ » at 1\n│ » back\n\n\
        depth        calls       leaves\n    0            1            0\n";
    with_program("readable", program, "back").judge("trace sum").says(0, &[tree]);
}

#[test]
fn a_traced_runs_own_failure_is_told() {
    let program = r#"struct A;
        impl std::fmt::Debug for A { fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { panic!("no text") } }
        fn go(n: u8, a: &A) { if n > 0 { go(n - 1, a) } }
        fn main() { go(1, &A) }"#;
    let said = ["The traced run ended with", "unlike the paste", "no text", "AC"];
    with_program("own-failure", program, "").judge("trace sum").says(0, &said);
}

#[test]
fn with_no_case_given_the_smallest_that_fails_is_traced() {
    let program =
        "fn down(n: u8) -> u8 { if n == 0 { 0 } else { [7, 7][usize::from(n)] + down(n - 1) } }
        fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();
            println!(\"{}\", down(text.trim().parse().unwrap())) }";
    let workspace = with_program("smallest", program, "");
    workspace.case("sum/1", "1", "7");
    workspace.case("sum/2", "100", "700");
    workspace.case("sum/3", "2", "14");
    workspace.judge("trace sum").says(1, &["sum, case 3\n\nThe panic is in the call down(n=2)."]);
    workspace.write("problems/sum/approaches/deep.rs", program);
    workspace.solve("sum", "fn main() { println!(\"7\") }");
    workspace.judge("trace sum --case 1").refuses(2, "add --approach deep");
}

#[test]
fn a_picture_has_the_top_levels_that_fit() {
    let program = "fn go(depth: u8, choice: u8) { if depth < 6 { (0..4).for_each(|next| go(depth + 1, next)) } }
        fn main() { go(0, 0) }";
    let workspace = with_program("picture", program, "");
    let shown = "21 of 5461 steps are drawn, down to depth 2";
    workspace.judge("trace sum --svg tree.svg").says(0, &[shown]);
    let svg = workspace.read("problems/tree.svg");
    let width = svg.split("width=\"").nth(1).unwrap().split('"').next().unwrap();
    assert!(svg.contains(shown) && width.parse::<u32>().unwrap() <= 2000, "{width}");
}
