// LeetCode 39, Combination Sum: every multiset of the candidates with a given sum.
//
// Take the values in rising order, so that each multiset is built once. A call starts at the value
// just taken, which may so repeat. Each call is a different multiset whose sum is within the target.

impl Solution {
    pub fn combination_sum(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort();
        let mut all = Vec::new();
        extend(&candidates, target, &mut Vec::new(), &mut all);
        all
    }
}

/// Collects all ways to add `left` more to `path`, from the sorted `values`.
fn extend(values: &[i32], left: i32, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    if left == 0 {
        all.push(path.clone());
        return;
    }
    for i in 0..values.len() {
        // All later values are larger still.
        if values[i] > left {
            break;
        }
        path.push(values[i]);
        extend(&values[i..], left - values[i], path, all);
        path.pop();
    }
}
