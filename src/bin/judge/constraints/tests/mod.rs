//! From a page to inputs, with no compiler in between.

mod extremes;
pub(super) mod layouts;
mod seeds;

use super::format::leetcode;
use super::input::{Datum, Input};
use super::{page, CaseFile, Constraints, Plan, Reading, Tier, MAX_LENGTH};
use crate::leetcode::Interface;
use crate::rust::source::Source;
use crate::workspace::Sample;
use practice::local::message::Recipe;
use practice::rng::Rng;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;
use std::slice::from_ref;

const STACK: &str =
    "fn new() -> Self; fn push(&self, x: i32); fn pop(&self) -> i32; fn top(&self) -> i32;";
const TABLE: &str = "n: i32, edges: Vec<Vec<i32>>";
pub(super) const TREE: &str = "root: Option<Rc<RefCell<TreeNode>>>";

/// Takes a function's parameters, or else the methods of a class.
fn interface(signature: &str) -> Interface {
    let is_class = signature.starts_with("fn ");
    let stub = match is_class {
        true => format!("impl C {{ {} }}", signature.replace(';', " {}")),
        false => format!("impl Solution {{ pub fn f({signature}) -> i32 {{}} }}"),
    };
    Interface::read(&Source::of("", &stub).unwrap(), &[], is_class).unwrap()
}

fn recipe(seed: u64, size: usize) -> Recipe {
    Recipe { seed, size, choices: Vec::new() }
}

/// The inputs of some seeds, as far as those lead to any.
fn inputs(constraints: &Constraints, tier: Tier, size: usize, seeds: u64) -> Vec<Input> {
    let plan = Plan::new(constraints);
    (0..seeds)
        .filter_map(|seed| Some(plan.make(tier, &recipe(seed, size))?.cases.remove(0)))
        .collect()
}

pub(super) fn read(parameters: &str, lines: &str, example: &str) -> Constraints {
    let case = CaseFile::example("case".into(), example.into());
    Constraints::read(&lines.replace(" | ", "\n"), &interface(parameters), &[case]).unwrap()
}

/// Each row has parameters, lines, a valid input, and inputs that break one thing each.
#[rustfmt::skip]
const PROBLEMS: &[(&str, &str, &str, &[&str])] = &[
    ("nums: Vec<i32>, k: i32", "1 <= k <= nums.length <= 2 * 10^2 | -2^31 <= nums[i] <= 2^31 - 1", "[1,2] 2", &["[1,2] 3", "[1] 0"]),
    ("rocks: Vec<i32>, capacity: Vec<i32>", "1 <= n == rocks.length == capacity.length <= 50 | 0 <= rocks[i] <= capacity[i] <= 9", "[1] [1]", &["[2] [1]", "[1] [1,1]"]),
    ("spans: Vec<Vec<i32>>", "1 <= spans.length <= 90 | spans[i] = [starti, endi] | 0 <= starti < endi <= 500 | All starti are distinct.", "[[1,2]]", &["[[2,2]]", "[[1,2,3]]", "[[1,2],[1,3]]"]),
    ("grid: Vec<Vec<char>>", "m == grid.length | n == grid[i].length | 1 <= m, n <= 30 | m * n <= 100 | grid[i][j] is either '.' or '#'. | grid[m - 1][n - 1] == '.'", "[['#','.']]", &["[['.','#']]", "[['x','.']]", "[['.'],['.','.']]"]),
    ("words: Vec<String>", "1 <= words.length, words[i].length <= 60 | The sum of words[i].length does not exceed 99. | words[i] consists of lowercase English letters and digits from '1' to '3'.", r#"["a1"]"#, &[r#"["A"]"#, r#"["4"]"#, r#"[""]"#]),
    ("s: String", "1 <= s.length <= 70 | s consists of English letters and spaces, and has no leading or trailing spaces.", r#""a B""#, &[r#""a ""#, r#""1""#]),
    ("moves: Vec<String>", r#"0 <= moves.length <= 50 | moves[i] is either "up" or "down"."#, r#"["up"]"#, &[r#"["u"]"#]),
    ("nums: Vec<i32>, key: i32", "2 <= nums.length <= 80 | nums.length is even | 1 <= nums[i], key <= 99 | nums is sorted in strictly increasing order. | key is in nums.", "[1,2] 2", &["[2,1] 1", "[1,1] 1", "[1,2] 3", "[1,2,3] 1"]),
    ("order: Vec<i32>", "1 <= order.length <= 300 | order is a permutation.", "[2,1]", &["[2,3]", "[1,1]"]),
    ("n: i32, edges: Vec<Vec<i32>>", "2 <= n <= 90 | edges[i] == [ai, bi] | 0 <= ai, bi < n | The input is generated such that edges represents a valid tree.", "3 [[1,0],[1,2]]", &["3 [[0,1],[1,0]]", "4 [[0,1],[1,2]]"]),
    (TREE, "The number of nodes in the tree is in the range [0, 70]. | -99 <= Node.val <= 99 | root is a binary search tree.", "[2,1,3]", &["[2,3,1]", "[2,2]", "[100]"]),
    ("rows: Vec<Vec<i32>>", "1 <= rows.length <= 40 | rows[0].length == 1 | rows[i].length == rows[i - 1].length + 1", "[[1],[2,3]]", &["[[1,2]]", "[[1],[2]]"]),
    ("a: Vec<i32>, x: i32", "1 <= a.length <= 50 | |a[i]|, |x| <= 99 | All a[i] are distinct", "[-99,99] -99", &["[1,1] 0", "[100] 0", "[0] -100"]),
    ("s: String, n: i32", "1 <= n <= 60 | s is a string of length n consisting of 'o' and 'x'.", r#""ox" 2"#, &[r#""ox" 1"#, r#""a" 1"#]),
    ("s: String", "2 <= s.length <= 70 | s is a valid parentheses string.", r#""()""#, &[r#"")""#, r#""(a)""#]),
    ("s: String, t: String", "1 <= s.length, t.length <= 70 | s consists of lowercase English letters from 'a' to 'e'. | t consists of the letters a-c", r#""e" "b""#, &[r#""k" "b""#, r#""e" "-""#]),
    ("k: i32, m: i32", r"$1 \le k \leq 2 \times 10^5$ | $m \ge 0$ | $m \lt 3 \cdot k$", "200000 0", &["200001 0", "1 3", "1 -1"]),
    ("x: f64", "-1.5 < x <= 10^2", "-1.25", &["-1.5", "100.1"]),
    ("x: f64, y: f64, z: f64", "0.000001 <= x <= 1 | 1/2 <= y <= 2 | 1e-6 <= z <= 10^-2", "0.000001 0.5 0.01", &["0 1 0.01", "1 0.49 0.01", "1 1 0", "1 1 0.02"]),
    ("k: i32, m: i32", "k is in the range [0, 5) | m is in the range (0, 10,000]", "4 10000", &["5 1", "0 0", "0 10001"]),
    ("k: i32, m: i32", "- 1 <= k <= 10,000 | 0 <= m <= 2 # small", "10000 2", &["0 0", "10001 0", "1 3"]),
    ("a: i32, b: i32, c: i32, d: i32, e: i32", "1 ≤ a ≤ 10⁵ | 1 <= b <= 1e5 | 1 <= c <= 10**5 | 1 <= d <= 100_000 | 1 <= e <= 10^{5}", "100000 100000 100000 100000 100000", &["100001 1 1 1 1", "1 100001 1 1 1", "1 1 100001 1 1", "1 1 1 100001 1", "1 1 1 1 100001"]),
    ("nums: Vec<i32>", "nums.length == 2 * n | 2 <= n <= 10^2 | 1 <= nums[i] <= n", "[1,2,1,2]", &["[1,1]", "[1,1,1,1,1]", "[1,1,1,3]"]),
    ("nums: Vec<i32>", "1 <= nums.length <= 16 | 1 <= nums[i] <= 9 | The frequency of each element is in the range [1, 4].", "[1,1,1,1]", &["[1,1,1,1,1]"]),
    ("nums: Vec<i32>", "1 <= nums.length <= 99 | -99 <= nums[i] <= 99 | Each element in the array appears twice except for one element which appears only once.", "[2,1,2]", &["[2,2]", "[1,2]", "[1,2,2,2]"]),
    ("nums: Vec<i32>", "1 <= nums.length <= 99 | -99 <= nums[i] <= 99 | nums is sorted and rotated. | All the integers of nums are unique.", "[3,1,2]", &["[2,1,3]", "[1,1]"]),
    ("nums: Vec<i32>, k: i32", "1 <= nums.length <= 50 | 1 <= nums[i] <= 50 | sum(nums) == 60 | k is in the range [1, the number of unique elements in nums].", "[30,30] 1", &["[30,29] 1", "[30,30] 2"]),
    ("spans: Vec<Vec<i32>>", "0 <= spans.length <= 99 | spans[i] = [starti, endi] | 0 <= starti <= endi <= 999 | endi < starti+1", "[[1,2],[3,3]]", &["[[1,2],[2,3]]"]),
    ("start: Vec<i32>, end: Vec<i32>", "1 <= start.length == end.length <= 99 | 0 <= start[i] < end[i] <= 999 | end[i] <= start[i + 1]", "[1,2] [2,3]", &["[1,2] [3,4]"]),
    ("s: String, t: String", "1 <= t.length <= s.length <= 99 | s and t consist of a, b or c | s is a palindrome. | t is a subsequence of s.", r#""aba" "aa""#, &[r#""ab" "a""#, r#""aba" "bb""#, r#""d" "d""#]),
    ("s: String", "2 <= s.length <= 99 | s consists of '(' and ')'. | s is a balanced parentheses string.", r#""(())""#, &[r#"")(""#, r#""(()""#]),
    ("word: String, banned: Vec<String>", "1 <= word.length, banned[i].length <= 2 | 1 <= banned.length <= 30 | All strings consist of digits. | word will not be in the list banned.", r#""1" ["2"]"#, &[r#""1" ["1"]"#, r#""a" ["1"]"#]),
    ("grid: Vec<Vec<char>>", "1 <= grid.length == grid[i].length <= 30 | grid[i][j] is '.' or 'S'. | There is exactly one 'S' in the grid.", "[['S']]", &["[['.']]", "[['S','S'],['.','.']]"]),
    ("n: i32, times: Vec<Vec<i32>>", "2 <= n <= 99 | 1 <= times.length <= 200 | times[i] = (ui, vi, wi) | 1 <= ui, vi <= n | 0 <= wi <= 9 | There are no self edges. | All the pairs (ui, vi) are unique. (i.e., no multiple edges.)", "2 [[1,2,0]]", &["2 [[1,1,0]]", "2 [[1,2,0],[1,2,1]]"]),
    (TABLE, "1 <= n <= 99 | 0 <= edges.length <= 200 | edges[i].length == 2 | 0 <= edges[i][j] < n | The graph is connected.", "3 [[2,0],[0,1]]", &["3 [[0,1],[1,0]]"]),
    (TABLE, "1 <= n <= 10^9 | 0 <= edges.length <= 200 | edges[i].length == 2 | 0 <= edges[i][j] < n | The graph is acyclic.", "1000000000 [[999999999,0]]", &["2 [[0,1],[1,0]]"]),
    ("graph: Vec<Vec<i32>>", "1 <= n == graph.length <= 99 | 0 <= graph[u].length < n | 0 <= graph[u][i] < n | graph[u] does not contain u. | If graph[u] contains v, then graph[v] contains u.", "[[1],[0]]", &["[[1],[]]", "[[0],[]]"]),
    ("graph: Vec<Vec<i32>>", "1 <= n == graph.length <= 99 | 0 <= graph[i].length < n | 0 <= graph[i][j] < n | The input graph is guaranteed to be a DAG.", "[[1],[]]", &["[[1],[0]]"]),
    (TREE, "1 <= root.length <= 99 | 0 <= Node.val <= 9 | root is a perfect binary tree.", "[1,2,3]", &["[1,2]", "[1,2,null,3]"]),
    (TREE, "1 <= root.length <= 99 | 0 <= Node.val <= 9 | The tree is guaranteed to be complete.", "[1,2,3,4]", &["[1,null,2]"]),
    (TREE, "1 <= root.length <= 99 | 0 <= Node.val <= 9 | root is a full binary tree.", "[1,2,3,null,null,4,5]", &["[1,2]"]),
    (STACK, "0 <= x <= 9 | At most 99 calls will be made. | `pop` and top are always called on a non-empty stack.", r#"["C","push","top","pop"] [[],[1],[],[]]"#, &[r#"["C","pop"] [[],[]]"#, r#"["C","push","pop","top"] [[],[1],[],[]]"#]),
    ("fn new() -> Self; fn set(&self, timestamp: i32); fn get(&self, timestamp: i32) -> i32;", "1 <= timestamp <= 999 | At most 99 calls will be made. | Timestamps are strictly increasing.", r#"["C","set","get"] [[],[1],[2]]"#, &[r#"["C","set","get"] [[],[2],[2]]"#]),
    ("fn new(nums: Vec<i32>) -> Self; fn next(&self) -> i32; fn has_next(&self) -> bool;", "1 <= nums.length <= 9 | 0 <= nums[i] <= 9 | At most 99 calls will be made. | You may assume that next() calls will always be valid.", r#"["C","next","hasNext"] [[[1]],[],[]]"#, &[r#"["C","next","next"] [[[1]],[],[]]"#]),
];

#[test]
fn each_wording_allows_what_it_says_and_no_more() {
    for (parameters, lines, valid, invalid) in PROBLEMS {
        let constraints = read(parameters, lines, valid);
        assert_eq!((constraints.examples.len(), constraints.unread()), (1, Vec::new()), "{lines}");
        for text in *invalid {
            let input = leetcode::read(&constraints.schema, text.as_bytes()).unwrap();
            assert!(!constraints.allows(&[input]), "{text} for {lines}");
        }
    }
}

#[test]
fn a_plan_makes_only_valid_inputs_and_reaches_the_largest_size() {
    for (parameters, lines, valid, _) in PROBLEMS {
        let constraints = read(parameters, lines, valid);
        let tiers = [
            (Tier::Tiny, 3),
            (Tier::Small, 8),
            (Tier::Wide, 8),
            (Tier::Medium, 30),
            (Tier::LARGEST, MAX_LENGTH),
        ];
        for (tier, size) in tiers {
            let inputs = inputs(&constraints, tier, size, 20);
            assert!(inputs.len() >= 10, "{tier:?} for {lines}");
            let texts: Vec<_> =
                inputs.iter().map(|input| constraints.to_text(from_ref(input))).collect();
            for text in &texts {
                let input = leetcode::read(&constraints.schema, text.as_bytes()).unwrap();
                assert!(constraints.allows(&[input]), "{text} for {lines}");
            }
            let has_lists = valid.contains(['[', '"']);
            let is_large = texts.iter().any(|text| text.len() > 40);
            assert!(is_large || !has_lists || tier != Tier::LARGEST, "{texts:?} for {lines}");
        }
    }
}

#[test]
fn edited_choices_make_a_valid_input_too() {
    let mut rng = Rng::new(1);
    for (parameters, lines, valid, _) in PROBLEMS {
        let constraints = read(parameters, lines, valid);
        let plan = Plan::new(&constraints);
        let mut valid_edits = 0;
        for made in (0..20).filter_map(|seed| plan.make(Tier::Small, &recipe(seed, 8))) {
            let replay = |choices: &[i128]| {
                plan.make(Tier::Small, &Recipe { choices: choices.into(), ..recipe(0, 8) })
            };
            let mut choices = made.choices;
            let position = rng.range(0..choices.len());
            choices[position] = rng.range(-2..=9);
            if let Some(edited) = replay(&choices) {
                assert!(
                    constraints.allows(&edited.cases),
                    "{} for {lines}",
                    constraints.to_text(&edited.cases)
                );
                valid_edits += 1;
            }
        }
        assert!(valid_edits > 0, "{lines}");
    }
}

#[test]
fn every_value_of_a_range_comes_and_none_beyond_the_examples_where_there_is_no_range() {
    for (lines, example, expected) in
        [("k is in the range [0, 5)", "0", 0..=4), ("1 <= j <= 9", "3", 3..=3)]
    {
        let constraints = read("k: i32", lines, example);
        let tiers =
            [Tier::Tiny, Tier::Wide, Tier::LARGEST].map(|tier| inputs(&constraints, tier, 9, 100));
        let values: BTreeSet<_> =
            tiers.concat().iter().map(|input| input.values[0].measure()).collect();
        assert_eq!(values, expected.collect());
    }
}

#[test]
fn the_ends_of_ranges_are_reached() {
    let (parameters, lines, valid, _) = PROBLEMS[0];
    let constraints = read(parameters, lines, valid);
    let texts: String = inputs(&constraints, Tier::Wide, 4, 40)
        .iter()
        .map(|input| constraints.to_text(from_ref(input)))
        .collect();
    assert!(texts.contains("-2147483648") && texts.contains("2147483647"), "{texts}");
    let largest = &inputs(&constraints, Tier::LARGEST, MAX_LENGTH, 1)[0];
    assert_eq!(
        Plan::new(&constraints).size_of(from_ref(largest)),
        super::Size::new(200, "nums.length")
    );
}

#[test]
fn a_bound_on_all_lengths_gives_one_long_list_and_the_most_lists() {
    let lines = "1 <= words.length <= 500 | 1 <= words[i].length <= 2000 | The sum of words[i].length is at most 2000";
    let constraints = read("words: Vec<String>", lines, r#"["a"]"#);
    let inputs = inputs(&constraints, Tier::LARGEST, MAX_LENGTH, 40);
    let shape = |input: &Input| {
        (input.values[0].measure(), input.values[0].elements().iter().map(Datum::measure).sum())
    };
    let shapes: Vec<(i64, i64)> = inputs.iter().map(shape).collect();
    assert!(shapes.contains(&(1, 2000)) && shapes.contains(&(500, 2000)), "{shapes:?}");
}

#[test]
fn an_example_is_changed_a_little() {
    let constraints = read("s: String", "s consists of digits and '.'", "\"10.254\"");
    let texts: String = inputs(&constraints, Tier::Small, 6, 2000)
        .iter()
        .map(|input| constraints.to_text(from_ref(input)))
        .collect();
    assert!(texts.contains("10.255") && !texts.contains('/'), "{texts}");
}

#[test]
fn lines_that_would_take_ever_longer_to_read_are_not_understood() {
    let doublings: String =
        (0..30).map(|step| format!("a{}x == a{step}x + a{step}x | ", step + 1)).collect();
    let nested = format!("{}a0x{} <= 9", "sum(".repeat(24), ")".repeat(24));
    let constraints = read("a0x: i32", &(doublings + &nested), "1");
    let unread: Vec<_> = constraints.unread().iter().map(|line| line.number).collect();
    assert_eq!(unread, Vec::from_iter(5..=31));
}

#[test]
fn a_line_is_never_half_read_nor_read_against_an_example() {
    for (line, is_broken) in [
        ("s consists of lowercase English letters and is a proverb.", false),
        ("s consists of letters, except q.", false),
        ("1 <= s.length <= 9 unless it is empty", false),
        ("1 <= s.length, t.length <= 9", false),
        ("s is a valid string.", false),
        ("s is a proverb and may be empty.", false),
        ("s may not contain duplicates.", false),
        ("The answer may not fit in a 32-bit integer.", false),
        ("s is a proverb and the answer fits in a 32-bit integer.", false),
        ("s.length <= 2", true),
    ] {
        let constraints = read("s: String", line, "\"aba\"");
        assert!(
            constraints.rules.is_empty()
                && matches!(constraints.unread()[0].reading, Reading::Broken { .. }) == is_broken,
            "{line}"
        );
    }
}

/// The lines of the file for a page, whose constraints are these.
fn file(statement: &str, lines: &str, parameters: &str, example: &str) -> Vec<String> {
    let page = format!(
        "{statement}\nExample 1:\nConstraints:\n\n{}\n\nFollow-up: be quick.",
        lines.replace(" | ", "\n")
    );
    let (text, _) =
        page::file(&page, &interface(parameters), &[Sample::new(example, None::<&str>)]).unwrap();
    text.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(String::from)
        .collect()
}

#[test]
fn a_page_gets_its_powers_back_unless_it_has_kept_them() {
    let lines = |lines| file("", lines, "j: i32, k: i32", "1 100");
    assert_eq!(
        lines("-231 <= j <= 5 * 104 | 1 <= k <= 102"),
        ["-2^31 <= j <= 5 * 10^4", "1 <= k <= 102"]
    );
    assert_eq!(lines("1 <= j <= 10⁴ | 95 <= k <= 106"), ["1 <= j <= 10^4", "95 <= k <= 106"]);
}

#[test]
fn what_only_a_statement_says_is_read_or_listed() {
    let statement =
        "You are given a sorted array nums of length n. It is guaranteed that a peak exists.\n\
        You may assume that you have many coins.";
    let expected = [
        "1 <= n <= 9",
        "n == nums.length",
        "nums is sorted in non-decreasing order",
        "? It is guaranteed that a peak exists.",
    ];
    assert_eq!(file(statement, "1 <= n <= 9", "nums: Vec<i32>", "[1,2]"), expected);
    let statement = r#"unit is one of "hour" or "day" representing a length of time."#;
    let lines = file(statement, "1 <= n <= 9", "n: i32, unit: String", r#"1 "day""#);
    assert_eq!(lines[1..], [format!("? {statement}")]);
    let statement = "You are given an array of non-overlapping intervals spans.";
    assert_eq!(
        file(statement, "spans[i].length == 2", "spans: Vec<Vec<i32>>", "[[1,2],[3,4]]")[1..],
        ["spans are disjoint"]
    );
    assert_eq!(
        file(
            "Turn a tree into a string, and that into the same tree.",
            "0 <= Node.val <= 9",
            TREE,
            "[1]"
        )
        .len(),
        1
    );
}

#[test]
fn a_statement_adds_only_what_a_whole_phrase_says_of_that_list() {
    let added =
        |statement| file(statement, "1 <= nums[i] <= 9", "nums: Vec<i32>", "[1,2]").split_off(1);
    for statement in [
        "You are given an array nums, whose values are not necessarily distinct.",
        "You are given a number, and nums of size 10 and an integer.",
        "You are given an array nums. The answer is unique.",
        "Given an array nums, return its distinct values in sorted order.",
        "There are n employees, each with a unique id. You are given an array nums.",
        "Given an array nums, you sort it into a sorted array of distinct integers.",
    ] {
        assert_eq!(added(statement), [""; 0], "{statement}");
    }
    assert_eq!(
        added("You are given an array nums of distinct integers, sorted in ascending order."),
        ["All integers of nums are unique", "nums is sorted in non-decreasing order"]
    );
    let statement = "You are given a binary string s and an array words of unique strings.";
    assert_eq!(
        file(statement, "s.length <= 9", "s: String, words: Vec<String>", r#""01" ["0"]"#)[1..],
        ["s consists of 0 and 1", "All elements of words are unique"]
    );
}
