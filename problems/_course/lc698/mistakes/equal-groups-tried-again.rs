// Too slow: a value that has failed in one group is tried in all that are like it.

impl Solution {
    pub fn can_partition_k_subsets(mut nums: Vec<i32>, k: i32) -> bool {
        let total: i32 = nums.iter().sum();
        if total % k != 0 {
            return false;
        }
        nums.sort();
        nums.reverse();
        place(&nums, &mut vec![total / k; k as usize])
    }
}

fn place(values: &[i32], room: &mut [i32]) -> bool {
    if values.is_empty() {
        return true;
    }
    for group in 0..room.len() {
        if room[group] < values[0] {
            continue;
        }
        room[group] -= values[0];
        if place(&values[1..], room) {
            return true;
        }
        room[group] += values[0];
    }
    false
}
