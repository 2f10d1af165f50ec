//! What a LeetCode statement says about which answers are right.

use super::interface::{Interface, Style};
use super::types::Type;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Fixed,
    Any,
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
    let statement = sentences.iter().take_while(|sentence| !sentence.starts_with("example"));
    let is_nested = results.iter().any(|result| result.element().and_then(Type::element).is_some());
    let is_about_inner_lists = |sentence: &&String| {
        is_nested && has_any(sentence, &["in the lists", "in each", "within each", "inside each"])
    };
    let is_plain = interface.style != Style::Design
        && !freeing.iter().any(has_condition)
        && !freeing.iter().all(is_about_inner_lists)
        && !statement.filter(is_about_answer).any(asks_for_order);
    if is_plain {
        Order::Any
    } else {
        Order::Unclear
    }
}

pub fn allows_any_answer(sentence: &str, style: Style) -> bool {
    let has_others = [
        "also be accepted",
        "also accepted",
        "also a valid answer",
        "another accepted",
        "also be correct",
        "also correct",
    ];
    let is_free = ["return any ", "返回任意"];
    let is_any_taken =
        has_any(sentence, &["any of them", "any one", "any valid", "any such", "any answer"])
            && has_any(sentence, &["accepted", "multiple", "print any"]);
    let is_random = style == Style::Design && sentence.contains("random");
    (has_any(sentence, &has_others) || has_any(sentence, &is_free) || is_any_taken || is_random)
        && !has_any(sentence, &["any order", "any answer within", "任意顺序"])
}
