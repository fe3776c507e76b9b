//! One file a tool: its help, its options and its `run`. What only one tool needs besides is in the folder of its name.

pub mod cands;
pub mod canon;
pub mod emit;
pub mod hint;
pub mod rate;
pub mod show;
pub mod solve;
pub mod valid;
