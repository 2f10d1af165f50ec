// Wrong: a value that was taken stays in the path for all later subsets.

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut all = Vec::new();
        extend(&nums, 0, &mut Vec::new(), &mut all);
        all
    }
}

fn extend(nums: &[i32], start: usize, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    all.push(path.clone());
    for i in start..nums.len() {
        path.push(nums[i]);
        extend(nums, i + 1, path, all);
    }
}
