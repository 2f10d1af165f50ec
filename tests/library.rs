//! The library, in memory, and one real binary on top of it.

mod fixtures;
mod process;

mod library {
    mod backtrack;
    mod binary;
    mod leetcode;
    mod output;
    mod queens;
    mod rng;
    mod scan;
    mod trace;
}
