//! What LeetCode defines beside a solution. It must be in the solution's own crate here too, so
//! that `impl Ord for ListNode` works, and so it is a macro.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

static SECRET: AtomicI32 = AtomicI32::new(0);

/// Sets what `isBadVersion` and `guess` know: the first bad version, or the number picked.
pub fn set_secret(secret: i32) {
    SECRET.store(secret, Relaxed);
}

pub fn secret() -> i32 {
    SECRET.load(Relaxed)
}

/// Defines any of `Solution`, `ListNode`, `TreeNode`, `NestedInteger`, `isBadVersion` and `guess`
/// as LeetCode does.
#[macro_export]
macro_rules! site {
    (Solution) => {
        pub struct Solution;
    };
    (ListNode) => {
        #[derive(PartialEq, Eq, Clone, Debug)]
        pub struct ListNode {
            pub val: i32,
            pub next: Option<Box<ListNode>>,
        }

        impl ListNode {
            pub fn new(val: i32) -> Self {
                ListNode { val, next: None }
            }
        }

        impl $crate::leetcode::LinkedList for ListNode {
            fn make(val: i32, next: Option<Box<Self>>) -> Self {
                ListNode { next, ..ListNode::new(val) }
            }

            fn parts(&self) -> (i32, Option<&Self>) {
                (self.val, self.next.as_deref())
            }
        }
    };
    (TreeNode) => {
        #[derive(Debug, PartialEq, Eq)]
        pub struct TreeNode {
            pub val: i32,
            pub left: Option<::std::rc::Rc<::std::cell::RefCell<TreeNode>>>,
            pub right: Option<::std::rc::Rc<::std::cell::RefCell<TreeNode>>>,
        }

        impl TreeNode {
            pub fn new(val: i32) -> Self {
                TreeNode { val, left: None, right: None }
            }
        }

        impl $crate::leetcode::BinaryTree for TreeNode {
            fn make(val: i32) -> Self {
                TreeNode::new(val)
            }

            fn value(&self) -> i32 {
                self.val
            }

            fn children(&mut self) -> [&mut Option<::std::rc::Rc<::std::cell::RefCell<Self>>>; 2] {
                [&mut self.left, &mut self.right]
            }
        }
    };
    (NestedInteger) => {
        #[derive(Debug, PartialEq, Eq)]
        pub enum NestedInteger {
            Int(i32),
            List(Vec<NestedInteger>),
        }

        impl $crate::leetcode::Notation for NestedInteger {
            fn parse(
                arguments: &mut $crate::leetcode::Arguments,
            ) -> ::std::result::Result<Self, $crate::scan::Error> {
                arguments.read_nested(NestedInteger::Int, NestedInteger::List)
            }

            fn to_notation(&self) -> String {
                match self {
                    NestedInteger::Int(value) => value.to_string(),
                    NestedInteger::List(list) => $crate::leetcode::Notation::to_notation(list),
                }
            }
        }
    };
    (isBadVersion) => {
        impl Solution {
            #[allow(non_snake_case)]
            pub fn isBadVersion(&self, version: i32) -> bool {
                version >= $crate::leetcode::secret()
            }
        }
    };
    (guess) => {
        /// # Safety
        ///
        /// It is only `unsafe` because the site says so.
        pub unsafe fn guess(number: i32) -> i32 {
            Ord::cmp(&$crate::leetcode::secret(), &number) as i32
        }
    };
    ($first:ident, $($rest:ident),+) => {
        $crate::site!($first);
        $($crate::site!($rest);)+
    };
}
