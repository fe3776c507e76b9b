//! A jigsaw's regions.

mod trade;

use super::kind::*;
use super::usual_boxes;
use crate::grid::Digit;

/// Irregular regions stand in for the boxes. Checked rules hold one map, whose labels count from 0 in reading order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Jigsaw {
    /// A label for each cell, in reading order. Cells with the same label are a region.
    Map(Vec<u8>),
    /// The cells of one region. The others are clues of their own.
    Region(Vec<Cell>),
}

impl Jigsaw {
    fn regions(&self) -> Vec<Vec<Cell>> {
        match self {
            Jigsaw::Region(cells) => vec![cells.clone()],
            Jigsaw::Map(labels) => {
                let (side, mut regions) = (labels.len().isqrt(), Vec::<(u8, Vec<Cell>)>::new());
                for (cell, &label) in Cell::all(side).zip(labels) {
                    match regions.iter_mut().find(|region| region.0 == label) {
                        Some(region) => region.1.push(cell),
                        None => regions.push((label, vec![cell])),
                    }
                }
                regions.into_iter().map(|region| region.1).collect()
            }
        }
    }
}

impl Kind for Jigsaw {
    const EXAMPLES: &[&str] = &["jigsaw 1112132233243444", "region r1c1 r1c2 r1c3 r1c4"];
    const NOUN: &str = "region";
    const DIVIDES_THE_BOARD: bool = true;

    fn read(name: &str, fields: &mut Fields) -> Option<Vec<Jigsaw>> {
        if name == "region" {
            return Some(vec![Jigsaw::Region(fields.cells()?)]);
        }
        let labels = fields.text()?.chars().map(|label| Some(label.to_digit(36)? as u8));
        Some(vec![Jigsaw::Map(labels.collect::<Option<_>>()?)])
    }

    fn spell(&self) -> Spelling {
        let symbol = |&label: &u8| char::from(Digit::from_index(usize::from(label % 16)).symbol());
        match self {
            Jigsaw::Map(labels) => Spelling::new("jigsaw").text(Some(labels.iter().map(symbol).collect::<String>())),
            Jigsaw::Region(cells) => Spelling::new("region").cells(cells),
        }
    }

    fn sheet(&self) -> Vec<Spelling> {
        self.regions().into_iter().map(|cells| Jigsaw::Region(cells).spell()).collect()
    }

    fn merge(clues: &mut Vec<Clue>, side: usize) -> Result<(), BadRules> {
        let (area, mut regions) = (side * side, Vec::new());
        for clue in clues.extract_if(.., |clue| matches!(clue, Clue::Jigsaw(_))) {
            match clue {
                Clue::Jigsaw(Jigsaw::Map(labels)) if labels.len() != area => {
                    let found = format!("the jigsaw gives a region for {} cells", labels.len());
                    return Err(BadRules(format!("{found}, but {side}x{side} has {area}")));
                }
                Clue::Jigsaw(jigsaw) => regions.extend(jigsaw.regions()),
                _ => {}
            }
        }
        if regions.is_empty() {
            return Ok(());
        }
        regions.iter_mut().for_each(|cells| cells.sort_unstable());
        regions.sort_unstable();
        regions.dedup();
        require_apart("regions", regions.iter())?;
        regions.iter().try_for_each(|cells| require_cells(&Jigsaw::Region(cells.clone()), cells, side..=side))?;
        let label = |cell: Cell| match regions.iter().position(|cells| cells.contains(&cell)) {
            Some(number) => Ok(number as u8),
            None => Err(BadRules(format!("{} is in no region", Notation::R1c1.cell(cell)))),
        };
        clues.push(Clue::Jigsaw(Jigsaw::Map(Cell::all(side).map(label).collect::<Result<_, _>>()?)));
        Ok(())
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        self.regions().into_iter().enumerate().for_each(|(number, cells)| to.house(HouseKind::Region, number, cells));
        Ok(())
    }

    /// Starts from the usual boxes, or else from bands. Many sets of regions allow no grid, or none that is soon found.
    /// Fewer trades make that less likely.
    fn shape(side: usize, attempt: Option<(usize, &mut Random)>) -> Option<Jigsaw> {
        let start = match usual_boxes(side) {
            Some((rows, columns)) => {
                Cell::all(side).map(|cell| (cell.row() / rows * rows + cell.column() / columns) as u8).collect()
            }
            None => trade::bands(side),
        };
        let Some((attempt, random)) = attempt else { return Some(Jigsaw::Map(start)) };
        let trades = ((side * side).min(100) >> (attempt % 6)).max(2);
        Some(Jigsaw::Map(trade::traded(side, start, trades, random)))
    }
}
