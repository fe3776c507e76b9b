//! One file a tool: its help, its options and its `run`.

pub mod cands;
pub mod canon;
pub mod emit;
pub mod hint;
mod print;
pub mod rate;
mod replace;
pub mod show;
pub mod solve;
mod split;
mod tutor;
pub mod valid;
