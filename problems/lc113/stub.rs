#[rustfmt::skip] #[cfg(feature = "local")] crate::site!();
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> Vec<Vec<i32>> {
        todo!("root = {root:?}, target_sum = {target_sum:?}")
    }
}
