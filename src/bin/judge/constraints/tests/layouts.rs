//! From a layout to inputs.

use super::recipe;
use crate::constraints::format::stdin;
use crate::constraints::{CaseFile, Constraints, Plan, Reading, Tier, MAX_LENGTH};
use crate::error::{Error, Expectation, LayoutError, Mismatch, Result};
use practice::rng::Rng;
use pretty_assertions::assert_eq;

/// Each row has a file, a valid input, and inputs that break one thing each. A `;` ends a line.
#[rustfmt::skip]
pub const LAYOUTS: &[(&str, &str, &[&str])] = &[
    (
        "input:;  n q  # tokens;  a[n];  n - 1 times:;    u v;  q times:;    1 p x | 2 p;  s;\
         2 <= n, q <= 2 * 10^5;-10^9 <= a[i], x <= 10^9;1 <= u, v, p <= n;u v form a tree;\
         s.length == n;s consists of '.' and '#'",
        "3 2;5 -6 7;1 2;3 1;2 3;1 1 -4;.#.",
        &["3 2;5 6 7;1 2;2 1;2 3;2 3;...", "2 2;5 6;1 2;2 3;2 1;..", "2 2;5 6;1 2;2 1;2 1;.", "2 2;5 6;1 2;2 1;2 1;.x"],
    ),
    ("input:;\tn k;1 <= k <= n <= 10^18", "1000000000000000000 7", &["3 4", "1000000000000000001 1"]),
    ("input:; h w; h times:;  row;1 <= h, w <= 50;|row| = w;row consists of 0 and 1", "2 2;01;00", &["2 2;01;0", "1 1;2"]),
    ("input:; n m; n times:;  a[m];1 <= n, m <= 99;n * m <= 500;0 <= a[i][j] <= 9", "2 1;3;4", &["1 1;10"]),
    ("input:; n; n times:;  k a[k];1 <= n, k <= 99;1 <= a[i] <= n;The sum of k is at most 150", "2;1 2;2 1 1", &["1;1 2", "1;0"]),
    ("input:; n; words[n];1 <= n <= 40;1 <= words[i].length <= 3;words[i] consists of lowercase letters;All words[i] are distinct", "2;a bc", &["2;a a", "1;abcd"]),
    ("input:; n; n times:;  x y;1 <= n <= 70;|x|, |y| <= 9;All (x, y) are distinct", "2;-9 1;1 -9", &["2;1 1;1 1", "1;-10 0"]),
    ("input:; n m; m times:;  u v w;2 <= n <= 30;n - 1 <= m <= n * (n - 1) / 2;1 <= u, v <= n;1 <= w <= 9;u v form a connected graph", "3 2;1 2 5;3 2 5", &["4 3;1 2 1;2 3 1;3 1 1"]),
    ("input:; n m; m times:;  a b;2 <= n <= 30;0 <= m <= n * (n - 1) / 2;1 <= a, b <= n;a b form a simple graph", "3 1;3 1", &["3 2;1 2;2 1", "3 1;2 2"]),
    ("input:; n; p[n - 1];2 <= n <= 99;1 <= p[i] <= i + 1", "3;1 2", &["3;2 1"]),
    ("input:; q; q times:;  \"push\" x | \"pop\" | ? x | -1 '#';1 <= q <= 99;1 <= x <= 9", "4;push 1;pop;? 9;-1 #", &["1;push 0"]),
    ("input:; t; t times:;  n;  a[n];1 <= t, n <= 50;1 <= a[i] <= n;The sum of n is at most 3", "2;1;1;2;2 1", &["2;2;1 1;2;1 1", "1;1;2"]),
    ("input:; n m; n times:;  a[m];1 <= n, m <= 9;0 <= a[n][m] <= 2;a has at most 3 2", "2 2;2 2;2 0", &["2 2;2 2;2 2", "1 1;3"]),
    ("input:; n; a[n]; b[n];1≤n≤2⋅105;1≤ai≤109;1 <= b[n] <= 105", "1;1000000000;105", &["1;1000000001;1", "1;1;106"]),
];

fn lines(text: &str) -> String {
    text.replace(';', "\n") + "\n"
}

pub fn read(file: &str, case: &str) -> Result<Constraints> {
    Constraints::with_layout(
        "file",
        &lines(file),
        &[CaseFile::example("case".into(), lines(case).into())],
    )
}

/// Whether a text has the layout, and obeys the rules.
fn allows(constraints: &Constraints, text: &str) -> bool {
    let cases = stdin::read(constraints.layout.as_ref().unwrap(), &constraints.schema, text);
    cases.is_ok_and(|cases| constraints.allows(&cases))
}

#[test]
fn a_layout_reads_and_writes_what_it_says_and_no_more() {
    for (file, valid, invalid) in LAYOUTS {
        let constraints = read(file, valid).unwrap();
        assert_eq!(constraints.unread(), Vec::<&crate::constraints::Line>::new(), "{file}");
        assert_eq!(constraints.to_text(&constraints.examples), lines(valid));
        for text in *invalid {
            let layout = constraints.layout.as_ref().unwrap();
            let cases = stdin::read(layout, &constraints.schema, &lines(text)).unwrap();
            assert!(!constraints.allows(&cases), "{text} for {file}");
        }
    }
}

#[test]
fn a_layout_gives_valid_inputs_from_any_choices() {
    let mut rng = Rng::new(1);
    for (file, valid, _) in LAYOUTS {
        let constraints = read(file, valid).unwrap();
        let plan = Plan::new(&constraints);
        for (tier, size) in [(Tier::Tiny, 3), (Tier::Wide, 9), (Tier::LARGEST, 90)] {
            let made: Vec<_> =
                (0..20).filter_map(|seed| plan.make(tier, &recipe(seed, size))).collect();
            assert!(made.len() >= 10, "{tier:?} for {file}");
            let mut valid_edits = 0;
            for made in made {
                let mut edited = recipe(0, size);
                edited.choices = made.choices;
                let position = rng.range(0..edited.choices.len());
                edited.choices[position] = rng.range(-2..=9);
                let edited = plan.make(tier, &edited).map(|edited| edited.cases);
                valid_edits += usize::from(edited.is_some());
                for cases in edited.into_iter().chain([made.cases]) {
                    let text = constraints.to_text(&cases);
                    assert!(allows(&constraints, &text), "{text} for {file}");
                }
            }
            assert!(valid_edits >= 5, "{tier:?} for {file}");
        }
    }
}

#[test]
fn a_bound_on_a_sum_gives_one_huge_case_and_the_most_cases() {
    let bounds = "1 <= t <= 300;1 <= n <= 900;0 <= x <= 9;The sum of n is at most 900";
    for body in ["  n;  x[n]", "  n x[n]"] {
        let file = format!("input:; t; t times:;{body};{}", bounds.replace("x <=", "x[i] <="));
        let constraints =
            read(&file, &format!("1;1{}1", if body.contains(';') { ';' } else { ' ' })).unwrap();
        let plan = Plan::new(&constraints);
        for seed in 0..20 {
            let start = |position| {
                let made = plan.make(Tier::LARGEST.at(position), &recipe(seed, MAX_LENGTH));
                let text = constraints.to_text(&made.unwrap().cases);
                text.split_whitespace().take(2).collect::<Vec<_>>().join(" ")
            };
            assert_eq!(start(0), "1 900", "{body}");
            assert!(start(1).starts_with("300 "), "{body}");
        }
    }
}

#[test]
fn a_case_that_does_not_fit_is_refused_at_its_token() {
    let file = "input:; n; a[n - 1]; 1 x | 2";
    for (case, line, expected, found) in [
        ("3;1 two;2", 2, Expectation::Name("a".into()), Some("two")),
        ("99999999999;1", 2, Expectation::Name("a".into()), None),
        ("3;1;2;2", 3, Expectation::SameLine, Some("2")),
        ("3 1 2;2", 1, Expectation::NewLine, Some("1")),
        ("1;3", 2, Expectation::Literal("1".into()), Some("3")),
        ("0;2", 2, Expectation::Count, Some("2")),
        ("1;2;;7", 4, Expectation::End, Some("7")),
    ] {
        let mismatch = Mismatch { line, expected, found: found.map(String::from) };
        assert_eq!(read(file, case).err(), Some(Error::Mismatch("case".into(), mismatch)));
    }
}

#[test]
fn rows_with_no_token_are_not_counted_out() {
    let file = "input:; n m; n times:;  m times:;   x;1 <= n <= 9;0 <= m, x <= 9";
    assert!(read(file, "3 0").is_ok());
    assert!(read(file, "1000000000000000000 0").is_err());
}

#[test]
fn a_layout_that_makes_no_sense_is_refused_at_its_line() {
    for (file, line, fault) in [
        ("n;1 <= n <= 9", 1, LayoutError::NoHeading),
        ("input:; N; 1 <= N <= 9", 3, LayoutError::Constraint),
        ("input:;1 <= n <= 9", 1, LayoutError::Empty),
        ("input:; n; n times:", 3, LayoutError::Empty),
        ("input:; 1 x |", 2, LayoutError::Empty),
        ("input:; n;   x", 3, LayoutError::Indented),
        ("input:; n; a[n][n]", 3, LayoutError::Unknown("[ n ]".into())),
        ("input:; n N", 2, LayoutError::TwoNames("N".into())),
        ("input:; a[n]; n", 2, LayoutError::Count("n".into())),
        ("input:; 2 times:;  k; a[k]", 4, LayoutError::Count("k".into())),
    ] {
        let Some(Error::Layout(at, actual)) = read(file, "").err() else { panic!("{file}") };
        assert_eq!((at.line, actual), (line, fault), "{file}");
    }
}

#[test]
fn a_line_that_is_not_read_has_its_cause() {
    let cases = [("fits", "1;5"), ("breaks", "1;10"), ("too", "1;11")]
        .map(|(name, text)| CaseFile::example(name.into(), lines(text).into()));
    let file = lines("input:; N; A[N];1 <= A[i] <= 9;1 <= B[i] <= 9;1 <= M;A is nice");
    let constraints = Constraints::with_layout("file", &file, &cases).unwrap();
    let readings: Vec<_> = constraints.lines.into_iter().map(|line| line.reading).collect();
    let unknown = |name: Option<&str>| Reading::Unknown { name: name.map(String::from) };
    let broken = Reading::Broken { case: "breaks".into() };
    assert_eq!(readings, [broken, unknown(Some("B")), unknown(Some("M")), unknown(None)]);
}
