// LeetCode 78, Subsets: every subset of some different values.
//
// Only take values that stand after the last one taken, so that each subset is built once. Every
// call is then an answer, and there are 2^n calls.

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut all = Vec::new();
        extend(&nums, 0, &mut Vec::new(), &mut all);
        all
    }
}

/// Collects `path`, and all that it can become with values from `start` on.
fn extend(nums: &[i32], start: usize, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    all.push(path.clone());
    for i in start..nums.len() {
        path.push(nums[i]);
        extend(nums, i + 1, path, all);
        path.pop();
    }
}
