//! From a page to inputs, with no compiler in between.

use super::{page, Constraints, Generator, Pattern, Stage};
use crate::import::Interface;
use crate::rust::source::Source;
use crate::workspace::Sample;
use pretty_assertions::assert_eq;

const TREE: &str = "root: Option<Rc<RefCell<TreeNode>>>";

fn interface(parameters: &str) -> Interface {
    let stub = format!("impl Solution {{ pub fn f({parameters}) -> i32 {{}} }}");
    Interface::read(&Source::of("", &stub).unwrap(), &[], false).unwrap()
}

fn read(parameters: &str, lines: &str, example: &str) -> Constraints {
    Constraints::read(
        &lines.replace(" | ", "\n"),
        &interface(parameters),
        &[Sample::new(example, None::<&str>)],
    )
    .unwrap()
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
    ("x: f64", "-1.5 < x <= 10^2", "-1.25", &["-1.5", "100.1"]),
];

#[test]
fn each_wording_allows_what_it_says_and_no_more() {
    for (parameters, lines, valid, invalid) in PROBLEMS {
        let constraints = read(parameters, lines, valid);
        assert_eq!((constraints.examples.len(), &constraints.unread), (1, &Vec::new()), "{lines}");
        for text in *invalid {
            assert!(
                !constraints.allows(&constraints.schema.read(text.as_bytes()).unwrap()),
                "{text} for {lines}"
            );
        }
    }
}

#[test]
fn inputs_of_every_stage_can_be_made_written_and_shrunk() {
    for (parameters, lines, valid, _) in PROBLEMS {
        let constraints = read(parameters, lines, valid);
        let generator = Generator::new(&constraints);
        let patterns =
            [Pattern::Random, Pattern::Equal, Pattern::Rising, Pattern::Falling, Pattern::Extremes];
        for stage in [Stage::Small, Stage::Ends, Stage::Mixed]
            .into_iter()
            .chain(patterns.map(Stage::Largest))
        {
            let size = if matches!(stage, Stage::Largest(_)) { usize::MAX } else { 6 };
            let input = generator
                .generate(1, stage, size)
                .unwrap_or_else(|| panic!("{stage:?} for {lines}"));
            for input in generator.simpler(&input).take(3).chain([input.clone()]) {
                let text = constraints.to_text(&input);
                assert!(
                    constraints.allows(&constraints.schema.read(text.as_bytes()).unwrap()),
                    "{text} for {lines}"
                );
            }
        }
    }
}

#[test]
fn the_ends_of_ranges_and_the_largest_size_are_reached() {
    let (parameters, lines, valid, _) = PROBLEMS[0];
    let constraints = read(parameters, lines, valid);
    let generator = Generator::new(&constraints);
    let texts: String = (0..40)
        .map(|seed| constraints.to_text(&generator.generate(seed, Stage::Ends, 4).unwrap()))
        .collect();
    assert!(texts.contains("-2147483648") && texts.contains("2147483647"), "{texts}");
    let largest = generator.generate(1, Stage::Largest(Pattern::Rising), usize::MAX).unwrap();
    assert_eq!(generator.size_of(&largest), (200, "nums.length".into()));
    assert!(largest.values[0].elements().windows(2).all(|pair| pair[0] <= pair[1]));
}

#[test]
fn an_example_is_changed_a_little_and_stays_valid() {
    let constraints = read("s: String", "s consists of digits and '.'", "\"10.254\"");
    let generator = Generator::new(&constraints);
    let inputs = (0..200).filter_map(|seed| generator.generate(seed, Stage::NearExample, 0));
    let texts: String = inputs.map(|input| constraints.to_text(&input)).collect();
    assert!(texts.contains("10.255") && !texts.contains('/'), "{texts}");
}

#[test]
fn a_line_is_never_half_read_nor_read_against_an_example() {
    for (line, is_broken) in [
        ("s consists of lowercase English letters and is a palindrome.", false),
        ("s consists of letters, except q.", false),
        ("1 <= s.length <= 9 unless it is empty", false),
        ("1 <= s.length, t.length <= 9", false),
        ("s.length <= 2", true),
    ] {
        let constraints = read("s: String", line, "\"aba\"");
        assert!(
            constraints.rules.is_empty() && constraints.unread[0].is_broken == is_broken,
            "{line}"
        );
    }
}

#[test]
fn a_page_gets_its_powers_back_and_what_only_its_statement_says() {
    let page = "You are given a sorted array nums of length n.\nExample 1:\nConstraints:\n\n\
        1 <= n <= 5 * 104\n-231 <= nums[i] <= 10⁹ - 102\nOne answer exists.\n\nFollow-up: be quick.";
    let (text, _) =
        page::file(page, &interface("nums: Vec<i32>"), &[Sample::new("[1,2]", None::<&str>)])
            .unwrap();
    let lines: Vec<_> =
        text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let expected = [
        "1 <= n <= 5 * 10^4",
        "-2^31 <= nums[i] <= 10^9 - 102",
        "? One answer exists.",
        "n == nums.length",
        "nums is sorted in non-decreasing order",
    ];
    assert_eq!(lines, expected);
}
