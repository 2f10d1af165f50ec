//! The wordings of constraints that are understood. A new one is a new row.
//!
//! A row that fits gives a reading, which only stands if every example obeys it. So where words can
//! mean two things, the stricter row comes first. [`pattern`](super::pattern) has the notation.

use super::expression::{Reader, Tokens};
use super::rule::Graph::{Acyclic, Connected, Tree};
use super::rule::Relation::{AtMost, Equal, Less};
use super::rule::Rule;

/// Makes rules of what stood in a wording's holes.
type Meaning = fn(&Reader, &[Tokens]) -> Option<Vec<Rule>>;

#[rustfmt::skip]
pub const WORDINGS: &[(&str, Meaning)] = &[
    // Comparisons.
    ("_", |r, h| r.comparisons(h[0], None)),
    ("_", |r, h| r.columns(h[0])),
    ("_ ,? for i|j", |r, h| r.comparisons(h[0], None)),
    ("_ ,? for|where|if|when _", |r, h| r.comparisons(h[0], Some(h[1]))),
    ("_ IS NUMBER? in|within? inclusive? range? [ _ , _ ] inclusive?", |r, h| r.between(h[0], h[1], h[2])),
    ("_ IS NUMBER? between [ _ , _ ]", |r, h| r.between(h[0], h[1], h[2])),
    ("_ IS|HAS NUMBER? between|from _ and|to _ ,? (? inclusive? )?", |r, h| r.between(h[0], h[1], h[2])),
    ("_ IS at most _", |r, h| r.relate(h[0], AtMost, h[1])),
    ("_ IS less|smaller than or equal _", |r, h| r.relate(h[0], AtMost, h[1])),
    ("_ does|do? not exceed _", |r, h| r.relate(h[0], AtMost, h[1])),
    ("_ IS less than _", |r, h| r.relate(h[0], Less, h[1])),
    ("_ IS at least _", |r, h| r.relate(h[1], AtMost, h[0])),
    ("_ IS equal? _", |r, h| r.relate(h[0], Equal, h[1])),
    ("_ IS even NUMBER?", |r, h| r.remainder(h[0], None, 0)),
    ("_ HAS even length", |r, h| r.remainder(&[h[0], &[".".into(), "length".into()]].concat(), None, 0)),
    ("_ IS odd NUMBER?", |r, h| r.remainder(h[0], None, 1)),
    ("_ IS multiple|divisible of|by _", |r, h| r.remainder(h[0], Some(h[1]), 0)),

    // Alphabets and lists of values.
    ("_ may? HAS|IS _", |r, h| r.one_of(h[0], h[1])),
    ("_ HAS _ if it is nonempty", |r, h| r.one_of(h[0], h[1])),
    ("_ == _", |r, h| r.one_of(h[0], h[1])),
    ("_ does|do? HAS? not|no HAS? leading 0|zero|zeros|zeroes", |r, h| r.each_list(h[0], Rule::NoLeadingZero)),
    ("_ does|do? HAS? not|no HAS? leading zeros ,? except for? 0|zero number? 0? itself?", |r, h| r.each_list(h[0], Rule::NoLeadingZero)),
    ("_ does|do? HAS? not|no HAS? leading or|and trailing spaces", |r, h| r.single_spaces(Some(h[0]))),
    ("there IS no leading or|and trailing spaces", |r, _| r.single_spaces(None)),
    ("there IS no leading or|and trailing spaces in _", |r, h| r.single_spaces(Some(h[0]))),
    ("words in|of _ IS separated by single|one space", |r, h| r.single_spaces(Some(h[0]))),
    ("words IS separated by single|one space", |r, _| r.single_spaces(None)),
    ("there IS single|one space between consecutive|two|2? words", |r, _| r.single_spaces(None)),
    ("there IS at least one _ in _", |r, h| r.occurs(h[1], h[0], false)),
    ("there IS exactly one _ in _", |r, h| r.occurs(h[1], h[0], true)),
    ("_ HAS at least one _", |r, h| r.occurs(h[0], h[1], false)),
    ("_ HAS exactly one _", |r, h| r.occurs(h[0], h[1], true)),
    ("_ IS|exist|exists|occurs|appears ITEM? present? in|from|of _", |r, h| r.among(h[0], h[1])),
    ("ITEM of|in _ also? appear|occur in _", |r, h| r.among(&[h[0], &["[", "i", "]"].map(String::from)].concat(), h[1])),

    // Unique, sorted, a permutation.
    ("NUMBER in|of _ IS UNIQUE", |r, h| r.unique_numbers(h[0])),
    ("ITEM in|of _ IS UNIQUE", |r, h| r.unique_elements(h[0])),
    ("ITEM? of? _ NUMBER? IS UNIQUE", |r, h| r.unique(h[0])),
    ("ITEM IS UNIQUE", |r, _| r.unique_in_only_list()),
    ("node HAS UNIQUE value", |r, _| r.unique_in_only_list()),
    ("_ HAS of? UNIQUE NUMBER", |r, h| r.unique_numbers(h[0])),
    ("_ HAS of? UNIQUE ITEM", |r, h| r.unique_elements(h[0])),
    ("_ HAS of? UNIQUE _", |r, h| Some([r.unique_elements(h[0])?, r.one_of(h[0], h[1])?].concat())),
    ("_ does|do? HAS? not|no HAS? REPEATED ITEM?", |r, h| r.unique_elements(h[0])),
    ("there IS no REPEATED ITEM? in _", |r, h| r.unique_elements(h[0])),
    ("_ != _", |r, h| r.unequal_items(h[0], h[1])),
    ("_ != _ for|if|when i != j", |r, h| r.unequal_items(h[0], h[1])),
    ("_ IS sorted", |r, h| r.sorted(h[0], false, false)),
    ("_ IS sorted? in? strictly RISING order|array|sequence?", |r, h| r.sorted(h[0], false, true)),
    ("_ IS sorted? in? strictly FALLING order|array|sequence?", |r, h| r.sorted(h[0], true, true)),
    ("_ IS sorted? in? increasing order|array|sequence?", |r, h| r.sorted(h[0], false, true)),
    ("_ IS sorted? in? RISING order|array|sequence?", |r, h| r.sorted(h[0], false, false)),
    ("_ IS sorted? in? FALLING order|array|sequence?", |r, h| r.sorted(h[0], true, false)),
    ("_ IS sorted by _ in RISING order", |r, h| r.sorted(h[1], false, false)),
    ("_ IS sorted in RISING order by|of _", |r, h| r.sorted(h[1], false, false)),
    ("_ IS permutation", |r, h| r.permutation(h[0], 1)),
    ("_ IS permutation", |r, h| r.permutation(h[0], 0)),
    ("_ IS permutation of NUMBER? in? range? [ _ , _ ]", |r, h| r.permutation_of(h[0], h[1], h[2])),
    ("_ IS permutation of NUMBER? from? _ to _", |r, h| r.permutation_of(h[0], h[1], h[2])),
    ("_ IS permutation|anagram of _", |r, h| r.rearranges(h[0], h[1])),

    // Trees and graphs.
    ("_ IS binary search tree", |r, h| r.sorted(h[0], false, true)),
    ("_ IS BST", |r, h| r.sorted(h[0], false, true)),
    ("parent? array? _ IS undirected|rooted? tree|trees", |r, h| r.graph(Some(h[0]), Tree)),
    ("input|graph IS undirected|rooted? tree", |r, _| r.graph(None, Tree)),
    ("input? graph IS connected", |r, _| r.graph(None, Connected)),
    ("input? graph IS directed? and? acyclic|DAG graph?", |r, _| r.graph(None, Acyclic)),
    ("_ graph HAS no cycles", |r, h| r.graph(Some(h[0]), Acyclic)),
    ("there IS no REPEATED EDGE in? graph?", |r, _| r.unique_edges(true)),
    ("there IS no REPEATED EDGE in? graph?", |r, _| r.unique_edges(false)),
    ("there IS at most one EDGE between|connecting two|pair of? nodes|cities|intersections|vertices", |r, _| r.unique_edges(true)),
    ("there IS no selfloops|selfedges in? graph?", |r, _| r.no_loops()),
    ("graph does? HAS? not|no HAS? selfloops|selfedges", |r, _| r.no_loops()),

    // Design problems.
    ("at most _ total? calls in? total? IS? made in? total? for? _", |r, h| r.calls(h[1], AtMost, h[0])),
    ("there IS at most _ function? calls _", |r, h| r.calls(h[1], AtMost, h[0])),
    ("_ IS called at most _ times", |r, h| r.calls(h[0], AtMost, h[1])),
    ("exactly _ calls IS? made _", |r, h| r.calls(h[1], Equal, h[0])),
    ("at least one call IS? made _", |r, h| r.calls(h[0], Less, &["0".into()])),

    // These allow something, or only repeat the signature.
    ("_ IS integer|integers", |r, h| r.subjects(h[0]).map(|_| Vec::new())),
    ("graph may HAS selfloops|REPEATED EDGE? between? two? nodes?", |_, _| Some(Vec::new())),
];
