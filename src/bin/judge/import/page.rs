//! A LeetCode page with its stub, or the stub alone.

use super::{driver, examples, stub};
use crate::error::{ImportError, Result};
use crate::judges::LEETCODE;
use crate::leetcode::statement::{self, allows_any_answer, order, sentences, AnswerOrder};
use crate::leetcode::{Interface, Type};
use crate::rust::signature::methods;
use crate::rust::source::Source;
use crate::workspace::Setting;
use crate::workspace::{with_editor_line, Description, Sample};
use practice::leetcode::Arguments;
use practice::scan::Scanner;
use std::collections::BTreeSet;

/// What to tell the user about a problem that was understood.
#[derive(Debug, PartialEq)]
pub struct PageSummary {
    pub interface: Interface,
    pub order: AnswerOrder,
    pub tolerance: Option<f64>,
    /// Whether the page allows any valid answer.
    pub needs_checker: bool,
    /// Whether the stub ended in a doc comment, which is now a plain one.
    pub had_dangling_doc: bool,
    /// The stub used these names without importing them.
    pub imports: Vec<&'static str>,
}

pub fn from_paste(paste: &str, name: &str) -> Result<(Description, PageSummary)> {
    let Some(found) = stub::find(paste)? else {
        let is_page =
            examples::leetcode_samples(paste).map_or(true, |examples| !examples.samples.is_empty());
        return Err(if is_page { ImportError::NoStub } else { ImportError::NotRust }.into());
    };
    let page = format!("{}\n{}", &paste[..found.start], &paste[found.end..]);
    // An editor in a browser may indent with spaces that Rust does not take.
    let source = Source::of("the stub", &(paste[found].replace('\u{a0}', " ") + "\n"))?;
    let samples = examples::leetcode_samples(&page)?.samples;
    let is_stub = stub::is_unwritten(&source);
    if samples.is_empty() && (is_stub || !page.trim().is_empty()) {
        return Err(ImportError::NoExamples.into());
    }
    let solution = if is_stub { stub::with_todos(&source) } else { source.text.clone() };
    let (mut description, summary) = describe(&source, solution, &page, samples)?;
    description.title = statement::title(&page, name).map(String::from);
    description.link = description.title.as_deref().and_then(statement::link);
    description.statement = Some(format!("{}\n", page.trim())).filter(|page| page.len() > 1);
    Ok((description, summary))
}

pub fn from_signature(signature: &str) -> Result<(Description, PageSummary)> {
    let source = Source::of("the signature", &stub::complete(&signature.replace("\r\n", "\n"))?)?;
    if methods(&source).is_empty() {
        return Err(ImportError::NoSignature(signature.into()).into());
    }
    describe(&source, stub::with_todos(&source), "", Vec::new())
}

fn describe(
    source: &Source,
    solution: String,
    page: &str,
    samples: Vec<Sample>,
) -> Result<(Description, PageSummary)> {
    let calls: Vec<String> =
        Vec::from_iter(samples.iter().flat_map(calls_in).collect::<BTreeSet<_>>());
    let interface = Interface::read(source, &calls, !calls.is_empty())?;
    let sentences = sentences(page);
    let order = order(&sentences, &interface);
    let has_floats = interface.results().iter().any(|result| *result.innermost() == Type::Float);
    let tolerance = has_floats.then(|| statement::tolerance(&sentences).unwrap_or(1e-5));
    let solution = Source::of("the stub", &solution)?;
    let had_dangling_doc = solution.dangling_docs().next().is_some();
    let solution = Source::of("the stub", &stub::with_plain_ending(&solution))?;
    let (solution, imports) =
        stub::with_imports(&Source::of("the stub", &with_editor_line(&solution))?);
    let mut description = super::blank(LEETCODE.name, Some(&solution));
    description.settings.extend(tolerance.map(Setting::Tolerance));
    if matches!(order, AnswerOrder::Any | AnswerOrder::Both) {
        description.settings.push(Setting::AnyOrder);
    }
    if matches!(order, AnswerOrder::Inner | AnswerOrder::Both) {
        description.settings.push(Setting::AnyInnerOrder);
    }
    description.stub = Some(if stub::is_unwritten(source) {
        solution
    } else {
        with_editor_line(&stub::of_solution(source, &interface)?)
    });
    description.samples = samples;
    description.driver = Some(driver::driver(&interface));
    let needs_checker = allows_any_answer(&sentences, &interface);
    Ok((
        description,
        PageSummary { interface, order, tolerance, needs_checker, had_dangling_doc, imports },
    ))
}

/// The names in a design problem's case, which starts with a list of them and no `name =`.
fn calls_in(sample: &Sample) -> Vec<String> {
    if !sample.input.starts_with(b"[") {
        return Vec::new();
    }
    Arguments::new(&mut Scanner::new(&sample.input[..])).read("").unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Error;
    use crate::leetcode::Style;
    use pretty_assertions::assert_eq;

    fn read(statement: &str, signature: &str) -> PageSummary {
        let paste = format!("{statement}\nExample 1:\nInput: a = 1\nOutput: 2\nimpl Solution {{ pub fn {signature} {{}} }}");
        from_paste(&paste, "p").unwrap().1
    }

    #[test]
    fn only_the_order_of_the_answer_is_freed() {
        let order = |statement, result| read(statement, &format!("f(a: i32) -> {result}")).order;
        assert_eq!(
            order("You may return the answer in any\u{a0}order.", "Vec<Vec<i32>>"),
            AnswerOrder::Any
        );
        assert_eq!(
            order("Do the steps in any order. Return the costs.", "Vec<i32>"),
            AnswerOrder::Fixed
        );
        assert_eq!(
            order("The integers in the lists may be returned in any order.", "Vec<Vec<i32>>"),
            AnswerOrder::Inner
        );
        assert_eq!(
            order(
                "The order of the output and the order of the triplets does not matter.",
                "Vec<Vec<i32>>"
            ),
            AnswerOrder::Both
        );
        for statement in [
            "Return the cells, nearest first. You may return the answer in any order that satisfies this condition.",
            "Return the words sorted by length. Ties may be returned in any order.",
        ] {
            assert_eq!(order(statement, "Vec<i32>"), AnswerOrder::Unclear);
        }
        assert!(
            read("If there are several, return any of them.", "f(a: i32) -> i32").needs_checker
        );
        assert!(
            !read(
                "Example 0:\nExplanation: \"ab\" and \"ba\" are also correct answers.",
                "f(a: i32) -> i32"
            )
            .needs_checker
        );
        assert!(!read("Return them in any order.", "f(a: i32) -> Vec<i32>").needs_checker);
    }

    #[test]
    fn only_lists_that_are_sets_give_ground_to_free_their_order() {
        let interface = read("", "f(a: i32) -> Vec<Vec<i32>>").interface;
        for (page, expected) in [
            (
                "Return all the possible permutations. Return the answer in any order.",
                [true, false, false],
            ),
            ("Find all unique combinations that sum to a.", [true, true, false]),
            ("Return all paths from the root.", [true, false, false]),
            ("Return all subsets, sorted by size.", [false, false, false]),
            ("Return the first rows of the triangle.", [false, false, false]),
            (
                "Return an order of the groups. If there are many, return any of them.",
                [false, false, true],
            ),
        ] {
            let freedom = statement::Freedom::read(page, &interface);
            assert_eq!(
                [freedom.outer_order, freedom.inner_order, freedom.several_answers],
                expected,
                "{page}"
            );
        }
        let same = "Return the answer in any order. [1,2] and [2,1] are considered to be the same.";
        assert_eq!(read(same, "f(a: i32) -> Vec<Vec<i32>>").order, AnswerOrder::Both);
    }

    #[test]
    fn the_tolerance_is_the_pages() {
        let tolerance = |page: &str| read(page, "f(a: i32) -> f64").tolerance;
        for power in ["10-6", "10^-6", "10⁻⁶", "10^{-6}", "1e-6"] {
            assert_eq!(tolerance(&format!("Answers within {power} are accepted.")), Some(1e-6));
        }
        assert_eq!(tolerance("Return the mean."), Some(1e-5));
    }

    #[test]
    fn the_signature_decides_the_style() {
        let tree = "Option<Rc<RefCell<TreeNode>>>";
        for (signature, style) in [
            ("f(a: &mut Vec<Vec<char>>)".into(), Style::InPlace),
            ("f(a: &mut Vec<i32>) -> i32".into(), Style::Counted),
            (format!("f(root: {tree}, p: {tree}) -> {tree}"), Style::Node),
            (format!("f(root1: {tree}, root2: {tree}) -> {tree}"), Style::Function),
            ("first_bad_version(&self, n: i32) -> i32".into(), Style::Api),
        ] {
            assert_eq!(read("", &signature).interface.style, style, "{signature}");
        }
    }

    #[test]
    fn a_refusal_names_what_is_missing_or_unfit() {
        let refusal = |result: Result<(Description, PageSummary)>| match result {
            Err(Error::Import(import)) => import,
            _ => panic!("it was not refused"),
        };
        assert_eq!(refusal(from_paste("Input: a = 1\nOutput: 2", "p")), ImportError::NoStub);
        assert_eq!(
            refusal(from_paste("impl Solution { pub fn f() -> i32 {} }", "p")),
            ImportError::NoExamples
        );
        assert_eq!(refusal(from_paste("hello", "p")), ImportError::NotRust);
        for (signature, expected) in [
            (
                "pub fn f(a: i32) -> HashMap<i32, i32>",
                ImportError::UnsupportedType("HashMap<i32, i32>".into()),
            ),
            ("pub fn f(a: &str) -> i32", ImportError::UnsupportedType("&str".into())),
            ("pub fn f(&self, a: i32) -> i32", ImportError::UnknownApi("f".into())),
            ("pub fn f(a: i32)", ImportError::NoResult),
            ("pub fn f(type: i32) -> i32", ImportError::InvalidIdentifier("type".into())),
            ("pub fn f(a: i32, a: i32) -> i32", ImportError::TwoArguments("a".into())),
            ("pub fn f(a:) -> i32", ImportError::MissingType),
            ("pub fn f(: i32) -> i32", ImportError::UnnamedArgument),
            ("two_sum", ImportError::NoSignature("two_sum".into())),
        ] {
            assert_eq!(refusal(from_signature(signature)), expected);
        }
    }
}
