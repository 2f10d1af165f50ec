//! What `cargo judge trace` puts into a recursive function that has no marks.

pub use super::live::{enter, is_listening};
pub use super::logger::{Access, Value};
use std::fmt::{self, Debug};
use std::io::Write;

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

/// Flushes a variable if it is a writer, so that a line is printed by the call that has written it.
#[doc(hidden)]
#[macro_export]
macro_rules! trace_flush {
    ($value:expr) => {
        if $crate::trace::call::is_listening() {
            use $crate::trace::call::{Flushed, WithWrite as _, WithoutWrite as _};
            (&mut Flushed(&mut $value)).flush_any();
        }
    };
}

pub struct Flushed<'v, T: ?Sized>(pub &'v mut T);

pub trait WithWrite {
    fn flush_any(&mut self);
}

impl<T: Write + ?Sized> WithWrite for Flushed<'_, T> {
    fn flush_any(&mut self) {
        // The solution's own next write meets any error again.
        let _ = self.0.flush();
    }
}

pub trait WithoutWrite {
    fn flush_any(&mut self) {}
}

impl<T: ?Sized> WithoutWrite for &mut Flushed<'_, T> {}

/// Runs a function's body, so that its result passes by here however it returns.
pub fn run<R>(body: impl FnOnce() -> R) -> R {
    body()
}
