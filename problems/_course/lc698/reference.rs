// LeetCode 698, Partition to K Equal Sum Subsets: whether values split into k equal sums.
//
// Put each value into a group that has room for it. Groups with the same room are interchangeable,
// so only the first of them is tried. Of the k^n ways, that alone saves a factor of up to k!.

impl Solution {
    pub fn can_partition_k_subsets(mut nums: Vec<i32>, k: i32) -> bool {
        let total: i32 = nums.iter().sum();
        if total % k != 0 {
            return false;
        }
        // A large value fits in few places, so a wrong start fails soon.
        nums.sort();
        nums.reverse();
        place(&nums, &mut vec![total / k; k as usize])
    }
}

/// Whether all `values` fit into groups that have this much `room`. If so, each is exactly full.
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
