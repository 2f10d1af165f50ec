//! What we know of each judge. A new judge is a new row; docs/judges.md says how sure each fact is.

mod crates;

pub use crates::Offer;

#[derive(Debug, PartialEq)]
pub struct Judge {
    pub name: &'static str,
    /// How its problems' names start. The first is the one that `listen` uses.
    pub prefixes: &'static [&'static str],
    pub hosts: &'static [&'static str],
    /// A link to a problem ends in one of these. Each `*` is a part of the problem's id. An `@` is
    /// the label in its title, for a page that has a whole contest.
    pub problem_links: &'static [&'static str],
    /// Its version of Rust, as last reported.
    pub rust: Option<&'static str>,
    pub edition: u16,
    pub flags: &'static [&'static str],
    /// The crates that it offers, with commas between them, if we know.
    crates: Option<&'static str>,
    /// The limit is in bytes.
    pub source_limit: Option<usize>,
    /// A plain program gets at most this many MiB of stack, if that is less than its memory.
    pub stack: Option<u64>,
    /// The MiB that a program in Rust gets beyond a problem's limit.
    pub extra_memory: u64,
    /// Whether memory counts once it is reserved, even if it is never touched.
    pub counts_reserved: bool,
    /// The MiB of output that it allows, unless a problem says otherwise.
    pub output_limit: Option<u64>,
    pub compares: Compares,
    /// Whether no output has an English sentence after its first line, so that one starts an explanation.
    pub has_no_sentences: bool,
    /// Whether a checker gets both answers with no blanks at the ends of their lines.
    pub trims_for_checker: bool,
}

/// How a judge compares an answer, unless a problem says otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compares {
    /// It is not known, so we take the stricter way, which is by lines.
    Unknown,
    /// Lines, but a single blank equals a line break.
    LooseLines,
    Tokens,
    /// Tokens may be in any letter case, and a tolerance covers whole numbers too.
    LooseTokens,
}

/// Any judge that has no row.
pub const UNKNOWN: Judge = Judge {
    name: "stdin",
    prefixes: &[],
    hosts: &[],
    problem_links: &["problem/*"],
    rust: None,
    edition: 2021,
    flags: &["-O"],
    crates: None,
    source_limit: None,
    stack: None,
    extra_memory: 0,
    counts_reserved: false,
    output_limit: None,
    compares: Compares::Unknown,
    has_no_sentences: false,
    trims_for_checker: false,
};

/// What most judges that have a row do.
const USUAL: Judge = Judge { crates: Some(""), ..UNKNOWN };

/// It has no prefix, as a problem of its kind is only made from a stub.
pub const LEETCODE: Judge = Judge {
    name: "LeetCode",
    hosts: &["leetcode.com", "leetcode.cn"],
    rust: Some("1.88"),
    edition: 2024,
    flags: &["-Copt-level=2"],
    crates: Some(crates::LEETCODE),
    ..USUAL
};

const KIB: usize = 1024;

pub const JUDGES: [Judge; 7] = [
    LEETCODE,
    Judge {
        name: "Baekjoon",
        prefixes: &["boj"],
        hosts: &["acmicpc.net", "boj.kr"],
        extra_memory: 16,
        compares: Compares::LooseLines,
        trims_for_checker: true,
        ..USUAL
    },
    Judge {
        name: "Codeforces",
        prefixes: &["cf"],
        hosts: &["codeforces.com", "codeforces.net", "codeforces.ml", "codeforc.es"],
        problem_links: &["problem/*/*", "*/problem/*", "*/problems@"],
        rust: Some("1.89"),
        flags: &["-O", "--cfg=ONLINE_JUDGE"],
        source_limit: Some(64 * KIB),
        stack: Some(256),
        counts_reserved: true,
        compares: Compares::Tokens,
        ..USUAL
    },
    Judge {
        name: "AtCoder",
        prefixes: &["atcoder", "abc", "arc", "agc", "ahc"],
        hosts: &["atcoder.jp"],
        problem_links: &["tasks/*"],
        rust: Some("1.89"),
        edition: 2024,
        flags: &["-Copt-level=3", "--cfg=atcoder"],
        crates: Some(crates::ATCODER),
        source_limit: Some(512 * KIB),
        compares: Compares::Tokens,
        has_no_sentences: true,
        ..USUAL
    },
    Judge {
        name: "CSES",
        prefixes: &["cses"],
        hosts: &["cses.fi"],
        problem_links: &["problemset/task/*", "*/task/*"],
        rust: Some("1.75"),
        flags: &["-Copt-level=3"],
        crates: Some(crates::CSES),
        source_limit: Some(128_000),
        ..USUAL
    },
    Judge {
        name: "Library Checker",
        prefixes: &["yosupo"],
        hosts: &["yosupo.jp"],
        rust: Some("1.94"),
        edition: 2024,
        flags: &["-Copt-level=3"],
        source_limit: Some(1024 * KIB),
        compares: Compares::Tokens,
        ..USUAL
    },
    Judge {
        name: "Kattis",
        prefixes: &["kattis"],
        hosts: &["kattis.com"],
        problem_links: &["problems/*"],
        flags: &["-Copt-level=3", "-Ctarget-cpu=native"],
        source_limit: Some(128 * KIB),
        output_limit: Some(8),
        compares: Compares::LooseTokens,
        ..USUAL
    },
];

impl Judge {
    pub fn offers(&self) -> impl Iterator<Item = Offer> {
        self.crates.unwrap_or_default().split_terminator(", ").map(Offer)
    }

    pub fn offer(&self, package: &str) -> Option<Offer> {
        self.offers().find(|offer| offer.package() == package)
    }

    /// Whether a solution may use this package. Any may be used on a judge that we do not know.
    pub fn allows(&self, package: &str) -> bool {
        self.crates.is_none() || self.offer(package).is_some()
    }
}

/// The judge of this name or prefix, however it is spelt.
pub fn by_name(name: &str) -> Option<&'static Judge> {
    let plain = |name: &str| name.replace([' ', '-', '_'], "").to_lowercase();
    let name = plain(name);
    JUDGES.iter().find(|judge| plain(judge.name) == name || judge.prefixes.contains(&name.as_str()))
}

/// The judge whose prefix is the first run of letters in a problem's name.
pub fn by_problem(name: &str) -> Option<&'static Judge> {
    let prefix = name.split(|c: char| !c.is_ascii_lowercase()).next()?;
    let has_more = prefix.len() < name.len();
    JUDGES.iter().find(|judge| has_more && judge.prefixes.contains(&prefix))
}

pub fn by_link(link: &str) -> Option<&'static Judge> {
    let host = link.split_once("://")?.1.split(['/', ':', '?', '#']).next()?.to_lowercase();
    let is_at = |domain: &&str| host == *domain || host.ends_with(&format!(".{domain}"));
    JUDGES.iter().find(|judge| judge.hosts.iter().any(is_at))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(judge: Option<&Judge>) -> &str {
        judge.map_or("", |judge| judge.name)
    }

    #[test]
    fn a_judge_is_found_by_name_prefix_or_link() {
        assert_eq!(name(by_name("library-checker")), "Library Checker");
        assert_eq!(name(by_name("CF")), "Codeforces");
        assert_eq!(name(by_problem("abc300_a")), "AtCoder");
        assert_eq!(name(by_problem("archery1")), "");
        assert_eq!(name(by_problem("abc")), "");
        assert_eq!(name(by_link("https://open.kattis.com/problems/hello")), "Kattis");
        assert_eq!(name(by_link("https://notkattis.com/kattis.com")), "");
    }
}
