//! Laying clues over a solution, so that they are good to look at: no two share a cell or an edge, and no lines cross.
//!
//! Every number here is part of what a seed stands for.

use super::{Cell, Cells, Puzzle, Rules, Symmetry};
use crate::random::Random;
use std::ops::RangeInclusive;

/// The per cent of the board that lines may cover, all kinds together.
const COVER: usize = 58;

/// How many cells the search for one line may try.
const PATIENCE: usize = 300;

/// A solution, and the room that is left on it.
pub(crate) struct Layout<'a> {
    pub(super) solution: &'a Puzzle,
    pub(super) rules: &'a Rules,
    pub(super) symmetry: Symmetry,
    pub(super) random: &'a mut Random,
    /// How many kinds of clue share the board.
    pub(super) kinds: usize,
    /// Whether every given that is not needed will go, however hard that leaves the puzzle.
    pub(super) is_for_minimal: bool,
    taken: Cells,
    /// The edges and corners that have a mark on them or a line across them, each as the sum of two cells beside it.
    crossed: Vec<(usize, usize)>,
}

impl<'a> Layout<'a> {
    pub fn new(
        solution: &'a Puzzle,
        kinds: usize,
        symmetry: Symmetry,
        is_for_minimal: bool,
        random: &'a mut Random,
    ) -> Self {
        let (rules, taken) = (solution.rules(), Cells::NONE);
        Layout { solution, rules, symmetry, random, kinds, is_for_minimal, taken, crossed: Vec::new() }
    }

    pub(super) fn value(&self, cell: Cell) -> usize {
        self.solution.values()[self.rules.index(cell)].into()
    }

    /// How many cells one kind of clue may take.
    pub(super) fn share(&self) -> usize {
        (self.rules.area() * COVER / 100 / self.kinds).max(2)
    }

    /// The cells that no clue has taken, in a random order.
    pub(super) fn free_cells(&mut self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.rules.cells().filter(|&cell| self.is_free(cell)).collect();
        self.random.shuffle(&mut cells);
        cells
    }

    fn is_free(&self, cell: Cell) -> bool {
        !self.taken.contains(self.rules.index(cell))
    }

    /// Takes the cells of a clue, and the edges between those that are listed next to each other.
    pub(super) fn take(&mut self, cells: &[Cell]) {
        self.taken |= self.rules.places(cells);
        self.crossed.extend(cells.windows(2).map(|step| crossing(step[0], step[1])));
    }

    /// Takes some of the free edges whose two values fit, in a random order.
    pub(super) fn edges(&mut self, fits: impl Fn(usize, usize) -> bool) -> Vec<[Cell; 2]> {
        let mut edges: Vec<[Cell; 2]> = Cell::edges(self.rules.side()).collect();
        edges.retain(|&[a, b]| fits(self.value(a), self.value(b)) && !self.crossed.contains(&crossing(a, b)));
        edges.retain(|&[a, b]| self.is_free(a) || self.is_free(b));
        self.random.shuffle(&mut edges);
        edges.truncate(self.share() * 3 / 4);
        self.crossed.extend(edges.iter().map(|&[a, b]| crossing(a, b)));
        edges
    }

    /// Takes free lines up to this kind's share of the board. `judge` is asked about each line as it grows.
    pub(super) fn lines(&mut self, lengths: RangeInclusive<usize>, judge: Judge) -> Vec<Vec<Cell>> {
        let (mut lines, mut covered) = (Vec::new(), 0);
        // The first round looks for long lines, while there is room for them.
        for shortest in [lengths.start() + 1, *lengths.start()] {
            for start in self.free_cells() {
                let wanted = (shortest + self.random.below(lengths.clone().count())).min(*lengths.end());
                let mut search = Search { judge, wanted, line: vec![start], best: Vec::new(), patience: PATIENCE };
                if covered < self.share() && self.is_free(start) {
                    search.grow(self);
                }
                if search.best.len() >= shortest {
                    self.take(&search.best);
                    covered += search.best.len();
                    lines.push(search.best);
                }
            }
        }
        lines
    }

    /// The cells that a line may go on to, those across an edge first. It never turns by more than a right angle.
    fn next_cells(&mut self, line: &[Cell]) -> Vec<Cell> {
        let (mut straight, mut slanted) = ([(0, 1), (1, 0), (0, -1), (-1, 0)], [(1, 1), (1, -1), (-1, 1), (-1, -1)]);
        self.random.shuffle(&mut straight);
        self.random.shuffle(&mut slanted);
        let (last, before) = (line[line.len() - 1], line[line.len().saturating_sub(2)]);
        let heading = (last.row() as isize - before.row() as isize, last.column() as isize - before.column() as isize);
        let steps = straight.into_iter().chain(slanted).filter(|step| step.0 * heading.0 + step.1 * heading.1 >= 0);
        let is_open = |&next: &Cell| {
            let crosses_itself = line.windows(2).any(|step| crossing(step[0], step[1]) == crossing(last, next));
            self.is_free(next)
                && !line.contains(&next)
                && !crosses_itself
                && !self.crossed.contains(&crossing(last, next))
        };
        steps.filter_map(|step| last.moved(step, self.rules.side())).filter(is_open).collect()
    }
}

/// Where the step between two cells crosses an edge or a corner.
fn crossing(a: Cell, b: Cell) -> (usize, usize) {
    (a.row() + b.row(), a.column() + b.column())
}

/// Says of a line, given its cells and their values, whether it is a clue as it stands. `None` if it cannot become one.
type Judge<'a> = &'a dyn Fn(&[Cell], &[usize]) -> Option<bool>;

/// The search for the longest line from one cell, up to the length that is wanted.
struct Search<'a> {
    judge: Judge<'a>,
    wanted: usize,
    line: Vec<Cell>,
    best: Vec<Cell>,
    patience: usize,
}

impl Search<'_> {
    fn grow(&mut self, layout: &mut Layout) {
        let values: Vec<usize> = self.line.iter().map(|&cell| layout.value(cell)).collect();
        let Some(is_whole) = (self.judge)(&self.line, &values) else { return };
        if is_whole && self.line.len() > self.best.len() {
            self.best.clone_from(&self.line);
        }
        if self.line.len() == self.wanted {
            return;
        }
        for next in layout.next_cells(&self.line) {
            if self.patience > 0 && self.best.len() < self.wanted {
                self.patience -= 1;
                self.line.push(next);
                self.grow(layout);
                self.line.pop();
            }
        }
    }
}
