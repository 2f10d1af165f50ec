//! The message of the Competitive Companion browser extension (`jmerle/competitive-companion`).

use super::json::Object;
use crate::judges::{self, Judge};
use crate::workspace::{validate_name, Description, Limits, Sample, MEGABYTES, SECONDS};
use practice::leetcode::Value;

pub struct Received {
    /// The name is valid, but may be taken.
    pub name: String,
    /// Whether the name comes from the link, so that no other problem would get it.
    pub is_name_unique: bool,
    pub description: Description,
    /// The number of problems in its contest.
    pub batch_size: usize,
    /// Whether the judge wants named files in place of the standard streams.
    pub uses_files: bool,
}

pub fn read(message: &str, solution: Option<&str>) -> Option<Received> {
    let json = Value::from_json(message)?;
    let title = json.text("name")?;
    let link = json.text("url").filter(|link| super::is_plain_link(link));
    let judge = link.and_then(judges::by_link).filter(|&judge| *judge != judges::LEETCODE);
    // The group is `JUDGE - CATEGORY`.
    let site = json.text("group").and_then(|group| group.split(" - ").next());
    let site = site
        .filter(|site| !site.trim().is_empty() && judges::by_name(site) != Some(&judges::LEETCODE));
    let judge_name = judge.map(|judge| judge.name).or(site).unwrap_or(judges::UNKNOWN.name);

    let mut description = super::blank(judge_name, solution);
    description.title = Some(title.into());
    description.link = link.map(String::from);
    let seconds = json.word("timeLimit").map(|milliseconds: f64| milliseconds / 1000.0);
    let megabytes = json.word("memoryLimit").map(|megabytes: f64| megabytes.round() as u64);
    description.limits = Limits {
        seconds: seconds
            .filter(|seconds| SECONDS.contains(seconds))
            .unwrap_or(Limits::DEFAULT.seconds),
        megabytes: megabytes
            .filter(|megabytes| MEGABYTES.contains(megabytes))
            .unwrap_or(Limits::DEFAULT.megabytes),
    };
    if json.word("interactive") == Some(true) {
        description.settings.push("interactive()");
    }
    let Value::List(tests) = json.field("tests")? else { return None };
    for test in tests {
        let [input, output] =
            [test.text("input")?, test.text("output")?].map(|text| text.replace("\r\n", "\n"));
        description.samples.push(Sample::new(input, Some(output)));
    }

    let by_link = judge.zip(link).and_then(|(judge, link)| name_by_link(judge, link));
    let is_name_unique = by_link.is_some();
    let by_title = [
        title,
        &format!("p-{title}"),
        link.map_or("", |link| &link[link.find(':').unwrap_or(0)..]),
    ];
    let by_title = by_title
        .into_iter()
        .find_map(|text| validate_name(&slug(text)).ok().filter(|name| name != "p"));
    let stream = |side| json.field(side).and_then(|side| side.text("type"));
    Some(Received {
        name: by_link.or(by_title).unwrap_or("problem".into()),
        is_name_unique,
        description,
        batch_size: json.field("batch").and_then(|batch| batch.word("size")).unwrap_or(1),
        uses_files: stream("input").is_some_and(|kind| kind != "stdin"),
    })
}

/// `cf954g` for `https://codeforces.com/problemset/problem/954/G`.
fn name_by_link(judge: &Judge, link: &str) -> Option<String> {
    let path = link.split(['?', '#']).next()?;
    let parts: Vec<_> =
        path.split('/').skip(3).filter(|part| !matches!(*part, "" | "problem")).collect();
    let id = slug(&parts.get(parts.len().checked_sub(judge.link_parts)?..)?.concat());
    let name = match judges::by_problem(&id) {
        Some(known) if known == judge => id,
        _ if id.starts_with(|c: char| c.is_ascii_digit()) => format!("{}{id}", judge.prefixes[0]),
        _ => format!("{}-{id}", judge.prefixes[0]),
    };
    validate_name(&name).ok()
}

/// The ASCII words of a text, with `-` between them.
fn slug(text: &str) -> String {
    /// Leaves room for a prefix and a number.
    const LONGEST: usize = 48;
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let words = words.map(|word| word.trim_matches('_')).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-").replace("__", "_").to_ascii_lowercase();
    slug.truncate(LONGEST);
    slug.trim_end_matches(['-', '_']).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    fn name(title: &str, link: &str) -> String {
        read(&format!(r#"{{"name":{title:?},"url":{link:?},"tests":[]}}"#), None).unwrap().name
    }

    #[test]
    fn a_problem_is_named_by_its_link_or_else_its_title() {
        for (link, expected) in [
            ("https://codeforces.com/problemset/problem/954/G", "cf954g"),
            ("https://codeforces.com/contest/954/problem/G?locale=en", "cf954g"),
            ("https://atcoder.jp/contests/abc300/tasks/abc300_a", "abc300_a"),
            ("https://atcoder.jp/contests/dp/tasks/dp_a", "atcoder-dp_a"),
            ("https://cses.fi/problemset/task/1624/", "cses1624"),
            ("https://open.kattis.com/problems/hello", "kattis-hello"),
            ("https://example.org/p/7", "a-two-sum"),
        ] {
            assert_eq!(name("A. Two Sum", link), expected);
        }
        assert_eq!(name("../../x\"; y", ""), "x-y");
        assert_eq!(name("1000", ""), "p-1000");
        assert_eq!(name("퀸", "https://example.org/p/7"), "example-org-p-7");
    }
}
