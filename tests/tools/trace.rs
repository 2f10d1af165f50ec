//! `judge trace` on recursion that has no marks, and the calls in `judge compare`.

use super::workspace::Workspace;
use pretty_assertions::assert_eq;

pub fn with_program(test: &str, program: &str, expected: &str) -> Workspace {
    let workspace = Workspace::with_sum(test, "");
    workspace.solve("sum", program);
    workspace.case("sum/1", "", expected);
    workspace
}

#[test]
fn every_form_of_recursion_is_followed_and_none_of_that_is_pasted() {
    let program = r#"
        struct Opaque;
        struct Chain { value: u8, next: Option<Box<Chain>> }
        impl Chain {
            fn last(&mut self) -> &mut u8 {
                match &mut self.next { Some(next) => next.last(), None => &mut self.value }
            }
        }
        fn even(n: u8, _unseen: &Opaque, opaque: &Opaque) -> bool { n == 0 || odd(n - 1, opaque) }
        fn odd(n: u8, opaque: &Opaque) -> bool { if n == 0 { return false; } even(n - 1, opaque, opaque) }
        mod inner {
            pub fn length<T>(items: &[T], (so_far, step): (usize, usize)) -> Option<usize> where T: Copy {
                if items.is_empty() { return Some(so_far); }
                Some(length(items.get(1..)?, (so_far + step, step))?)
            }
        }
        fn main() {
            fn down(mut n: u8) -> impl std::fmt::Debug { if n > 0 { n -= 1; down(n); } n }
            let mut chain = Chain { value: 1, next: Some(Box::new(Chain { value: 2, next: None })) };
            println!("{} {} {:?} {:?}", chain.last(), even(1, &Opaque, &Opaque), inner::length(&[7], (0, 1)), down(1));
        }"#;
    let workspace = with_program("forms", program, "2 false Some(1) 0");
    let tree = "\nlast value=1 → 2\n│ last value=2 → 2\neven n=1 → false\n│ odd n=0 → false\n\
        length so_far=0 step=1 → Some(1)\n│ length so_far=1 → Some(1)\ndown n=1 → 0\n│ down n=0 → 0\n";
    let report = workspace.judge("trace sum").says(0, &[tree, "AC "]);
    assert!(!report.contains("another answer"), "{report}");
    assert_eq!(workspace.judge("bundle sum").stdout, program);
}

const WAYS: &str = "fn ways(n: u32) -> u32 { if n < 2 { 1 } else { ways(n - 1) + ways(n - 2) } }
    fn main() { println!(\"{}\", ways(20)); }";

#[test]
fn a_depth_limits_what_is_drawn_and_not_what_is_counted() {
    let workspace = with_program("depth", WAYS, "10946");
    let top = "\nn=20 → 10946\n│ n=19 → 6765\n│ n=18 → 4181\n… and 21888 more";
    workspace.judge("trace sum --depth 1 --svg tree.svg").says(0, &[top, "total        21891 "]);
    assert!(workspace.read("problems/tree.svg").contains("3 of 21891 steps"));
}

#[test]
fn a_failure_leads_to_its_trace_and_that_to_its_verdict() {
    let workspace = with_program("hint", WAYS, "7");
    workspace.judge("test sum").says(1, &["To see its search: cargo judge trace sum --case 1\n"]);
    workspace.judge("trace sum --case 1").says(1, &["WA ", "expected: 7"]);
    workspace.edit("problems/sum/solution.rs", "ways(20)", "ways(std::hint::black_box(200))");
    workspace.judge("trace sum --time-limit 0.2").says(1, &["│ n=199\n", "cut short", "TLE "]);
    workspace.solve("sum", "fn main() {}");
    assert!(!workspace.judge("test sum").says(1, &["WA"]).contains("trace"));
    workspace.solve("sum", WAYS.replace("fn ways", "const fn ways"));
    workspace.judge("trace sum").refuses(2, "`ways` is a `const fn`");
}

#[test]
fn same_takes_no_reordered_set_for_a_change_and_is_nothing_elsewhere() {
    let program = "use std::collections::HashSet;
        fn go(depth: u32, seen: &mut HashSet<u32>) {
            for round in 0..3 {
                practice::same!(seen, depth);
                seen.extend(100..200 + 500 * round);
                seen.retain(|&value| value < 100);
                if depth > 0 { go(depth - 1, seen); }
            }
        }
        fn main() { go(1, &mut (0..9).collect()); }";
    let workspace = with_program("same", program, "");
    workspace.judge("trace sum").says(0, &["AC "]);
    workspace.edit("problems/sum/solution.rs", "< 100", "< 101");
    workspace
        .judge("trace sum")
        .says(1, &["problems/sum/solution.rs:4: `seen` has changed", "AC "]);
    workspace.judge("test sum").says(0, &["AC"]);
    assert!(!workspace.judge("bundle sum").stdout.contains("practice"));
}

#[test]
fn compare_counts_calls_unless_that_would_take_too_long() {
    let workspace = with_program("calls", WAYS, "10946");
    workspace.case("sum/2", "", "10946");
    workspace.write("problems/sum/approaches/known.rs", "fn main() { println!(\"10946\"); }");
    let calls = |line: &str, code| {
        let table = workspace.judge(line).says(code, &[]);
        let calls = table
            .lines()
            .skip(2)
            .take(2)
            .map(|row| row.split("MB").nth(1).unwrap()[..14].trim().to_string());
        calls.collect::<Vec<_>>()
    };
    assert_eq!(calls("compare sum", 0), ["43782", "-"]);
    assert_eq!(calls("compare sum --case 2", 0), ["21891", "-"]);
    workspace.edit("problems/sum/solution.rs", "ways(20)", "ways(std::hint::black_box(200))");
    assert_eq!(calls("compare sum --time-limit 0.2", 1), ["too many", "-"]);
}
