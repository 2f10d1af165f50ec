// Wasteful: it builds every subset of the places, and then drops the repeats.

impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort();
        let mut all = Vec::new();
        extend(&nums, 0, &mut Vec::new(), &mut all);
        all.sort();
        all.dedup();
        all
    }
}

fn extend(nums: &[i32], start: usize, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    all.push(path.clone());
    for i in start..nums.len() {
        path.push(nums[i]);
        extend(nums, i + 1, path, all);
        path.pop();
    }
}
