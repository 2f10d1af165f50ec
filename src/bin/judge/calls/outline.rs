//! The calls that are drawn: the first ones, or those around the places where the search has gone wrong.

use super::Calls;
use std::collections::BTreeSet;

/// Of the route to a place, only so many last calls are drawn.
const ROUTE_CALLS: usize = 10;
/// Beside each of those, so many calls before it and after it are drawn.
const NEIGHBOURS: usize = 1;
/// Of a place's own calls, so many are drawn.
const CHOICES: usize = 8;

/// The first `most` calls of the top `levels`.
pub fn first(calls: &Calls, levels: usize, most: usize) -> BTreeSet<usize> {
    (0..calls.all.len()).filter(|&call| calls.all[call].depth < levels).take(most).collect()
}

pub fn around(calls: &Calls, places: &[usize]) -> BTreeSet<usize> {
    let mut drawn = BTreeSet::new();
    for &place in places {
        let route = calls.route(place);
        let route = &route[route.len().saturating_sub(ROUTE_CALLS)..];
        drawn.extend(route);
        for (&caller, call) in route.iter().zip(&route[1..]) {
            let siblings = &calls.all[caller].children;
            let position = siblings.binary_search(call).expect("a call is its caller's child");
            let near = siblings.iter().take(position + NEIGHBOURS + 1);
            drawn.extend(near.skip(position.saturating_sub(NEIGHBOURS)));
        }
        drawn.extend(calls.all[place].children.iter().take(CHOICES));
    }
    drawn
}
