//! Linked lists and trees in the site's notation. Nothing here recurses, so any depth will do.
//!
//! The node types belong to the solution's own crate, as on the site. These traits reach into them.

use super::{Arguments, Notation};
use crate::scan::Error;
use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

pub trait LinkedList: Sized {
    fn make(value: i32, next: Option<Box<Self>>) -> Self;
    fn parts(&self) -> (i32, Option<&Self>);
}

pub trait BinaryTree: Sized {
    fn make(value: i32) -> Self;
    fn value(&self) -> i32;
    fn children(&mut self) -> [&mut Link<Self>; 2];
}

pub type Link<T> = Option<Rc<RefCell<T>>>;

/// Shared nodes are written once for each place they stand in, as the site does, but only so often.
const MAX_REPEATS: usize = 1 << 20;

// These two are no values, so no comparison or checker accepts them.
const ENDLESS_LIST: &str = "a list with a cycle";
const ENDLESS_TREE: &str = "a tree with a cycle, or with nodes shared over a million times";

impl<T: LinkedList> Notation for Option<Box<T>> {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        let mut list = None;
        for value in Vec::parse(arguments)?.into_iter().rev() {
            list = Some(Box::new(T::make(value, list)));
        }
        Ok(list)
    }

    fn to_notation(&self) -> String {
        let mut values = Vec::new();
        let mut next = self.as_deref();
        // Brent's test for a cycle: remember a node each time the length doubles.
        let mut remembered = std::ptr::null();
        while let Some(node) = next {
            if std::ptr::eq(node, remembered) {
                return ENDLESS_LIST.into();
            }
            if values.len().is_power_of_two() {
                remembered = node;
            }
            let (value, after) = node.parts();
            values.push(value);
            next = after;
        }
        values.to_notation()
    }
}

/// Level by level, with `null` for a gap.
impl<T: BinaryTree> Notation for Link<T> {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        let values = arguments.list(value_or_null)?;
        let mut nodes =
            values.into_iter().map(|value| Some(Rc::new(RefCell::new(T::make(value?)))));
        let root = nodes.next().flatten();
        let mut parents: VecDeque<_> = root.iter().cloned().collect();
        while let Some(parent) = parents.pop_front() {
            for child in parent.borrow_mut().children() {
                *child = nodes.next().flatten();
                parents.extend(child.clone());
            }
        }
        match nodes.flatten().next() {
            None => Ok(root),
            Some(orphan) => {
                let value = orphan.borrow().value().to_string();
                Err(arguments.input.error("a parent for every node", value.as_bytes()))
            }
        }
    }

    fn to_notation(&self) -> String {
        let mut text = String::new();
        let mut last_value_end = 0;
        let mut seen = HashSet::new();
        let mut repeats = 0;
        let mut level = VecDeque::from([self.clone()]);
        while let Some(link) = level.pop_front() {
            let Some(node) = link else {
                text += "null,";
                continue;
            };
            // One owner is its parent, and one is `node`.
            if Rc::strong_count(&node) > 2 && !seen.insert(Rc::as_ptr(&node)) {
                repeats += 1;
            }
            if repeats > MAX_REPEATS {
                return ENDLESS_TREE.into();
            }
            text += &node.borrow().value().to_string();
            last_value_end = text.len();
            text.push(',');
            level.extend(node.borrow_mut().children().map(|child| child.clone()));
        }
        format!("[{}]", &text[..last_value_end])
    }
}

fn value_or_null(arguments: &mut Arguments) -> Result<Option<i32>, Error> {
    arguments.word("a node's value or null", |word| match word {
        "null" => Some(None),
        _ => word.parse().ok().map(Some),
    })
}

impl Arguments<'_, '_> {
    /// An integer, or a list of what this reads. Unlike the rest of this file it recurses: the
    /// site's nested lists are shallow.
    #[doc(hidden)]
    pub fn read_nested<T: Notation>(
        &mut self,
        integer: fn(i32) -> T,
        list: fn(Vec<T>) -> T,
    ) -> Result<T, Error> {
        match self.peek()? {
            Some('[') => Vec::parse(self).map(list),
            _ => i32::parse(self).map(integer),
        }
    }

    /// The next argument: the node of `root` that has the value given, or else a tree of its own.
    pub fn read_node<T: BinaryTree>(
        &mut self,
        name: &str,
        root: &Link<T>,
    ) -> Result<Link<T>, Error> {
        self.skip_name(name)?;
        if self.peek()? == Some('[') {
            return Link::parse(self);
        }
        let Some(value) = value_or_null(self)? else { return Ok(None) };
        let mut unseen: Vec<_> = root.iter().cloned().collect();
        while let Some(node) = unseen.pop() {
            if node.borrow().value() == value {
                return Ok(Some(node));
            }
            unseen.extend(node.borrow_mut().children().into_iter().flat_map(|child| child.clone()));
        }
        Err(self.input.error("the value of a node in the tree", value.to_string().as_bytes()))
    }
}
