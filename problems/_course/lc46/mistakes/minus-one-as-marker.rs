// Wrong: a used value is overwritten with -1, which may itself be a value.

impl Solution {
    pub fn permute(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut all = Vec::new();
        extend(&mut nums, &mut Vec::new(), &mut all);
        all
    }
}

fn extend(nums: &mut [i32], path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    if path.len() == nums.len() {
        all.push(path.clone());
        return;
    }
    for i in 0..nums.len() {
        let value = nums[i];
        if value == -1 {
            continue;
        }
        nums[i] = -1;
        path.push(value);
        extend(nums, path, all);
        path.pop();
        nums[i] = value;
    }
}
