//! Disjoint groups.

use super::kind::*;

/// The first cells of all the boxes or regions hold different digits, and so do the second cells, and so on.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct DisjointGroups;

impl Kind for DisjointGroups {
    const EXAMPLES: &[&str] = &["disjoint-groups"];
    const NOUN: &str = "group";
    const MEETING: &str = "at the same place in their boxes";
    const SENTENCE: &str = "Cells at the same place in their boxes hold different digits.";
    const ALONE: Option<DisjointGroups> = Some(DisjointGroups);

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        let side = to.side;
        for place in 0..side {
            let mut cells: Vec<Cell> = (2 * side..3 * side).map(|block| to.members[block * side + place]).collect();
            cells.sort_unstable();
            to.house(HouseKind::Group, place, cells);
        }
        Ok(())
    }
}
