// Wasteful: it builds every order of the places, and then drops the repeats.

impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort();
        let mut is_used = vec![false; nums.len()];
        let mut all = Vec::new();
        extend(&nums, &mut is_used, &mut Vec::new(), &mut all);
        all.sort();
        all.dedup();
        all
    }
}

fn extend(nums: &[i32], is_used: &mut [bool], path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    if path.len() == nums.len() {
        all.push(path.clone());
        return;
    }
    for i in 0..nums.len() {
        if is_used[i] {
            continue;
        }
        is_used[i] = true;
        path.push(nums[i]);
        extend(nums, is_used, path, all);
        path.pop();
        is_used[i] = false;
    }
}
