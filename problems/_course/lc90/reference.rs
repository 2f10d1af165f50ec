// LeetCode 90, Subsets II: every different subset of values that may repeat.
//
// Equal values in one loop would start equal branches, so only the first is tried. Sorting makes
// them neighbours. Every call is a different answer, so there are at most 2^n calls.

impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort();
        let mut all = Vec::new();
        extend(&nums, 0, &mut Vec::new(), &mut all);
        all
    }
}

/// Collects `path`, and all that it can become with values from `start` on.
fn extend(nums: &[i32], start: usize, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    all.push(path.clone());
    for i in start..nums.len() {
        // The first value is never skipped. That is how a subset gets a second copy.
        if i > start && nums[i] == nums[i - 1] {
            continue;
        }
        path.push(nums[i]);
        extend(nums, i + 1, path, all);
        path.pop();
    }
}
