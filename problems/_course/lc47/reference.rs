// LeetCode 47, Permutations II: every different order of values that may repeat.
//
// Exchanging equal values changes nothing, so they are only ever used from left to right. Sorting
// makes them neighbours. No answer is built twice, and there are at most n! of them.

impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort();
        let mut is_used = vec![false; nums.len()];
        let mut all = Vec::new();
        extend(&nums, &mut is_used, &mut Vec::new(), &mut all);
        all
    }
}

/// Collects all permutations that start with `path`.
fn extend(nums: &[i32], is_used: &mut [bool], path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    if path.len() == nums.len() {
        all.push(path.clone());
        return;
    }
    for i in 0..nums.len() {
        let must_wait = i > 0 && nums[i - 1] == nums[i] && !is_used[i - 1];
        if is_used[i] || must_wait {
            continue;
        }
        is_used[i] = true;
        path.push(nums[i]);
        extend(nums, is_used, path, all);
        path.pop();
        is_used[i] = false;
    }
}
