//! How long a person takes over a whole puzzle, and the level that goes with it.
//!
//! The puzzle is solved in rounds. Each takes every step of the easiest kind, so their order cannot matter. A step
//! takes a moment to write, and the longer to find the more cells are empty and the fewer steps are open.
//! `docs/rating.md` says how the numbers were fitted.

use super::ladder::{Unrated, only_solution, solved};
use super::level::Level;
use super::modern::{self, Climb, ORDER_FREE, RUNGS};
use super::patterns::single::only_places;
use super::{Board, Candidate, Candidates, Geometry, Ladder, Rating, Score, Technique};
use crate::canon::canonical_grid;
use crate::grid::{Marks, Puzzle};
use std::cell::LazyCell;
use std::cmp::Ordering;

/// The seconds that it takes to write a step down.
const WRITING: f64 = 3.2;
/// The seconds, for each empty cell, that it takes to find a single if one is open in a box.
const LOOKING: f64 = 0.43;
/// How much a single in a box, one in a line and a naked one count towards the open steps, and what counts with none.
const PLAINNESS: [f64; 3] = [1.0, 0.4, 0.05];
const LUCK: f64 = 0.2;
/// The seconds, for each empty cell and times the square of their score, that it takes to find any other steps.
const THINKING: f64 = 0.25;

/// An estimate of a person's whole solve.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Effort {
    seconds: u32,
    level: Level,
}

impl Effort {
    /// About how long a practised player takes.
    pub const fn seconds(self) -> u32 {
        self.seconds
    }

    /// The lowest level that allows both that time and the hardest step on the modern ladder.
    pub const fn level(self) -> Level {
        self.level
    }

    /// The effort of a puzzle with one solution, whose hardest step on the modern ladder has this score.
    pub(crate) fn of_rated(puzzle: &Puzzle, hardest: Score) -> Effort {
        // From the turbot family up, the steps that a scan finds can depend on the disguise.
        let form = puzzle.classic().filter(|_| hardest >= RUNGS[ORDER_FREE].lowest).map(canonical_grid);
        let (puzzle, geometry) = (form.map_or_else(|| puzzle.clone(), Puzzle::from), Geometry::of(puzzle.rules()));
        let solution = LazyCell::new(|| only_solution(&puzzle).ok());
        Effort::on(Board::of(&geometry, &puzzle, geometry.unseen(&puzzle)), hardest, &|| (*solution).clone())
    }

    fn on(board: Board, hardest: Score, solution: &dyn Fn() -> Option<Puzzle>) -> Effort {
        let (mut seconds, mut climb) = (0.0, Climb::new(board, Rating::NO_STEP));
        while let blanks @ 1.. = climb.board.candidates().cells().len() {
            let round = singles(&mut climb).or_else(|| pattern(&mut climb));
            let Some((steps, finding)) = round.or_else(|| chain(&mut climb, hardest, &solution()?)) else { break };
            seconds += steps as f64 * WRITING + blanks as f64 * finding;
        }
        let seconds = seconds.round() as u32;
        Effort { seconds, level: Level::of(&climb.board.rules, seconds, hardest) }
    }
}

impl Level {
    /// How the level of a puzzle with one solution compares with this one. It does no more work than that takes.
    pub(crate) fn compare(self, puzzle: &Puzzle) -> Ordering {
        match Ladder::Modern.rate_up_to(puzzle, self.min(Level::UNDER_CHAINS).ceiling()) {
            None if self > Level::UNDER_CHAINS => Ordering::Equal,
            None => Ordering::Greater,
            Some(_) if self > Level::UNDER_CHAINS => Ordering::Less,
            Some(rating) => Effort::of_rated(puzzle, rating.er()).level().cmp(&self),
        }
    }
}

/// Estimates a person's whole solve, under any rules. All disguises of a classic puzzle get the same.
///
/// # Errors
///
/// If the puzzle does not have exactly one solution.
///
/// ```
/// let line = "..24.58...418...2.6...7..392...3..96..96.71..17..5...396..8...1.2...956...83.69..";
/// let effort = sudoku_filters::effort(line.parse::<sudoku_filters::Puzzle>()?)?;
/// assert!(effort.seconds() < 240 && effort.level().get() == 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn effort(puzzle: impl Into<Puzzle>) -> Result<Effort, Unrated> {
    let puzzle = puzzle.into();
    Ok(Effort::of_rated(&puzzle, Ladder::Modern.rate(&puzzle)?.er()))
}

/// The same for a puzzle whose marks may be clues, as in [`Ladder::rate_marks`].
///
/// # Errors
///
/// If there is not exactly one solution, even with the marks.
pub fn effort_of_marks(marks: &Marks) -> Result<Effort, Unrated> {
    let (solution, geometry) = solved(marks)?;
    if !geometry.has_clue_marks {
        return effort(marks.puzzle());
    }
    let board = Board::of_marks(&geometry, marks);
    Ok(Effort::on(board.clone(), modern::rate_marks(board).er(), &|| Some(solution.clone())))
}

/// How many steps a round has taken, and the seconds that it takes to find them, for each empty cell.
type Round = (usize, f64);

fn singles(climb: &mut Climb) -> Option<Round> {
    let board = &climb.board;
    let (mut in_boxes, mut in_lines) = (Candidates::none(), Candidates::none());
    for house in board.houses() {
        let kind = if board.is_block(house) || board.blanks_in(house) == 1 { &mut in_boxes } else { &mut in_lines };
        only_places(board, house).for_each(|single| kind.insert(single));
    }
    let naked = board.candidates().within(board.cells_by_size()[0], board.digits());
    let kinds = [in_boxes, in_lines - in_boxes, naked - in_lines - in_boxes];
    let counts = kinds.each_ref().map(|kind| kind.cells().len());
    let easiest = counts.iter().position(|&count| count > 0)?;
    let open = counts.iter().zip(PLAINNESS).fold(LUCK, |open, (&count, plainness)| open + count as f64 * plainness);
    climb.apply(kinds[easiest].by_digits(), &Candidates::none());
    Some((counts[easiest], counts[easiest] as f64 * LOOKING / open))
}

/// The steps of the lowest rung under the chains that has any. A direct step counts as its removal and a single.
fn pattern(climb: &mut Climb) -> Option<Round> {
    let rungs = RUNGS.iter().enumerate().take_while(|(_, rung)| rung.lowest < Technique::XChain.base());
    let rungs = rungs.filter(|(_, rung)| !rung.technique.comes_about_by(Score::MAX));
    rungs.map(|(index, rung)| (climb.take_rung(index, Score::MAX), thinking(rung.lowest))).find(|round| round.0 > 0)
}

/// Chains are not sought again. One round of them, as hard as the rating, fills a cell with the fewest marks.
fn chain(climb: &mut Climb, hardest: Score, solution: &Puzzle) -> Option<Round> {
    let cell = climb.board.candidates().cells().iter().min_by_key(|&cell| climb.board.marks(cell).len())?;
    climb.apply([Candidate { cell, digit: solution.get(climb.board.cell(cell))? }], &Candidates::none());
    Some((1, thinking(hardest)))
}

fn thinking(score: Score) -> f64 {
    let score = f64::from(score.tenths()) / 10.0;
    THINKING * score * score
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canon::shuffled;
    use crate::logic::tests::rated_by_explainer;
    use crate::samples::{SOLUTION, cell, grid};

    #[test]
    fn every_disguise_of_a_classic_puzzle_takes_the_same_effort() {
        for ((grid, _), record) in rated_by_explainer(13).zip(0..) {
            assert_eq!(effort(grid), effort(shuffled(&grid, 5, record, 0)), "{grid}");
        }
    }

    #[test]
    fn a_full_grid_takes_no_time_and_one_blank_takes_the_time_to_see_and_write_it() {
        let mut grid = grid(SOLUTION);
        assert_eq!(effort(grid).map(Effort::seconds), Ok(0));
        grid.set(cell(4, 4), None);
        assert_eq!(effort(grid), Ok(Effort { seconds: 4, level: Level::new(1).unwrap() }));
    }

    #[test]
    fn a_puzzle_has_level_7_just_if_it_needs_chains_and_compares_with_each_level_as_its_own_does() {
        for (grid, _) in rated_by_explainer(41) {
            let (own, score) = (effort(grid).unwrap().level(), Ladder::Modern.rate(&grid.into()).unwrap().er());
            assert_eq!(own.get() == 7, score >= Technique::XChain.base(), "{grid}");
            assert!((1..=7).filter_map(Level::new).all(|it| it.compare(&grid.into()) == own.cmp(&it)), "{grid}");
        }
    }
}
