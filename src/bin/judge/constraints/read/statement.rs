//! What only a page's statement says of its inputs.

use super::tokens::{is_any, tokens};
use crate::constraints::input::{camel_case, Kind, Schema, Variable};
use crate::leetcode::statement::split_sentences;
use practice::leetcode::heading::{Heading, HeadingLine};
use practice::leetcode::normalize_name;

const MAX_SENTENCES: usize = 60;

/// Which lists a phrase may be about.
#[derive(Clone, Copy, PartialEq)]
enum For {
    Trees,
    Tables,
    /// The edges, or the parents, of a graph.
    Graphs,
    /// Lists that have no lists in them.
    Flat,
    /// Lists that have no nodes.
    Values,
}

/// The words of a noun phrase around a list's name, as in "a sorted array nums of distinct integers".
/// Any other word ends the phrase, such as "not" or "whose".
const DESCRIPTIVE: &str = "-|*|indexed|based|zero|2D|of|in|with|each|all|consisting|containing|\
    array|arrays|list|lists|linked|string|strings|matrix|matrices|grid|board|image|maze|tree|trees|node|nodes|\
    integer|integers|number|numbers|value|values|element|elements|word|words|character|characters|letters|points|intervals|\
    length|size|same|equal|order|search|square|rectangular|positive|nonnegative|nonempty|lowercase|english|\
    binary|sorted|rotated|strictly|ascending|increasing|nondecreasing|descending|decreasing|nonincreasing|\
    distinct|unique|permutation|palindromic|nonoverlapping|disjoint|perfect|complete|full|BST";

/// A phrase in that noun phrase, and the line that it means. `_` is the list's name.
#[rustfmt::skip]
const DESCRIPTIONS: [(For, &str, &str); 17] = [
    (For::Trees, "binary search tree", "_ is a binary search tree"),
    (For::Trees, "of a BST", "_ is a binary search tree"),
    (For::Trees, "perfect binary tree", "_ is a perfect binary tree"),
    (For::Trees, "complete binary tree", "_ is a complete binary tree"),
    (For::Trees, "full binary tree", "_ is a full binary tree"),
    (For::Tables, "matrix|matrices|grid|board|image|maze", "_[i].length == _[0].length"),
    (For::Tables, "same|equal length", "_[i].length == _[0].length"),
    (For::Tables, "nonoverlapping|disjoint intervals", "_ are disjoint"),
    (For::Values, "binary array|arrays|string|strings|matrix|matrices|grid", "_ consists of 0 and 1"),
    (For::Values, "distinct|unique integers|numbers|values|elements|positive", "All integers of _ are unique"),
    (For::Values, "distinct|unique strings|words|points", "All elements of _ are unique"),
    (For::Flat, "distinct|unique characters|letters|lowercase", "All elements of _ are unique"),
    (For::Flat, "palindromic string", "_ is a palindrome"),
    (For::Flat, "permutation", "_ is a permutation"),
    (For::Flat, "strictly increasing|ascending", "_ is strictly increasing"),
    (For::Flat, "sorted in descending|decreasing|nonincreasing order", "_ is sorted in non-increasing order"),
    (For::Flat, "sorted in|array|arrays|list|lists|linked|integer|distinct", "_ is sorted in non-decreasing order"),
];

/// A clause anywhere in the statement, and the line that it means. Both may have the list's name.
#[rustfmt::skip]
const CLAUSES: [(For, &str, &str); 12] = [
    (For::Values, "all the integers|values|elements of|in _ are unique|distinct", "All elements of _ are unique"),
    (For::Trees, "each node in the tree has a distinct|unique value", "All elements of _ are unique"),
    (For::Tables, "strings of _ are of the same length", "_[i].length == _[0].length"),
    (For::Tables, "each row is|are sorted in ascending|nondecreasing", "_[i] is sorted in non-decreasing order"),
    (For::Tables, "each column is|are sorted in ascending|nondecreasing", "_[i][j] <= _[i + 1][j]"),
    (For::Tables, "the rows and columns is|are sorted in ascending|nondecreasing", "_[i] is sorted in non-decreasing order"),
    (For::Tables, "the rows and columns is|are sorted in ascending|nondecreasing", "_[i][j] <= _[i + 1][j]"),
    (For::Tables, "each row is greater than the last integer of the previous row", "_[i][_[0].length - 1] < _[i + 1][0]"),
    (For::Tables, "each list of intervals is pairwise disjoint", "_ are disjoint"),
    (For::Graphs, "a|an|two|undirected|rooted|weighted tree|trees", "_ represents a valid tree"),
    (For::Graphs, "directed acyclic graph", "_ is acyclic"),
    (For::Graphs, "a DAG", "_ is acyclic"),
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
    let all = statement.flat_map(split_sentences);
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

/// The lines that whole phrases of the statement say of its lists. The caller keeps those that can
/// be read, that every example obeys, and that add something.
pub fn claims(page: &str, schema: &Schema) -> Vec<String> {
    let is_list = |variable: &&Variable| variable.kind.is_list() && variable.arguments.is_none();
    let lists: Vec<_> = schema.variables.iter().filter(is_list).collect();
    let sentences: Vec<_> = sentences(page).map(tokens).collect();
    let mut lines: Vec<_> = sentences.iter().flat_map(|words| two_lengths(words, &lists)).collect();
    for list in &lists {
        let name = camel_case(&list.name);
        for sentence in &sentences {
            let starts = (0..sentence.len()).filter(|&start| is_element(&sentence[start], &name));
            lines.extend(starts.filter_map(|start| columns(&name, &sentence[start..])));

            // What follows these words is about the answer.
            let end =
                sentence.iter().position(|word| is_any(word, "return|find|determine|such|if"));
            let given = &sentence[..end.unwrap_or(sentence.len())];
            let phrase = noun_phrase(given, &name, &lists);
            lines.extend(phrase.windows(3).flat_map(|words| lengths(words, &name, list)));
            for (rows, words) in [(&DESCRIPTIONS[..], phrase), (&CLAUSES[..], given)] {
                for (suited, wording, line) in rows {
                    if suited.includes(list) && has_phrase(words, &wording.replace('_', &name)) {
                        lines.push(line.replace('_', &name));
                    }
                }
            }
        }
    }
    lines
}

impl For {
    fn includes(self, list: &Variable) -> bool {
        let is_table = matches!(&list.kind, Kind::List(row) if row.is_list());
        match self {
            For::Trees => list.kind == Kind::Tree,
            For::Tables => is_table && !list.name.starts_with("quer"),
            For::Graphs => ["edge", "parent"].iter().any(|name| list.name.starts_with(name)),
            For::Flat => !is_table && list.kind != Kind::Tree,
            For::Values => !list.has_nodes,
        }
    }
}

fn is_same_name(word: &str, name: &str) -> bool {
    normalize_name(word) == normalize_name(name)
}

fn is_list(word: &str, lists: &[&Variable]) -> bool {
    lists.iter().any(|list| is_same_name(word, &list.name))
}

/// Whether a word is a list's name, or the singular of that.
fn is_element(word: &str, list: &str) -> bool {
    let spellings = [word.into(), format!("{word}s"), word.replace('y', "ies")];
    spellings.iter().any(|spelling| is_same_name(spelling, list))
}

/// Whether the words of a wording stand together somewhere. `a|b` takes either word.
fn has_phrase(words: &[String], wording: &str) -> bool {
    let wanted: Vec<_> = wording.split(' ').collect();
    let fits = |run: &[String]| run.iter().zip(&wanted).all(|(word, wanted)| is_any(word, wanted));
    words.windows(wanted.len()).any(fits)
}

/// The phrase with which a sentence gives the list of this `name`. It may give several `lists` at once.
fn noun_phrase<'s>(sentence: &'s [String], name: &str, lists: &[&Variable]) -> &'s [String] {
    let Some(given) = sentence.iter().position(|word| is_any(word, "given|initializes")) else {
        return &[];
    };
    let words = &sentence[given..];
    let mut position = words.iter().position(|word| is_same_name(word, name));
    if lists.len() == 1 {
        position = position.or_else(|| {
            words.iter().position(|word| is_any(word, "array|string|matrix|grid|tree|list"))
        });
    }
    let Some(position) = position else { return &[] };
    let is_list = |at: usize| words.get(at).is_some_and(|word| is_list(word, lists));
    let is_next = |at: usize, wanted| words.get(at + 1).is_some_and(|next| is_any(next, wanted));
    let belongs = |&at: &usize| match words[at].as_str() {
        "a" | "an" | "the" => words[at - 1] == "of",
        "and" => is_list(at - 1) && is_list(at + 1),
        "," => at > position && is_next(at, "sorted|each|all"),
        word => is_list(at) || is_any(word, DESCRIPTIVE) || is_dimension(word),
    };
    let start = position - (1..position).rev().take_while(belongs).count();
    let end = position + 1 + (position + 1..words.len()).take_while(belongs).count();
    &words[start..end]
}

fn is_dimension(word: &str) -> bool {
    word.parse::<u32>().is_ok() || word.parse::<char>().is_ok_and(char::is_alphabetic)
}

/// What "nums1 and nums2 of size m and n" says.
fn two_lengths(sentence: &[String], lists: &[&Variable]) -> Vec<String> {
    let mut lines = Vec::new();
    for run in sentence.windows(8) {
        let are_lists = is_list(&run[0], lists) && run[1] == "and" && is_list(&run[2], lists);
        if are_lists && has_phrase(&run[3..5], "of lengths|sizes|length|size") && run[6] == "and" {
            lines.push(format!("{} == {}.length", run[5], run[0]));
            lines.push(format!("{} == {}.length", run[7], run[2]));
        }
    }
    lines
}

/// What "m x n", "of length n" or "with n nodes" says of a list.
fn lengths(words: &[String], name: &str, list: &Variable) -> Vec<String> {
    let [first, second, third] = [0, 1, 2].map(|index| words[index].as_str());
    let is_table = For::Tables.includes(list);
    if is_table && is_any(second, "x|*") && first.len() == 1 && third.len() == 1 {
        vec![format!("{first} == {name}.length"), format!("{third} == {name}[i].length")]
    } else if has_phrase(words, "of|same|equal length|size") && third.len() == 1 && third != "a" {
        vec![format!("{third} == {name}.length")]
    } else if has_phrase(words, "of|with n|m") && third.ends_with('s') {
        vec![format!("{second} == {name}.length")]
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
