//! What a LeetCode statement says: its title, and which answers are right.

use super::interface::{Interface, Style};
use super::types::Type;
use practice::leetcode::heading::is_decoration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerOrder {
    Fixed,
    /// The elements of the outer list may come in any order.
    Any,
    /// The elements of each inner list may.
    Inner,
    Both,
    /// The page frees some order, but not plainly that of the whole answer.
    Unclear,
}

/// What a page leaves open. It is less than what the page says outright, which is an [`AnswerOrder`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Freedom {
    pub outer_order: bool,
    pub inner_order: bool,
    /// Only a checker can tell whether another answer is right too.
    pub several_answers: bool,
}

/// A page that has one of these asks for a collection.
const ALL: [&str; 8] = [
    "return all",
    "find all",
    "generate all",
    "all possible",
    "all the possible",
    "list of all",
    "array of all",
    "all unique",
];
const SETS: [&str; 5] = ["combination", "subset", "group", "triplet", "quadruplet"];
/// With one of these, the place of each value in its list may mean something.
const SEQUENCES: [&str; 11] = [
    "permutation",
    "path",
    "partition",
    "sequence",
    "arrange",
    "coordinate",
    "interval",
    "index",
    "indices",
    "pair",
    "position",
];

impl Freedom {
    pub fn read(page: &str, interface: &Interface) -> Freedom {
        let sentences = sentences(page);
        let order = order(&sentences, interface);
        let task = before_examples(&sentences);
        let has = |phrases: &[&str]| task.iter().any(|sentence| has_any(sentence, phrases));
        let has_no_order = !task.iter().any(|sentence| asks_for_order(sentence));
        // Each call of a design problem gives one of the inner lists.
        let is_design = interface.style == Style::Design;
        let are_sets = has_no_order && has(&SETS) && !has(&SEQUENCES);
        Freedom {
            outer_order: matches!(order, AnswerOrder::Any | AnswerOrder::Both)
                || has_no_order && has(&ALL),
            inner_order: matches!(order, AnswerOrder::Inner | AnswerOrder::Both)
                || if is_design { order == AnswerOrder::Unclear && has_no_order } else { are_sets },
            several_answers: allows_any_answer(&sentences, interface)
                || order == AnswerOrder::Unclear && !is_design,
        }
    }
}

/// A page's sentences, as they are written. A line break ends one too.
pub fn split_sentences(page: &str) -> impl Iterator<Item = &str> {
    page.lines().flat_map(|line| line.split(". ")).map(str::trim)
}

/// The same in lower case, with single spaces, and with no emphasis or full stop.
pub fn sentences(page: &str) -> Vec<String> {
    let page = page.to_lowercase().replace('*', "");
    let words = split_sentences(&page).map(|one| one.trim_end_matches('.').split_whitespace());
    words.map(|words| words.collect::<Vec<_>>().join(" ")).collect()
}

fn has_any(sentence: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| sentence.contains(phrase))
}

/// The order is only free if a sentence says so with no condition, and no other asks for one.
pub fn order(sentences: &[String], interface: &Interface) -> AnswerOrder {
    // "You may do the steps in any order" is not about the answer.
    let is_about_answer = |sentence: &&String| {
        let main_clause = sentence.split(" if ").next().unwrap_or_default();
        has_any(main_clause, &["return", "answer", "output", "result", "返回"])
    };
    let freeing: Vec<_> =
        sentences.iter().filter(is_about_answer).filter(|one| frees_order(one)).collect();
    let results = interface.results();
    if freeing.is_empty() || results.iter().all(|result| result.element().is_none()) {
        return AnswerOrder::Fixed;
    }
    let has_condition = |sentence: &&String| {
        let after = sentence.split_once("any order").map_or("", |(_, after)| after);
        !after.starts_with(" you ") && after.contains(char::is_alphabetic)
    };
    let is_nested = results.iter().any(|result| result.element().and_then(Type::element).is_some());
    let is_about_inner_lists = |sentence: &&String| {
        is_nested && has_any(sentence, &["in the lists", "in each", "within each", "inside each"])
    };
    let is_plain = interface.style != Style::Design
        && !freeing.iter().any(has_condition)
        && !before_examples(sentences)
            .iter()
            .filter(is_about_answer)
            .any(|one| asks_for_order(one));
    // "The order of the output and the order of the triplets" names both.
    let names_both = |sentence: &&String| is_nested && sentence.matches("order of").count() > 1;
    // "[1,2] and [2,1] are considered to be the same combination" may stand in an example.
    let calls_them_equal = |sentence: &String| {
        is_nested
            && sentence.contains("] and [")
            && has_any(sentence, &["the same", "unordered"])
            && !sentence.contains("not")
    };
    if !is_plain {
        AnswerOrder::Unclear
    } else if freeing.iter().all(is_about_inner_lists) {
        AnswerOrder::Inner
    } else if freeing.iter().any(is_about_inner_lists)
        || freeing.iter().any(names_both)
        || sentences.iter().any(calls_them_equal)
    {
        AnswerOrder::Both
    } else {
        AnswerOrder::Any
    }
}

fn frees_order(sentence: &str) -> bool {
    has_any(sentence, &["any order", "任意顺序"])
        || sentence.contains("order") && has_any(sentence, &["does not matter", "doesn't matter"])
}

fn asks_for_order(sentence: &str) -> bool {
    let request = sentence.split_once("return").map_or(sentence, |(_, request)| request);
    request.split(|c: char| !c.is_alphabetic()).any(|word| {
        word.starts_with("sort") || word == "ordered" || word == "order" && !frees_order(sentence)
    })
}

/// The power of ten in "answers within 10⁻⁶ of the actual answer", however it was copied.
pub fn tolerance(sentences: &[String]) -> Option<f64> {
    let is_about_error = |sentence: &&String| has_any(sentence, &["within", "error", "误差"]);
    sentences.iter().filter(is_about_error).find_map(|sentence| {
        let plain = with_plain_powers(sentence).replace(['^', '{', '(', ' '], "").replace('−', "-");
        let (_, after) = plain.split_once("10-").or(plain.split_once("1e-"))?;
        let exponent: String = after.chars().take_while(char::is_ascii_digit).collect();
        format!("1e-{exponent}").parse().ok().filter(|tolerance| (1e-15..1.0).contains(tolerance))
    })
}

/// Writes `10⁵` and `10^{5}` as `10^5`.
pub fn with_plain_powers(line: &str) -> String {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    let mut plain = String::new();
    let mut is_raised = false;
    for character in line.chars() {
        let lowered =
            RAISED.chars().zip("0123456789-".chars()).find(|(raised, _)| *raised == character);
        plain.extend((lowered.is_some() && !is_raised).then_some('^'));
        plain.push(lowered.map_or(character, |(_, lowered)| lowered));
        is_raised = lowered.is_some();
    }
    while let Some((before, (exponent, after))) =
        plain.split_once("^{").and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    {
        plain = format!("{before}^({exponent}){after}");
    }
    plain
}

fn before_examples(sentences: &[String]) -> &[String] {
    &sentences[..sentences.iter().take_while(|sentence| !sentence.starts_with("example")).count()]
}

/// The page's heading, such as `46. Permutations`. It stands first, or has the number in `name`.
pub fn title<'p>(page: &'p str, name: &str) -> Option<&'p str> {
    let own_number = name.trim_matches(|c: char| !c.is_ascii_digit()).trim_start_matches('0');
    let lines =
        page.lines().map(|line| line.trim_matches(is_decoration)).filter(|line| !line.is_empty());
    let is_title = |&(index, line): &(usize, &str)| {
        let number = line.split_once(". ").map_or("", |(number, _)| number);
        number.parse::<u32>().is_ok()
            && (index == 0 || number == own_number)
            && !line.ends_with('.')
    };
    lines.enumerate().find(is_title).map(|(_, line)| line)
}

/// The site makes a problem's link from its English title.
pub fn link(title: &str) -> Option<String> {
    if !title.is_ascii() {
        return None;
    }
    let (_, name) = title.split_once(". ")?;
    let words = name.split([' ', '-']);
    let words =
        words.map(|word| word.replace(|c: char| !c.is_ascii_alphanumeric(), "").to_lowercase());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    Some(format!("https://leetcode.com/problems/{}/", words.join("-")))
}

pub fn allows_any_answer(sentences: &[String], interface: &Interface) -> bool {
    // Where the result is one number, an example's other "answers" are ways to reach it.
    let is_scalar =
        matches!(interface.result, Some(Type::Integer { .. } | Type::Float | Type::Bool));
    let sentences = if is_scalar { before_examples(sentences) } else { sentences };
    sentences.iter().any(|sentence| frees_answer(sentence, interface.style))
}

fn frees_answer(sentence: &str, style: Style) -> bool {
    let has_others = [
        "also be accepted",
        "also accepted",
        "also a valid answer",
        "another accepted",
        "also be correct",
        "also correct",
    ];
    let is_free = ["return any ", " to any of the ", "返回任意"];
    let is_any_taken =
        has_any(sentence, &["any of them", "any one", "any valid", "any such", "any answer"])
            && has_any(sentence, &["accepted", "multiple", "print any"]);
    let is_random = style == Style::Design && sentence.contains("random");
    (has_any(sentence, &has_others) || has_any(sentence, &is_free) || is_any_taken || is_random)
        && !has_any(sentence, &["any order", "any answer within", "任意顺序"])
}
