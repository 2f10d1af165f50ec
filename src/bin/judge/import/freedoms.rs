//! What a stdin problem's page says about other right answers than its samples'.

use crate::leetcode::statement;
use crate::workspace::Setting;

/// A sentence with a phrase from each list of a row allows several answers.
const SEVERAL_ANSWERS: [(&[&str], &[&str]); 7] = [
    (
        &[
            "print any",
            "output any",
            "find any",
            "print an example",
            "also be accepted",
            "also accepted",
        ],
        &[""],
    ),
    (&["print", "output"], &["in any order"]),
    (&["multiple", "several", "more than one", "many"], &["any of them", "any one of", "any will"]),
    (&["вывед", "вывест"], &["любой", "любое", "любую", "любом порядке", "любые"]),
    (&["どれを出力しても", "いずれを出力しても", "も正解", "正答とみなされ"], &[""]),
    // Baekjoon's badge for a problem that has a checker.
    (&["스페셜 저지"], &[""]),
    (&["any "], &["will be accepted", "is accepted", "considered correct"]),
];

/// A sentence with one of these allows an error in a number.
const ERRORS: [&str; 4] = ["absolute error", "relative error", "誤差", "погрешност"];

/// Codeforces writes one of these where the letter case is free.
const ANY_CASE: [&str; 3] = ["yEs", "any case (upper or lower)", "letter in any case"];

pub fn settings(page: &str) -> Vec<Setting> {
    // A formula breaks its sentence into lines.
    let page = page.split_whitespace().collect::<Vec<_>>().join(" ").replace('。', ". ");
    let sentences = statement::sentences(&page);
    let has_any = |text: &str, phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    let mut settings = Vec::new();
    if has_any(&page, &ANY_CASE) {
        settings.push(Setting::IgnoreCase);
    }

    let mut on_errors = sentences.clone();
    on_errors.retain(|sentence| has_any(sentence, &ERRORS));
    let allows_error = !on_errors.is_empty();
    // Our tolerance is absolute or relative, so it would be too loose for a page that allows only one.
    on_errors.retain(|sentence| sentence.contains("absolute") && sentence.contains("relative"));
    let tolerance = statement::tolerance(&on_errors);
    settings.extend(tolerance.map(Setting::Tolerance));

    let allows_several = |sentence: &String| {
        SEVERAL_ANSWERS
            .iter()
            .any(|(one, other)| has_any(sentence, one) && has_any(sentence, other))
    };
    if sentences.iter().any(allows_several) || allows_error && tolerance.is_none() {
        settings.push(Setting::SeveralAnswers);
    }
    settings
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn a_page_frees_only_what_it_says() {
        for page in [
            "If there are multiple answers, print any of them.",
            "두 수 스페셜 저지",
            "Если решений несколько, выведите любое.",
            "The absolute error may be at most 10^{-6}.",
        ] {
            assert_eq!(settings(page), [Setting::SeveralAnswers], "{page}");
        }
        assert_eq!(
            settings("Its absolute or relative error is at most 10\n−6."),
            [Setting::Tolerance(1e-6)]
        );
        assert_eq!(settings("So \"yEs\" is a positive answer."), [Setting::IgnoreCase]);
        assert_eq!(settings("If any of them is 0, print -1. In any case, stop."), []);
    }
}
