//! Kropki's dots, and the two negative rules that hold wherever there is no dot.

use super::kind::*;
use crate::grid::list;
use crate::grid::picture::between;

/// A dot on the edge between two cells.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Dot {
    /// What it says of their digits.
    pub relation: Relation,
    /// The two neighbours.
    pub cells: [Cell; 2],
}

/// What a dot says of two digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Relation {
    /// A white dot: they differ by so much, usually 1.
    Difference(usize),
    /// A black dot: one is so many times the other, usually 2.
    Ratio(usize),
}

/// Neighbours with no dot between them are not consecutive.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct NonConsecutive;

/// Neighbours with no dot between them are in no ratio that a black dot has, or if there is none, not in that of 2.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct NegativeRatio;

const WHITE: Relation = Relation::Difference(1);
const BLACK: Relation = Relation::Ratio(2);

impl Relation {
    fn holds(self, a: usize, b: usize) -> bool {
        match self {
            Relation::Difference(difference) => a.abs_diff(b) == difference,
            Relation::Ratio(ratio) => a.min(b).checked_mul(ratio) == Some(a.max(b)),
        }
    }

    /// The number that is written on the dot. The usual ones have none.
    fn label(self) -> Option<usize> {
        let (Relation::Difference(number) | Relation::Ratio(number)) = self;
        (self != WHITE && self != BLACK).then_some(number)
    }

    fn is_white(self) -> bool {
        matches!(self, Relation::Difference(_))
    }
}

fn dots(clues: &[Clue]) -> impl Iterator<Item = &Dot> {
    clues.iter().filter_map(|clue| if let Clue::Dot(dot) = clue { Some(dot) } else { None })
}

/// Keeps the neighbours that have no dot from standing in any of these relations.
fn forbid(relations: &[Relation], to: &mut Lowering) -> Result<(), BadRules> {
    for cells in Cell::edges(to.side) {
        if dots(&to.clues).all(|dot| dot.cells != cells) {
            to.pair(cells[0], cells[1], |a, b| relations.iter().all(|relation| !relation.holds(a, b)));
        }
    }
    Ok(())
}

impl Kind for Dot {
    const EXAMPLES: &[&str] = &["white-dot r1c1 r1c2", "black-dot r1c1 r1c2"];
    const NOUN: &str = "dot";

    fn read(name: &str, fields: &mut Fields) -> Option<Vec<Dot>> {
        let relation = match name {
            "white-dot" => fields.number().map_or(WHITE, Relation::Difference),
            _ => fields.number().map_or(BLACK, Relation::Ratio),
        };
        Some(vec![Dot { relation, cells: fields.exactly()? }])
    }

    fn spell(&self) -> Spelling {
        let name = if self.relation.is_white() { "white-dot" } else { "black-dot" };
        Spelling::new(name).text(self.relation.label()).cells(&self.cells)
    }

    fn tidy(&mut self, _: usize) {
        self.cells.sort_unstable();
    }

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        require(self, self.cells[0].distance(self.cells[1]) == 1, "needs two cells that share an edge")?;
        require(self, (2..=to.side).any(|value| self.relation.holds(1, value)), "has a number that no two digits fit")?;
        to.pair(self.cells[0], self.cells[1], |a, b| self.relation.holds(a, b));
        Ok(())
    }

    fn sentence(&self, _: usize) -> String {
        let sentence = match self.relation {
            WHITE => "The two digits beside a white dot are consecutive.",
            BLACK => "Of the two digits beside a black dot, one is twice the other.",
            Relation::Difference(_) => "If a white dot has a number, its two digits differ by that.",
            Relation::Ratio(_) => "If a black dot has a number, one of its digits is that many times the other.",
        };
        sentence.to_owned()
    }

    fn name(&self, notation: Notation) -> String {
        let colour = if self.relation.is_white() { "white" } else { "black" };
        format!("the {colour} dot between {}", notation.cells(&self.cells))
    }

    fn demand(&self, _: &[Cell], _: &Rules, _: Notation) -> String {
        match self.relation {
            BLACK => "needs one to be twice the other".to_owned(),
            Relation::Difference(difference) => format!("needs them to differ by {difference}"),
            Relation::Ratio(ratio) => format!("needs one to be {ratio} times the other"),
        }
    }

    /// A black dot with a number is a thick ring, so that the number can be read.
    fn picture(&self, _: usize) -> Vec<Shape> {
        let centre = between(self.cells[0].middle(), self.cells[1].middle(), 0.5);
        let (label, is_white) = (self.relation.label(), self.relation.is_white());
        let hole = if label.is_some() { 0.3 } else { 0.19 };
        let ring = if is_white || label.is_none() { 0.06 } else { 0.16 };
        let mut shapes = vec![Shape::disc(centre, hole + ring, Ink::BLACK)];
        shapes.extend((is_white || label.is_some()).then(|| Shape::disc(centre, hole, Ink::WHITE)));
        shapes.extend(label.map(|number| Shape::Text { centre, size: 0.24, text: number.to_string() }));
        vec![Shape::OnTop(shapes)]
    }

    fn lay(layout: &mut Layout) -> Vec<Dot> {
        let edges = layout.edges(|a, b| WHITE.holds(a, b) || BLACK.holds(a, b));
        let is_black = |[a, b]: [Cell; 2]| BLACK.holds(layout.value(a), layout.value(b));
        edges.into_iter().map(|cells| Dot { relation: if is_black(cells) { BLACK } else { WHITE }, cells }).collect()
    }
}

impl Kind for NonConsecutive {
    const EXAMPLES: &[&str] = &["non-consecutive"];
    const NOUN: &str = "non-consecutive rule";
    const SENTENCE: &str =
        "Cells that share an edge do not hold consecutive digits, unless there is a dot between them.";
    const ALONE: Option<NonConsecutive> = Some(NonConsecutive);

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        forbid(&[WHITE], to)
    }

    fn demand(&self, cells: &[Cell], _: &Rules, notation: Notation) -> String {
        format!("keeps {} from differing by 1", notation.cells(cells))
    }
}

/// The ratios that the negative rule forbids.
fn ratios(clues: &[Clue]) -> Vec<Relation> {
    let mut ratios: Vec<Relation> = dots(clues).map(|dot| dot.relation).filter(|it| !it.is_white()).collect();
    ratios.dedup();
    if ratios.is_empty() { vec![BLACK] } else { ratios }
}

impl Kind for NegativeRatio {
    const EXAMPLES: &[&str] = &["negative-ratio"];
    const NOUN: &str = "lack of a dot";
    const SENTENCE: &str =
        "Neighbours with no dot between them are not in the ratio of a black dot, which is 2 unless shown.";
    const ALONE: Option<NegativeRatio> = Some(NegativeRatio);

    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
        forbid(&ratios(&to.clues), to)
    }

    fn demand(&self, cells: &[Cell], rules: &Rules, notation: Notation) -> String {
        let ratios = ratios(rules.clues()).into_iter().map(|ratio| ratio.label().unwrap_or(2));
        format!("keeps {} from a ratio of {}", notation.cells(cells), list(ratios, "or"))
    }
}
