// Wrong: a total that k does not divide is rounded up, and the values then fit.

impl Solution {
    pub fn can_partition_k_subsets(mut nums: Vec<i32>, k: i32) -> bool {
        let total: i32 = nums.iter().sum();
        nums.sort();
        nums.reverse();
        place(&nums, &mut vec![(total + k - 1) / k; k as usize])
    }
}

fn place(values: &[i32], room: &mut [i32]) -> bool {
    if values.is_empty() {
        return true;
    }
    for group in 0..room.len() {
        let is_like_an_earlier = room[..group].contains(&room[group]);
        if room[group] < values[0] || is_like_an_earlier {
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
