//! The name that a person would give to a problem from the browser.

use crate::judges::{self, Judge};
use crate::workspace::validate_name;

/// This leaves room for a number at the end.
const LONGEST: usize = 48;

/// Each plain spelling has the letters that it stands for.
const ACCENTS: [(&str, &str); 16] = [
    ("a", "àáâãäåāăą"),
    ("c", "çćč"),
    ("d", "ďđ"),
    ("e", "èéêëēęě"),
    ("g", "ğ"),
    ("i", "ìíîïīı"),
    ("l", "ł"),
    ("n", "ñńň"),
    ("o", "òóôõöøōő"),
    ("r", "ř"),
    ("s", "śşšș"),
    ("ss", "ß"),
    ("t", "ţťț"),
    ("u", "ùúûüūůű"),
    ("y", "ý"),
    ("z", "źżž"),
];

/// `cf954g` for `https://codeforces.com/problemset/problem/954/G`. No other problem gets that name.
pub fn by_judge(judge: &Judge, link: &str, title: &str) -> Option<String> {
    let path = link.split(['?', '#']).next()?;
    let parts: Vec<_> = path.split('/').skip(3).filter(|part| !part.is_empty()).collect();
    let (label, _) = split_label(title);
    let id = judge.problem_links.iter().find_map(|pattern| id_in(&parts, pattern, label))?;
    let id = slug(&id);
    let name = match judges::by_problem(&id) {
        Some(known) if known == judge => id,
        _ => joined(judge.prefixes[0], &id),
    };
    validate_name(&name).ok()
}

/// What stands for each `*` of a pattern that the `parts` end with, and the `label` for an `@`.
fn id_in(parts: &[&str], pattern: &str, label: Option<&str>) -> Option<String> {
    let (pattern, ending) = match pattern.strip_suffix('@') {
        Some(pattern) => (pattern, label?),
        None => (pattern, ""),
    };
    let words: Vec<_> = pattern.split('/').collect();
    let mut id = String::new();
    for (word, part) in words.iter().zip(parts.get(parts.len().checked_sub(words.len())?..)?) {
        if *word == "*" {
            id += part;
        } else if word != part {
            return None;
        }
    }
    Some(id + ending)
}

/// The site and the words of the title, or the numbers in the link if those words are not Latin.
pub fn by_title(site: &str, link: &str, title: &str) -> String {
    let site = slug(&site.replace("Online Judge", "").replace("OnlineJudge", ""));
    let site: String = site.split('-').take(2).collect();
    let site = if site.starts_with(|c: char| c.is_ascii_lowercase()) { &site } else { "problem" };
    let (label, words) = split_label(title);
    let words = without_accents(&words.replace("++", "pp").replace('+', " plus "));
    let is_latin = words.chars().all(|c| c.is_ascii() || !c.is_alphabetic());
    let mut id = slug(if is_latin { &words } else { "" });
    if id.is_empty() {
        let pieces = link.split(['/', '?', '&', '=', '#']).skip(3);
        let is_number = |piece: &&str| piece.contains(char::is_numeric) && !piece.contains('%');
        let mut numbers: Vec<_> = pieces.filter(is_number).collect();
        numbers.extend(label.filter(|label| numbers.len() < 2 && !numbers.contains(label)));
        id = slug(&numbers[numbers.len().saturating_sub(2)..].join("-"));
    }
    validate_name(&slug(&joined(site, &id))).unwrap_or("problem".into())
}

/// Splits `A. Sum`, `Problem 4: Sum` or `P1 - Sum` into the label and the rest.
fn split_label(title: &str) -> (Option<&str>, &str) {
    let text = title.trim().trim_start_matches("Problem ").trim_start_matches(['#', ' ']);
    let end = text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len());
    let (label, rest) = text.split_at(end);
    let is_label = label.len() == 1 || label.ends_with(|c: char| c.is_ascii_digit());
    match [". ", ".", ":", "：", " - "].iter().find_map(|mark| rest.strip_prefix(mark)) {
        Some(rest) if is_label => (Some(label), rest),
        _ => (None, title),
    }
}

fn without_accents(text: &str) -> String {
    let plain = |c: char| ACCENTS.iter().find(|(_, letters)| letters.contains(c));
    text.to_lowercase()
        .chars()
        .map(|c| plain(c).map_or(c.into(), |(plain, _)| plain.to_string()))
        .collect()
}

fn joined(site: &str, id: &str) -> String {
    let is_clear = id.starts_with(char::is_numeric) && !site.ends_with(char::is_numeric);
    format!("{site}{}{id}", if is_clear { "" } else { "-" })
}

/// The first ASCII words of a text, with `-` between them.
fn slug(text: &str) -> String {
    let text = text.replace(['\'', '’'], "").to_ascii_lowercase();
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let words = words.map(|word| word.trim_matches('_')).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-").replace("__", "_");
    if slug.len() > LONGEST {
        slug.truncate(slug[..=LONGEST].rfind('-').unwrap_or(LONGEST));
    }
    slug.trim_end_matches(['-', '_']).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn a_known_judges_problem_is_named_by_its_link() {
        for (link, expected) in [
            ("codeforces.com/problemset/problem/954/G", Some("cf954g")),
            ("codeforces.net/contest/954/problem/G?locale=en", Some("cf954g")),
            ("codeforces.com/contest/7/problems", Some("cf7b")),
            ("atcoder.jp/contests/abc300/tasks/abc300_a", Some("abc300_a")),
            ("atcoder.jp/contests/dp/tasks/dp_a", Some("atcoder-dp_a")),
            ("atcoder.jp/contests/dp/tasks_print", None),
            ("cses.fi/problemset/task/1624/", Some("cses1624")),
            ("cses.fi/241/task/A", Some("cses241a")),
            ("open.kattis.com/problems/hello", Some("kattis-hello")),
            ("www.acmicpc.net/contest/problem/5/1", None),
        ] {
            let link = format!("https://{link}");
            let name = by_judge(judges::by_link(&link).unwrap(), &link, "B. Echo");
            assert_eq!(name.as_deref(), expected);
        }
    }

    #[test]
    fn any_other_is_named_by_its_site_and_title() {
        for (site, title, expected) in [
            ("Timus Online Judge", "1027. D++ Again", "timus-dpp-again"),
            ("Neps Academy", "Soma Fácil", "nepsacademy-soma-facil"),
            ("POJ", "A+B", "poj-a-plus-b"),
            ("UOJ", "A. 퀸", "uoj50-495"),
            ("", "../../x\"; y", "problem-x-y"),
        ] {
            assert_eq!(
                by_title(site, "https://example.org/contest/50/problem/495", title),
                expected
            );
        }
    }
}
