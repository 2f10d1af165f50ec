// Wrong: it fills one group at a time, and never tries a full group in another way.

impl Solution {
    pub fn can_partition_k_subsets(mut nums: Vec<i32>, k: i32) -> bool {
        let total: i32 = nums.iter().sum();
        if total % k != 0 {
            return false;
        }
        nums.sort();
        nums.reverse();
        (0..k).all(|_| take(&mut nums, 0, total / k))
    }
}

fn take(values: &mut Vec<i32>, start: usize, room: i32) -> bool {
    if room <= 0 {
        return room == 0;
    }
    for i in start..values.len() {
        let value = values.remove(i);
        if take(values, i, room - value) {
            return true;
        }
        values.insert(i, value);
    }
    false
}
