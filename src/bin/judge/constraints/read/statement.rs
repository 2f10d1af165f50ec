//! What only a page's statement says of its inputs.

use super::tokens::{is_any, tokens};
use crate::constraints::input::{camel_case, Kind, Schema, Variable};
use practice::leetcode::heading::{Heading, HeadingLine};
use practice::leetcode::normalize_name;

const MAX_SENTENCES: usize = 60;

/// Which lists a hint is for.
#[derive(Clone, Copy, PartialEq)]
enum For {
    Any,
    Trees,
    Tables,
    /// These have no nodes.
    Values,
}

/// Where a sentence has all these words, it may say this of a list. An example must not contradict it.
const HINTS: [(For, &str, &str); 21] = [
    (For::Trees, "bst|search", "_ is a binary search tree"),
    (For::Trees, "perfect", "_ is a perfect binary tree"),
    (For::Trees, "complete", "_ is a complete binary tree"),
    (For::Trees, "full", "_ is a full binary tree"),
    (For::Tables, "matrix|grid|board|image|maze|same", "_[i].length == _[0].length"),
    (For::Tables, "column|columns|row|rows sorted", "_[i][j] <= _[i + 1][j]"),
    (For::Tables, "column|columns|row|rows sorted", "_[i + 1][j] <= _[i][j]"),
    (For::Tables, "row|rows sorted", "_[i] is sorted in non-decreasing order"),
    (For::Tables, "row|rows sorted", "_[i] is sorted in non-increasing order"),
    (For::Tables, "previous row greater", "_[i][_[0].length - 1] < _[i + 1][0]"),
    (For::Tables, "nonoverlapping|disjoint", "_ are disjoint"),
    (For::Tables, "acyclic|dag", "_ is acyclic"),
    (For::Values, "tree", "_ represents a valid tree"),
    (For::Values, "binary", "_ consists of 0 and 1"),
    (For::Values, "palindromic given", "_ is a palindrome"),
    (For::Any, "rotated sorted", "_ is sorted and rotated"),
    (For::Any, "sorted|nondecreasing|ascending", "_ is sorted in non-decreasing order"),
    (For::Any, "nonincreasing|descending", "_ is sorted in non-increasing order"),
    (For::Any, "distinct|unique", "All elements of _ are unique"),
    (For::Any, "permutation", "_ is a permutation"),
    (For::Any, "strictly increasing", "_ is strictly increasing"),
];

/// A sentence with one of these promises something about the input.
const PROMISES: [&str; 6] = [
    "guaranteed",
    "generated so",
    "generated such",
    "generated in such",
    "generated in a way",
    "is one of \"",
];
/// What a reader may assume is only about the input if it has one of the second words. "You may assume
/// that you have an infinite number of coins" is not.
const ASSUMPTIONS: [&str; 2] = ["you may assume", "you can assume"];
const CONDITIONS: &str = "valid|consistent|exactly|exist|exists|unique|distinct|not|no|never|always|least|most|only|sorted|fit|fits";

/// The sentences before the examples.
fn sentences(page: &str) -> impl Iterator<Item = &str> {
    let is_example = |line: &&str| {
        HeadingLine::parse(line).is_some_and(|found| found.heading == Heading::Example)
    };
    // A title such as "1. Sort a List" says nothing of the input.
    let is_title = |line: &&str| {
        line.split_once(". ").is_some_and(|(number, _)| number.trim().parse::<u32>().is_ok())
    };
    let statement = page.lines().skip_while(is_title).take_while(move |line| !is_example(line));
    let all = statement.flat_map(|line| line.split(". ")).map(str::trim);
    all.filter(|text| !text.is_empty() && text.len() < 1000).take(MAX_SENTENCES)
}

/// These go into the file whether or not they are understood.
pub fn promises(page: &str) -> impl Iterator<Item = &str> {
    sentences(page).filter(|sentence| {
        let has = |phrases: &[&str]| {
            phrases.iter().any(|phrase| sentence.to_lowercase().contains(phrase))
        };
        has(&PROMISES)
            || has(&ASSUMPTIONS) && tokens(sentence).iter().any(|word| is_any(word, CONDITIONS))
    })
}

/// Lines that the statement may mean. Only those that can be read, and that add something, are kept.
pub fn guesses(page: &str, schema: &Schema) -> Vec<String> {
    let is_list = |variable: &&Variable| variable.kind.is_list() && variable.arguments.is_none();
    let lists: Vec<_> = schema.variables.iter().filter(is_list).collect();
    let mut lines = Vec::new();
    for words in sentences(page).map(tokens) {
        for run in words.windows(8).filter(|run| {
            run[3] == "of" && is_any(&run[4], "lengths|sizes|length|size") && run[6] == "and"
        }) {
            lines.extend([
                format!("{} == {}.length", run[5], run[0]),
                format!("{} == {}.length", run[7], run[2]),
            ]);
        }
    }
    for list in &lists {
        let name = camel_case(&list.name);
        let is_table = matches!(&list.kind, Kind::List(row) if row.is_list());
        let is_it = |word: &String| normalize_name(word) == normalize_name(&name);
        let is_its_singular =
            |word: &String| [format!("{word}s"), word.replace('y', "ies")].iter().any(is_it);
        for (position, sentence) in sentences(page).map(tokens).enumerate() {
            let starts = (0..sentence.len())
                .filter(|&start| is_it(&sentence[start]) || is_its_singular(&sentence[start]));
            lines.extend(starts.filter_map(|start| columns(&name, &sentence[start..])));
            // The first sentences say what is given, even where they do not name it.
            let is_about_it = sentence.iter().any(is_it) || position < 3 && lists.len() == 1;
            let given = sentence
                .split(|word| is_any(word, "return|find|determine|such|if"))
                .next()
                .unwrap_or_default();
            if is_about_it {
                lines.extend(given.windows(3).flat_map(|words| lengths(words, &name, is_table)));
            }
            let introduces = position < 3 || given.iter().any(|word| is_any(word, "given"));
            let suits = |lists: For| match lists {
                For::Any => is_about_it || is_table,
                For::Trees => is_about_it && list.kind == Kind::Tree,
                For::Tables => is_table,
                For::Values => (is_about_it || is_table) && !list.has_nodes,
            };
            for (lists, words, line) in HINTS.iter().filter(|_| introduces) {
                if suits(*lists)
                    && words.split(' ').all(|wanted| given.iter().any(|word| is_any(word, wanted)))
                {
                    lines.push(line.replace('_', &name));
                }
            }
        }
    }
    lines
}

/// What "m x n", "of length n" or "with n nodes" says of a list.
fn lengths(words: &[String], list: &str, is_table: bool) -> Vec<String> {
    let [first, second, third] = [0, 1, 2].map(|index| words[index].as_str());
    if is_table && is_any(second, "x|*") && first.len() == 1 && third.len() == 1 {
        vec![format!("{first} == {list}.length"), format!("{third} == {list}[i].length")]
    } else if first == "of"
        && is_any(second, "length|size|lengths")
        && third.len() == 1
        && third != "a"
    {
        vec![format!("{third} == {list}.length")]
    } else if is_any(first, "of|with|are")
        && is_any(second, "n|m")
        && third.ends_with('s')
        && !is_table
    {
        vec![format!("{second} == {list}.length")]
    } else {
        Vec::new()
    }
}

/// The `edges[i] = [ui, vi]` that some words start with.
fn columns(list: &str, words: &[String]) -> Option<String> {
    let equals = words.iter().take(5).position(|word| is_any(word, "=|=="))?;
    let close = equals + words[equals..].iter().position(|word| is_any(word, "]|)"))?;
    let names = words[equals + 1..=close].concat().replace(',', ", ");
    is_any(&words[equals + 1], "[|(")
        .then(|| format!("{list}{} = {names}", words[1..equals].concat()))
}
