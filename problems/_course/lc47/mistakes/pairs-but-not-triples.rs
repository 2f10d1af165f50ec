// Wrong: a copy only waits for the first one, so the second and third may change places.

impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort();
        let mut is_used = vec![false; nums.len()];
        let mut all = Vec::new();
        extend(&nums, &mut is_used, &mut Vec::new(), &mut all);
        all
    }
}

fn extend(nums: &[i32], is_used: &mut [bool], path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    if path.len() == nums.len() {
        all.push(path.clone());
        return;
    }
    for i in 0..nums.len() {
        let first = nums.partition_point(|&value| value < nums[i]);
        let must_wait = first < i && !is_used[first];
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
