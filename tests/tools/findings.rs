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

/// What follows the verdict.
fn findings(report: &str) -> &str {
    let verdict = report.find(" MB\n").unwrap();
    report[verdict..].split_once("\n\n").map_or("", |(_, findings)| findings)
}

#[test]
fn a_lost_undo_is_named_last_with_its_whole_values_and_a_right_search_gets_no_finding() {
    let workspace = with_program("lost-undo", PAIRS, "6");
    assert_eq!(findings(&workspace.judge("trace sum").says(0, &["AC"])), "");
    workspace.case("sum/1", "", "7");
    assert_eq!(findings(&workspace.judge("trace sum").says(1, &["WA"])), "");

    workspace.solve("sum", PAIRS.replace("path.pop(); continue", "continue"));
    let report = workspace.judge("trace sum").says(1, &["WA"]);
    let expected = "The call go(path=[1000000000]) left `path` changed. Is an undo missing?
  before: [1000000000]
  after:  [1000000000,1000000001]
";
    assert_eq!(findings(&report), expected);
}

#[test]
fn a_board_is_shown_in_rows_and_a_success_may_keep_it() {
    let program = "fn fill(board: &mut [[u8; 2]; 2], at: usize) -> bool {
            if at == 2 { return board[1][0] == 9; }
            board[at][0] = 1;
            fill(board, at + 1)
        }
        fn main() { println!(\"{}\", fill(&mut [[0; 2]; 2], 0)); }";
    let workspace = with_program("board", program, "yes");
    let rows = "  before:   after:\n  [1,0]     [1,0]\n  [0,0]     [1,0]  ←\n";
    workspace.judge("trace sum").says(1, &[rows]);
    workspace.solve("sum", program.replace("== 9", "== 1"));
    assert_eq!(findings(&workspace.judge("trace sum").says(1, &["│ │ │ + solution"])), "");
}

#[test]
fn an_answer_is_marked_and_placed_however_it_is_given() {
    let program = "use std::io::Write;
        fn go(slots: &mut [u8; 2], depth: usize, out: &mut OUT) {
            if depth == 2 { let line = format!(\"{} {}\", slots[0], slots[1]); GIVE; return; }
            for value in [1, 3] { slots[depth] = value; go(slots, depth + 1, out); }
        }
        fn main() { let mut out = NEW; go(&mut [0; 2], 0, &mut out); END; }";
    let expected = "`1 3` is not expected. These calls made it:
  slots=[0,0] depth=0
  slots=[1,0] depth=1
  slots=[1,3] depth=2

`1 2` is missing. The search reached `slots=[1]`, and went on only with `1` and `3`.
";
    let writer = "std::io::BufWriter::new(std::io::stdout())";
    for (out, new, give, end) in [
        ("()", "()", "println!(\"{line}\")", "()"),
        ("impl Write", writer, "writeln!(out, \"{line}\").unwrap()", "()"),
        ("String", "String::new()", "*out += &(line + \"\\n\")", "print!(\"{out}\")"),
        ("Vec<String>", "Vec::new()", "out.push(line)", "println!(\"{}\", out.join(\"\\n\"))"),
        ("()", "()", "practice::found!(\"{line}\")", "println!(\"1 1\\n1 3\\n3 1\\n3 3\")"),
    ] {
        let program = program.replace("OUT", out).replace("NEW", new).replace("GIVE", give);
        let workspace = with_program("given", &program.replace("END", end), "1 1\n1 2\n3 1\n3 3");
        let report = workspace.judge("trace sum").says(1, &[]).replace('"', "");
        assert!(report.contains("✓ 1 1\n") && report.contains("✗ 1 3  (not expected)"), "{report}");
        assert_eq!(findings(&report), expected, "{out}");
    }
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
        let said = [
            &format!("left `{name}` changed"),
            "after:  [true,true]",
            &format!("{name}=[true,false]"),
        ];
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
        "The first 50000 calls had only 81 different arguments, apart from `best`.\n  most repeated: ways(n=2) → 2",
        "memo",
        "TLE",
    ];
    with_program("no-memo", program, "").judge("trace sum").says(1, &said);
}

#[test]
fn a_repeated_answer_has_both_its_routes_in_a_tree_that_is_folded_around_it() {
    let program = "fn go(path: &mut Vec<u8>) {
            if path.len() == 4 { let mut set = path.clone(); set.sort(); println!(\"{set:?}\"); }
            for value in 0..4 {
                if !path.contains(&value) { path.push(value); go(path); path.pop(); }
            }
        }
        fn main() { go(&mut Vec::new()) }";
    let said = [
        "│ │ │ path=[0,1,2]  … 1 call within\n",
        "│ │ │ │ │ ✗ [0,1,2,3]  (repeated)\n",
        "│ … 32 calls\n",
        "  path=[0,1,2,3]\nand these made it again:\n",
    ];
    let workspace = with_program("any-order", program, "[0, 1, 2, 3]");
    let report = workspace.judge("trace sum --svg tree.svg").says(1, &said);
    assert!(report.lines().filter(|line| line.starts_with('│')).count() < 15, "{report}");
    let svg = workspace.read("problems/tree.svg");
    for part in
        ["<rect class=\"wrong\"", "<path class=\"route\"", ">✗ a wrong answer<", ">path=[0,1,3,2]<"]
    {
        assert!(svg.contains(part), "{part} is not in:\n{svg}");
    }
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
    let tree = "sum, case 1\n\ns=b\"()\" b=7\n│ » at 2\n│ s=b\")\"\n│ │ » at 1\n│ ✓ back\n\n\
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
fn with_no_case_given_the_one_that_test_names_is_traced_or_a_simpler_input() {
    let program =
        "fn down(n: u8) -> u8 { if n == 0 { 0 } else { [7, 7][usize::from(n)] + down(n - 1) } }
        fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();
            println!(\"{}\", down(text.trim().parse().unwrap())) }";
    let workspace = with_program("smallest", program, "");
    workspace.case("sum/1", "1", "7");
    workspace.case("sum/2", "100", "700");
    workspace.case("sum/3", "2", "14");
    workspace.judge("test sum").says(1, &["trace sum --case 2"]);
    workspace
        .judge("trace sum")
        .says(1, &["sum, case 2\n\n", "The panic is in the call down(n=100)."]);
    let reference = program.replace("[7, 7][usize::from(n)]", "7").replace("-> u8", "-> u32");
    workspace.write("problems/sum/reference.rs", reference);
    workspace.write("problems/sum/constraints.txt", "input:\n    n\n1 <= n <= 100\n");
    workspace
        .judge("trace sum")
        .says(1, &["A simpler input", "The panic is in the call down(n=2)."]);
    workspace.judge("trace sum --case 2").says(1, &["down(n=100)"]);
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
