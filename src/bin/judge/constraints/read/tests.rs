//! Every row of the wordings can be reached.

use super::definitions::read_names;
use super::expression::Reader;
use super::wordings::WORDINGS;
use super::{line_tokens, read_by_row};
use crate::constraints::input::Example;
use crate::constraints::tests::{layouts, read, TREE};

/// Signatures, each with an input. The input may break a stricter row of the same words.
const PROBLEMS: [(&str, &str); 10] = [
    ("nums: Vec<i32>, k: i32", "[1,0] 1"),
    ("nums: Vec<i32>, k: i32", "[1,1] 1"),
    ("first: Vec<i32>, second: Vec<i32>", "[] []"),
    ("s: String, t: String", r#""(a)" """#),
    ("n: i32, edges: Vec<Vec<i32>>", "2 [[0,1],[1,0]]"),
    ("n: i32, edges: Vec<Vec<i32>>", "3 [[0,1],[1,2]]"),
    ("graph: Vec<Vec<i32>>", "[[]]"),
    ("grid: Vec<Vec<i32>>", "[[]]"),
    (TREE, "[]"),
    ("fn new() -> Self; fn push(&self, time: i32); fn pop(&self) -> i32;", r#"["C"] [[]]"#),
];

#[test]
fn each_rows_example_is_read_by_that_row() {
    let mut problems = Vec::from(PROBLEMS.map(|(signature, input)| read(signature, "", input)));
    let layout = "input:; t; t times:;  n;  n times:;   a[n]";
    problems.push(layouts::read(layout, "1;1;1").unwrap());
    let mut unreached = Vec::new();
    for (row, (wording, sentence, _)) in WORDINGS.iter().enumerate() {
        let tokens = line_tokens(sentence);
        let mut rows = Vec::new();
        for problem in &problems {
            let names = read_names(&problem.schema, &[line_tokens("n == grid.length")]);
            let mut reader = Reader::new(&problem.schema, &names, 0);
            reader.has_cases = problem.has_cases();
            let input = problem.examples[0].clone();
            for examples in [Vec::new(), vec![Example { input, file: String::new(), bytes: 0 }]] {
                rows.extend(read_by_row(&reader, &tokens, &examples).map(|(row, _)| row));
            }
        }
        if !rows.contains(&row) {
            let instead = rows.first().map(|&other| WORDINGS[other].0);
            unreached.push(format!("{wording}: `{sentence}` is read by {instead:?}"));
        }
    }
    assert!(unreached.is_empty(), "{}", unreached.join("\n"));
}
