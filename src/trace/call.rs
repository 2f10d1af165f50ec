//! What `cargo judge trace` puts into a recursive function that has no marks.

use super::live::{self, StepGuard};
use super::log::CALL_MARK;
pub use super::logger::{Access, Value};
use super::logger::{Logger, Values};
use std::cell::RefCell;
use std::fmt::{self, Debug};
use std::fs::File;
use std::io::BufWriter;

/// Shows a variable to `$see`, with its text if its type is `Debug`. A method call takes the first
/// trait that fits without another `&`, which is David Tolnay's "autoref specialization".
#[doc(hidden)]
#[macro_export]
macro_rules! trace_value {
    ($see:ident, $name:literal, $access:ident, $value:expr) => {{
        use $crate::trace::call::{Access, Shown, WithDebug as _, WithoutDebug as _};
        let __shown = Shown(&$value);
        $see(__shown.to_value($name, Access::$access, (&__shown).debug()));
    }};
}

pub struct Shown<'v, T: ?Sized>(pub &'v T);

impl<T: ?Sized> Shown<'_, T> {
    pub fn to_value<'d>(
        &self,
        name: &'static str,
        access: Access,
        debug: Option<&'d dyn Debug>,
    ) -> Value<'d> {
        let place = (self.0 as *const T as *const () as usize, std::mem::size_of_val(self.0));
        Value { name, access, place, type_name: std::any::type_name::<T>(), debug }
    }
}

impl<T: Debug + ?Sized> Debug for Shown<'_, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

pub trait WithDebug {
    fn debug(&self) -> Option<&dyn Debug>;
}

impl<T: Debug + ?Sized> WithDebug for Shown<'_, T> {
    fn debug(&self) -> Option<&dyn Debug> {
        Some(self)
    }
}

pub trait WithoutDebug {
    fn debug(&self) -> Option<&dyn Debug> {
        None
    }
}

impl<T: ?Sized> WithoutDebug for &Shown<'_, T> {}

thread_local! {
    static LOGGER: RefCell<Option<Logger<BufWriter<File>>>> = RefCell::new(live::new_logger());
}

/// A call that has not ended. If it is dropped, it has ended in a panic.
#[derive(Default)]
pub struct Call {
    is_logged: bool,
    is_drawn: bool,
    _step: Option<StepGuard>,
}

/// Starts the step of a call. Its label is the call's number in the log.
pub fn enter(function: &str, values: Values) -> Call {
    LOGGER.with(|logger| {
        // A value's own `Debug` may call a function that is traced. That is no step of the search.
        let Ok(mut logger) = logger.try_borrow_mut() else { return Call::default() };
        let is_drawn = live::keeps_step();
        let number = logger.as_mut().and_then(|logger| logger.enter(function, values, is_drawn));
        let step =
            live::step(|| number.map_or(function.into(), |number| format!("{CALL_MARK}{number}")));
        Call { is_logged: number.is_some(), is_drawn, _step: Some(step) }
    })
}

/// Runs a function's body, so that its result passes by here however it returns.
pub fn run<R>(body: impl FnOnce() -> R) -> R {
    body()
}

impl Call {
    pub fn leave(mut self, values: Values) {
        self.end(Some(values));
    }

    fn end(&mut self, values: Option<Values>) {
        if std::mem::take(&mut self.is_logged) {
            LOGGER.with_borrow_mut(|logger| {
                logger.as_mut().map(|log| log.leave(values, self.is_drawn))
            });
        }
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        self.end(None);
    }
}
