//! The library, in memory.
#![cfg(test)]

mod fixtures;

mod library {
    mod backtrack;
    mod leetcode;
    mod output;
    mod queens;
    mod rng;
    mod scan;
    mod trace;
}
