//! What `cargo judge trace` puts into a recursive function that has no marks.

use super::live::{self, StepGuard};
use super::tree::{FIELD_SEPARATOR, RESULT};
use std::fmt::{self, Debug, Write};

/// A value's text is cut off here. That also ends the text of a value with a cycle.
const MAX_TEXT: usize = 2000;

/// Starts the step of a call. Its label is the function's name, and then `name=value` for each argument.
#[doc(hidden)]
#[macro_export]
macro_rules! trace_call {
    ($function:literal $(, $name:literal = $argument:expr)*) => {
        $crate::trace::call::enter($function, || ::std::vec![$(($name, $crate::trace_text!($argument))),*])
    };
}

/// A value's text, if its type is `Debug`. A method call takes the first trait that fits without
/// another `&`, which is David Tolnay's "autoref specialization".
#[doc(hidden)]
#[macro_export]
macro_rules! trace_text {
    ($value:expr) => {{
        use $crate::trace::call::{WithDebug as _, WithoutDebug as _};
        (&$crate::trace::call::Shown(&$value)).text()
    }};
}

pub struct Shown<'v, T: ?Sized>(pub &'v T);

pub trait WithDebug {
    fn text(&self) -> Option<String>;
}

impl<T: Debug + ?Sized> WithDebug for Shown<'_, T> {
    fn text(&self) -> Option<String> {
        let mut text = Bounded(String::new());
        let _ = write!(text, "{:?}", self.0);
        Some(text.0.replace(char::is_control, " "))
    }
}

pub trait WithoutDebug {
    fn text(&self) -> Option<String> {
        None
    }
}

impl<T: ?Sized> WithoutDebug for &Shown<'_, T> {}

struct Bounded(String);

impl Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.extend(text.chars().take(MAX_TEXT));
        (self.0.len() < MAX_TEXT).then_some(()).ok_or(fmt::Error)
    }
}

pub fn enter(
    function: &str,
    arguments: impl FnOnce() -> Vec<(&'static str, Option<String>)>,
) -> StepGuard {
    live::step(|| {
        let mut label = function.to_string();
        for (name, text) in arguments() {
            label.extend(text.map(|text| format!("{FIELD_SEPARATOR}{name}={text}")));
        }
        label
    })
}

/// Runs a function's body, so that its result passes by here however it returns.
pub fn run<R>(body: impl FnOnce() -> R) -> R {
    body()
}

pub fn leave(step: StepGuard, result: impl FnOnce() -> Option<String>) {
    step.extend_label(|| {
        result().map_or(String::new(), |text| format!("{FIELD_SEPARATOR}{RESULT}={text}"))
    });
}
