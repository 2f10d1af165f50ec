// Too slow: it builds every repeat, and leaves it to a set to drop them.

use std::collections::BTreeSet;

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort();
        let mut all = BTreeSet::new();
        extend(&candidates, target, &mut Vec::new(), &mut all);
        all.into_iter().collect()
    }
}

fn extend(values: &[i32], left: i32, path: &mut Vec<i32>, all: &mut BTreeSet<Vec<i32>>) {
    if left == 0 {
        all.insert(path.clone());
        return;
    }
    for i in 0..values.len() {
        if values[i] > left {
            break;
        }
        path.push(values[i]);
        extend(&values[i + 1..], left - values[i], path, all);
        path.pop();
    }
}
