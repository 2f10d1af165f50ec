//! The input and output that every submission holds, against the standard library.

mod output;
mod scan;
