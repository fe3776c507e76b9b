//! One file a tool: what it does with each record, and what it says.

mod cands;
mod canon;
mod emit;
mod hint;
mod print;
mod rate;
mod show;
mod solve;
mod valid;

pub use cands::cands;
pub use canon::{Canon, canon};
pub use emit::emit;
pub use hint::{Advise, hint};
pub use print::Print;
pub use rate::rate;
pub use show::show;
pub use solve::{Solve, solve};
pub use valid::{Question, Valid, valid};

use super::Status;
use super::output::{Output, Topic};
use crate::record::Record;
use crate::{Grid, Solutions, verdict};

const NO_SOLUTION: Topic = Topic { summary: "puzzles have no solution", status: Status::Negative };
const SEVERAL: Topic = Topic { summary: "puzzles have several solutions", status: Status::Negative };

/// The records' grids side by side, as the solver takes them.
fn grids(records: &[Record]) -> Vec<Grid> {
    records.iter().map(|record| record.grid).collect()
}

/// The work of a job that has nothing to do in parallel.
fn no_work(records: &[Record]) -> Vec<()> {
    vec![(); records.len()]
}

/// Says what is wrong with a puzzle that does not have exactly one solution.
fn note_improper(record: &Record, solutions: &Solutions, out: &mut Output) {
    match solutions {
        Solutions::None => out.note(record, NO_SOLUTION, || verdict::why_unsolvable(&record.grid)),
        Solutions::Several => out.note(record, SEVERAL, || "several solutions"),
        Solutions::One(_) => {}
    }
}

/// The user's seed, or one from the system.
fn seed_or_random(seed: Option<u64>) -> Result<u64, String> {
    use rand::TryRng;
    seed.map_or_else(|| rand::rngs::SysRng.try_next_u64(), Ok).map_err(|error| format!("no random seed: {error}"))
}
