//! A design problem's case: a list of method names, and a list of their arguments.

use super::arguments::normalize_name;
use super::{Arguments, Notation};
use crate::scan::{Error, Scanner};

/// Walks through the calls of a case, and gathers their results. The first call is the constructor.
///
/// ```
/// use practice::{leetcode::{Calls, Notation}, scan::Scanner};
/// # fn main() -> practice::harness::Result {
/// let mut input = Scanner::new(r#"["Counter","addOn"] [[40],[2]]"#.as_bytes());
/// let mut calls = Calls::new(&mut input)?;
/// let start: i32 = calls.read()?;
/// while calls.advance(&["add_on"])?.is_some() {
///     let sum = start + calls.read::<i32>()?;
///     calls.answer(sum.to_notation());
/// }
/// assert_eq!(calls.finish()?, "[null,42]");
/// # Ok(()) }
/// ```
pub struct Calls<'s, 'a> {
    arguments: Arguments<'s, 'a>,
    names: std::vec::IntoIter<String>,
    /// Whether the current call has had no argument yet.
    is_fresh: bool,
    results: String,
}

impl<'s, 'a> Calls<'s, 'a> {
    /// Reads the names, and stops before the constructor's arguments.
    pub fn new(input: &'s mut Scanner<'a>) -> Result<Self, Error> {
        let mut arguments = Arguments::new(input);
        let names: Vec<String> = arguments.read("names")?;
        arguments.skip_name("arguments")?;
        let mut calls =
            Calls { arguments, names: names.into_iter(), is_fresh: true, results: "[null".into() };
        calls.names.next();
        calls.arguments.expect("[", "the list of all calls' arguments")?;
        calls.arguments.expect("[", "the constructor's arguments in [ ]")?;
        Ok(calls)
    }

    /// The current call's next argument.
    pub fn read<T: Notation>(&mut self) -> Result<T, Error> {
        if !std::mem::take(&mut self.is_fresh) {
            self.arguments.expect(",", "another argument")?;
        }
        T::parse(&mut self.arguments)
    }

    /// Moves on to the next call, and tells which of `methods` it is.
    pub fn advance<'m>(&mut self, methods: &[&'m str]) -> Result<Option<&'m str>, Error> {
        // Some examples write no arguments as `[null]`.
        if self.is_fresh {
            self.arguments.skip("null")?;
        }
        self.arguments.expect("]", "the end of this call's arguments")?;
        let Some(name) = self.names.next() else { return Ok(None) };
        self.arguments.expect(",", &format!("the arguments of {name}"))?;
        self.arguments.expect("[", &format!("the arguments of {name} in [ ]"))?;
        self.is_fresh = true;
        let method = methods.iter().find(|method| normalize_name(method) == normalize_name(&name));
        let unknown = || {
            let expected = format!("a call of {}", methods.join(" or "));
            self.arguments.input.error(&expected, name.as_bytes())
        };
        Ok(Some(method.ok_or_else(unknown)?))
    }

    /// Notes the current call's result.
    pub fn answer(&mut self, result: String) {
        self.results.push(',');
        self.results += &result;
    }

    /// The list of all results.
    pub fn finish(mut self) -> Result<String, Error> {
        self.arguments.expect("]", "no more arguments than there are calls")?;
        self.arguments.finish()?;
        Ok(self.results + "]")
    }
}
