//! Small libraries, put together at random from tricky parts. Each bundle must print what a build
//! of the real modules prints, and hold nothing of the tricks that its solution leaves alone.

use super::workspace::Workspace;
use crate::process::{compile, run};
use practice::rng::Rng;
use pretty_assertions::assert_eq;
use std::process::Command;

/// Up to three modules, which know each other as `@0`, `@1` and `@2`, and an expression that uses
/// them. In most, leaving a module out would still compile, and give another value.
const TRICKS: [(&[&str], &str); 16] = [
    (
        &[
            "pub struct Bag<T>(pub Vec<T>); impl<T> std::ops::Deref for Bag<T> { type Target = Vec<T>; fn deref(&self) -> &Vec<T> { &self.0 } }",
            "pub trait Weight { fn weight(&self) -> usize; } impl Weight for u8 { fn weight(&self) -> usize { MARK } }",
            "impl<T: @1::Weight> @0::Bag<T> { pub fn len(&self) -> usize { self.0.iter().map(T::weight).sum() } }",
        ],
        "@0::Bag(vec![1u8, 2]).len()",
    ),
    (
        &[
            "pub struct Guard; pub struct Other;",
            "#[macro_export] macro_rules! noisy { ($name:ident) => { impl Drop for $@0::$name { fn drop(&mut self) { println!(\"MARK\") } } } }",
            "crate::noisy!(Guard); crate::noisy!(Other);",
        ],
        "drop(@0::Guard)",
    ),
    (
        &["pub struct Held;", "pub type Alias = @0::Held;", "use @1::Alias as Again; impl Drop for Again { fn drop(&mut self) { println!(\"MARK\") } }"],
        "drop(@0::Held)",
    ),
    (&["pub struct Deep;", "fn never() { impl Drop for @0::Deep { fn drop(&mut self) { println!(\"MARK\") } } }"], "drop(@0::Deep)"),
    (&["pub struct Kept;", "const _: () = { use @0::*; impl Drop for Kept { fn drop(&mut self) { println!(\"MARK\") } } };"], "drop(@0::Kept)"),
    (
        &[
            "pub trait Near { fn kind(&self) -> usize { MARK } } pub trait Far { fn kind(&self) -> usize { 0 } } impl<T> Far for &T {}",
            "macro_rules! near { ($($t:ty),*) => { $(impl @0::Near for $t {})* } } near!(u8, char);",
            "pub use @0::{Far as _, Near as _};",
        ],
        "{ use @2::*; (&'x').kind() }",
    ),
    (
        &["pub fn value() -> usize { 0 }", "pub fn other() -> usize { MARK }", "pub use @0::*; pub use @1::other as value;"],
        "@2::value()",
    ),
    (
        &["pub const SIZE: usize = 0;", "pub use @0::*; macro_rules! define { ($name:ident) => { pub const $name: usize = MARK; } } define!(SIZE);"],
        "{ use @1::SIZE; std::format!(\"{SIZE}\") }",
    ),
    (
        &["#[macro_export] macro_rules! format { ($($any:tt)*) => { MARK } }", "pub fn text() -> String { std::format!(\"{}\", 1) }"],
        "(practice::format!(), format!(\"{}\", @1::text()))",
    ),
    (
        &[
            "#[macro_export(local_inner_macros)] macro_rules! outer { () => { inner!() } }",
            "#[macro_export] macro_rules! inner { () => { $@2::mark() } }",
            "pub fn mark() -> usize { MARK }",
        ],
        "practice::outer!()",
    ),
    (
        &[
            "pub trait Shape { const SIDES: usize = 0; fn sides(&self) -> usize { Self::SIDES } fn unused(&self) {} }",
            "#[derive(Default)] pub struct Square;",
            "impl @0::Shape for @1::Square { const SIDES: usize = MARK; }",
        ],
        "{ use @0::Shape; <@1::Square>::default().sides() }",
    ),
    (&["pub use @1::*; pub use @2::*;", "pub use @0::*; pub use @2::*;", "pub use @0::*; pub use @1::*; pub static LAST: usize = MARK;"], "@0::LAST"),
    (
        &[
            "pub struct Sum(pub usize);",
            "#[derive(Default)] pub struct Step;",
            "impl std::ops::Add<@1::Step> for @0::Sum { type Output = usize; fn add(self, _: @1::Step) -> usize { MARK } }",
        ],
        "@0::Sum(1) + @1::Step",
    ),
    (
        &[
            "pub struct Held; pub struct Key; pub trait Pick { type Out; } impl Pick for Key { type Out = Held; }",
            "impl std::ops::Not for <@0::Key as @0::Pick>::Out { type Output = usize; fn not(self) -> usize { 1 } }",
            "pub fn mark() -> usize { MARK }",
        ],
        "(!@0::Held, @2::mark())",
    ),
    (
        &[
            "pub struct Wrap(pub Vec<u8>); impl std::ops::Deref for Wrap { type Target = Vec<u8>; fn deref(&self) -> &Vec<u8> { &self.0 } }",
            "impl @0::Wrap { pub(crate) fn len(&self) -> usize { MARK } pub fn inner(&self) -> usize { self.len() } }",
        ],
        "(@0::Wrap(Vec::new()).len(), @0::Wrap(Vec::new()).inner())",
    ),
    (&["pub fn biggest() -> usize { vec![1, MARK].into_iter().max().unwrap() }"], "(@0::biggest(), vec![])"),
];

/// The solution's own `vec!` must not reach into the library.
const PRELUDE: &str = "#![allow(warnings)]\nmacro_rules! vec { () => { 0 }; ($($x:expr),+) => { Vec::from([$($x),+][..1].to_vec()) } }\n";

fn mark(trick: usize) -> String {
    format!("{}", 770_000 + trick)
}

/// The library's text, and each trick's expression.
fn generate(rng: &mut Rng) -> (String, Vec<String>) {
    let mut modules = Vec::new();
    let mut expressions = Vec::new();
    for (trick, (texts, expression)) in TRICKS.iter().enumerate() {
        let homes: Vec<Vec<String>> = (0..texts.len())
            .map(|piece| {
                (0..rng.range(1..=3)).map(|depth| format!("m{trick}_{piece}_{depth}")).collect()
            })
            .collect();
        let fill = |text: &str, root: &str| {
            let placed = homes.iter().enumerate().fold(text.to_string(), |text, (piece, home)| {
                text.replace(&format!("@{piece}"), &format!("{root}::{}", home.join("::")))
            });
            placed.replace("MARK", &mark(trick))
        };
        for (text, home) in texts.iter().zip(&homes) {
            let wrap = |inner, name| format!("pub mod {name} {{\n{inner}\n}}\n");
            modules.push(home.iter().rfold(fill(text, "crate"), wrap));
        }
        expressions.push(fill(expression, "practice"));
    }
    rng.shuffle(&mut modules);
    (modules.concat(), expressions)
}

#[test]
fn a_bundle_prints_what_the_real_modules_print() {
    let workspace = Workspace::with_sum("generated", "");
    let mut rng = Rng::new(1);
    let mut times_used = [0; TRICKS.len()];
    for _ in 0..16 {
        let (library, expressions) = generate(&mut rng);
        let (used, unused): (Vec<_>, Vec<_>) =
            (0..TRICKS.len()).partition(|_| rng.range(0..=2) == 0);
        let lines: Vec<_> = used
            .iter()
            .map(|&trick| format!("println!(\"{{:?}}\", {});\n", expressions[trick]))
            .collect();
        workspace.write("src/lib.rs", format!("#![allow(warnings)]\n{library}"));
        workspace.solve("sum", format!("{PRELUDE}fn main() {{\n{}}}\n", lines.concat()));

        let paste = workspace.judge("bundle sum").says(0, &[]);
        let paste = &paste[..paste.find("note: the solution has changed").unwrap_or(paste.len())];
        let printed =
            run(&mut Command::new(compile("generated", paste, &["--edition=2021"])), "").success();
        assert_eq!(printed, workspace.cargo("run --bin sum", "").success(), "{paste}");
        for trick in unused {
            assert!(!paste.contains(&mark(trick)), "trick {trick} is in:\n{paste}");
        }
        for trick in used {
            times_used[trick] += 1;
        }
    }
    assert!(!times_used.contains(&0), "{times_used:?}");
}
