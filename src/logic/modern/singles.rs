//! Places all the singles on a board without making steps of them, as the sweep does for the classic rules.

use crate::bits::ones;
use crate::logic::patterns::single::only_places;
use crate::logic::sweep::Single;
use crate::logic::{Board, HouseId, Scope};

/// Places singles of this kind and of the easier ones until none is left, and says where that changed the board.
/// At first, only the houses that have a bit here may have one.
pub(super) fn place_all(board: &mut Board, hardest: Single, houses: u64) -> Scope {
    let (mut changed, mut round) = (Scope::NOTHING, Scope { houses, ..Scope::NOTHING });
    loop {
        let houses = std::mem::replace(&mut round, Scope::NOTHING).houses & ((1 << board.house_count()) - 1);
        for house in ones(houses).map(|index| HouseId(index as u8)) {
            let counts = hardest >= Single::HiddenInLine || hardest == Single::HiddenInBox && board.is_block(house);
            while has_single(board, house) && (counts || board.blanks_in(house) == 1) {
                let Some(single) = only_places(board, house).next() else { break };
                round.widen(board.place(single));
            }
        }
        if hardest == Single::Naked {
            for cell in board.cells_by_size()[0].iter() {
                board.candidates_in(cell).for_each(|single| round.widen(board.place(single)));
            }
        }
        if round == Scope::NOTHING {
            return changed;
        }
        changed.widen(round);
    }
}

/// Without an early exit this is a few vector instructions.
fn has_single(board: &Board, house: HouseId) -> bool {
    board.positions(house).iter().fold(false, |any, &it| any | ((it != 0) & (it & it.wrapping_sub(1) == 0)))
}
