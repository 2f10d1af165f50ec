// LeetCode 40, Combination Sum II: every different subset with a given sum.
//
// Sort, and let one loop try each value only once. A repeat is then never built, which matters: 100
// ones reach 30 in 3 × 10^25 ways. Each call is a different multiset whose sum is within the target.

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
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
        // All later values are at least as large.
        if values[i] > left {
            break;
        }
        if i > 0 && values[i] == values[i - 1] {
            continue;
        }
        path.push(values[i]);
        extend(&values[i + 1..], left - values[i], path, all);
        path.pop();
    }
}
