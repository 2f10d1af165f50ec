//! The code that stands in for LeetCode's own: it reads a case, calls the solution and writes the
//! result.
//!
//! The site's stubs have private types and methods, which only their own module can call. So
//! [`driver!`](crate::driver) in `main.rs` defines a macro, `site!`, and the first line of
//! `solution.rs` calls that.

use super::nodes::{BinaryTree, Link};
use super::{Notation, Value};

/// Says what the site defines for a problem, and how it calls the solution.
///
/// The first form names the values of a case, and gives the result to judge. A value may have a
/// type (`depth: i32`), a range (`n in (1..=9)`), or a tree that it is a node of (`p in root`).
/// The compiler holds a solution to the types that are given.
///
/// ```
/// practice::driver! {
///     uses Solution, TreeNode;
///     |root, depth: i32| -> bool { Solution::has_depth(root, depth) }
/// }
/// # mod solution {
/// #     crate::site!();
/// #     type Tree = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;
/// #     impl Solution { fn has_depth(root: Tree, depth: i32) -> bool { root.is_some() == (depth > 0) } }
/// # }
/// # fn main() {}
/// ```
///
/// The second form is for a design problem, whose case is a list of calls.
///
/// ```
/// practice::driver! {
///     class Counter { new(start: i32); add(amount: i32); total() -> i32; }
/// }
/// # mod solution {
/// #     crate::site!();
/// #     struct Counter(i32);
/// #     impl Counter { fn new(n: i32) -> Self { Counter(n) } fn add(&mut self, n: i32) { self.0 += n } fn total(&self) -> i32 { self.0 } }
/// # }
/// # fn main() {}
/// ```
#[macro_export]
macro_rules! driver {
    (
        $(uses $($defined:ident),+;)?
        |$($name:ident $(in $source:tt)? $(: $type:ty)?),*| -> $result_type:ty { $($body:tt)* }
    ) => {
        $crate::driver! {
            $(uses $($defined),+;)?
            |$($name $(in $source)? $(: $type)?),*| {
                let result: $result_type = { $($body)* };
                result
            }
        }
    };
    (
        $(uses $($defined:ident),+;)?
        |$($name:ident $(in $source:tt)? $(: $type:ty)?),*| $result:expr
    ) => {
        $crate::driver!(@define [$($($defined)+)?] |input| {
            let mut arguments = $crate::leetcode::Arguments::new(input);
            $(let mut $name $(: $type)? = $crate::driver!(@read arguments $name $($source)?);)*
            arguments.finish()?;
            $crate::leetcode::Notation::to_notation(&$result)
        });
    };
    (
        $(uses $($defined:ident),+;)?
        class $class:ident { new $parameters:tt; $($method:ident $arguments:tt $(-> $type:ty)?;)+ }
    ) => {
        $crate::driver!(@define [$($($defined)+)?] |input| {
            let mut calls = $crate::leetcode::Calls::new(input)?;
            let mut object = $crate::driver!(@call calls [$class::new] $parameters);
            while let Some(name) = calls.advance(&[$(stringify!($method)),+])? {
                $(if name == stringify!($method) {
                    let result $(: $type)? = $crate::driver!(@call calls [object.$method] $arguments);
                    calls.answer($crate::leetcode::Notation::to_notation(&result));
                })+
            }
            calls.finish()?
        });
    };
    (@read $arguments:ident $name:ident) => {
        $arguments.read(stringify!($name))?
    };
    (@read $arguments:ident $name:ident ($range:expr)) => {
        $arguments.read_in(stringify!($name), $range)?
    };
    (@read $arguments:ident $name:ident $root:ident) => {
        $arguments.read_node(stringify!($name), &$root)?
    };
    (@call $calls:ident [$($function:tt)+] ($($(& $mutable:tt)? $name:ident $(: $type:ty)?),*)) => {
        $($function)+($($(& $mutable)? { let $name $(: $type)? = $calls.read()?; $name }),*)
    };
    (@define [$($defined:ident)*] |$input:ident| $answer:block) => {
        macro_rules! site {
            () => {
                $($crate::site!($defined);)*

                #[allow(unused_imports, unused_mut)]
                pub mod driver {
                    use super::*;
                    use ::std::{cell::RefCell, rc::Rc};
                    use $crate::leetcode::{counted, node_value, set_secret};

                    pub fn solve(
                        $input: &mut $crate::harness::Scanner,
                        output: &mut $crate::harness::Output,
                    ) -> $crate::harness::Result {
                        output.line($answer)
                    }
                }
            };
        }
        pub(crate) use site;
    };
}

/// Lets rust-analyzer see `approaches/NAME.rs`, which Cargo does not build.
#[macro_export]
macro_rules! approach {
    ($name:ident) => {
        #[cfg(rust_analyzer)]
        #[path = "approaches"]
        mod $name {
            mod $name;
        }
    };
}

/// The result of a method that returns a count, and changes that many elements of the list `name`.
pub fn counted<T: Notation>(count: i32, name: &str, list: Vec<T>) -> Value {
    Value::Word(format!("{count}, {name} = {}", list.to_notation()))
}

/// The result of a method that returns a node, which the site shows by its value.
pub fn node_value<T: BinaryTree>(node: Link<T>) -> Value {
    Value::Word(node.map_or("null".into(), |node| node.borrow().value().to_string()))
}
