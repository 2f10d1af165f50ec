#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
// LeetCode 113, Path Sum II: the paths from the root to a leaf that add up to a target.
//
// One path serves the whole walk: a node joins it on the way down, and leaves it on the way up.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> Vec<Vec<i32>> {
        let mut paths = Vec::new();
        if let Some(root) = root {
            walk(&root.borrow(), target_sum, &mut Vec::new(), &mut paths);
        }
        paths
    }
}

/// `missing` is what `path` still lacks of the target, before this node.
fn walk(node: &TreeNode, missing: i32, path: &mut Vec<i32>, paths: &mut Vec<Vec<i32>>) {
    practice::step!("{}, missing {missing}", node.val);
    path.push(node.val);
    let missing = missing - node.val;
    let is_leaf = node.left.is_none() && node.right.is_none();
    if is_leaf && missing == 0 {
        practice::found!("{path:?}");
        paths.push(path.clone());
    }
    // Values may be negative, so a path that has gone over the target cannot be dropped.
    for child in [&node.left, &node.right].into_iter().flatten() {
        walk(&child.borrow(), missing, path, paths);
    }
    path.pop();
}
