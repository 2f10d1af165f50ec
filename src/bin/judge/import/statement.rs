//! What a LeetCode statement says: its title, and which answers are right.

use super::interface::{Interface, Style};
use super::types::Type;
use practice::leetcode::heading::is_decoration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Fixed,
    /// The elements of the outer list may come in any order.
    Any,
    /// The elements of each inner list may.
    Inner,
    Both,
    /// The page frees some order, but not plainly that of the whole answer.
    Unclear,
}

/// Splits a page into sentences, in lower case and with single spaces.
pub fn sentences(page: &str) -> Vec<String> {
    let page = page.to_lowercase().replace('*', "").replace(". ", "\n").replace(".\n", "\n\n");
    let sentences =
        page.split('\n').map(|sentence| sentence.split_whitespace().collect::<Vec<_>>().join(" "));
    sentences.collect()
}

fn has_any(sentence: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| sentence.contains(phrase))
}

/// The order is only free if a sentence says so with no condition, and no other asks for one.
pub fn order(sentences: &[String], interface: &Interface) -> Order {
    // "You may do the steps in any order" is not about the answer.
    let is_about_answer = |sentence: &&String| {
        let main_clause = sentence.split(" if ").next().unwrap_or_default();
        has_any(main_clause, &["return", "answer", "output", "result", "返回"])
    };
    let frees_order = |sentence: &&String| {
        has_any(sentence, &["any order", "任意顺序"])
            || sentence.contains("order")
                && has_any(sentence, &["does not matter", "doesn't matter"])
    };
    let freeing: Vec<_> = sentences.iter().filter(is_about_answer).filter(frees_order).collect();
    let results = interface.results();
    if freeing.is_empty() || results.iter().all(|result| result.element().is_none()) {
        return Order::Fixed;
    }
    let has_condition = |sentence: &&String| {
        let after = sentence.split_once("any order").map_or("", |(_, after)| after);
        !after.starts_with(" you ") && after.contains(char::is_alphabetic)
    };
    let asks_for_order = |sentence: &String| {
        let request =
            sentence.split_once("return").map_or(sentence.as_str(), |(_, request)| request);
        let mut words = request.split(|c: char| !c.is_alphabetic());
        let is_free = frees_order(&sentence);
        words.any(|word| {
            word.starts_with("sort") || word == "ordered" || word == "order" && !is_free
        })
    };
    let is_nested = results.iter().any(|result| result.element().and_then(Type::element).is_some());
    let is_about_inner_lists = |sentence: &&String| {
        is_nested && has_any(sentence, &["in the lists", "in each", "within each", "inside each"])
    };
    let is_plain = interface.style != Style::Design
        && !freeing.iter().any(has_condition)
        && !before_examples(sentences).iter().filter(is_about_answer).any(asks_for_order);
    // "The order of the output and the order of the triplets" names both.
    let names_both = |sentence: &&String| is_nested && sentence.matches("order of").count() > 1;
    if !is_plain {
        Order::Unclear
    } else if freeing.iter().all(is_about_inner_lists) {
        Order::Inner
    } else if freeing.iter().any(is_about_inner_lists) || freeing.iter().any(names_both) {
        Order::Both
    } else {
        Order::Any
    }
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
    let words = title.split_once(". ").filter(|_| title.is_ascii())?.1.split([' ', '-']);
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
