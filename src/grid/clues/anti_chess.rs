//! Anti-knight and anti-king: cells that are a chess move apart hold different digits.

use super::kind::*;

/// Cells a knight's move apart hold different digits.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct AntiKnight;

/// Cells that touch at a corner hold different digits.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct AntiKing;

/// Keeps apart the cells that these moves join, where no house does so already.
fn keep_apart(moves: &[(isize, isize)], to: &mut Lowering) -> Result<(), BadRules> {
    let side = to.side;
    for cell in Cell::all(side) {
        for other in moves.iter().filter_map(|&step| cell.moved(step, side)) {
            if to.houses_of(cell) & to.houses_of(other) == 0 {
                to.distinct(&[cell, other]);
            }
        }
    }
    Ok(())
}

impl Kind for AntiKnight {
    const EXAMPLES: &[&str] = &["anti-knight"];
    const NOUN: &str = "anti-knight rule";
    const SENTENCE: &str = "Cells a knight's move apart hold different digits.";
    const MEETING: &str = "a knight's move away";
    const IS_SYMMETRIC: bool = true;
    const ALONE: Option<AntiKnight> = Some(AntiKnight);

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        keep_apart(&[(1, -2), (1, 2), (2, -1), (2, 1)], to)
    }
}

impl Kind for AntiKing {
    const EXAMPLES: &[&str] = &["anti-king"];
    const NOUN: &str = "anti-king rule";
    const SENTENCE: &str = "Cells that touch at a corner hold different digits.";
    const MEETING: &str = "a king's move away";
    const IS_SYMMETRIC: bool = true;
    const ALONE: Option<AntiKing> = Some(AntiKing);

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        keep_apart(&[(1, -1), (1, 1)], to)
    }
}
