//! `--against`: which puzzle each answer is judged by.

use super::report::{Finding, Verdict};
use crate::cli::output::Output;
use crate::grid::Puzzle;
use crate::verdict::Handouts;

/// The place of an answer's handout, if there are handouts. Or the finding for an answer that is left without one.
type Paired = Result<Option<usize>, Finding>;

pub enum Pairing {
    /// There is one handout for all the answers, or none.
    Same,
    InOrder(InOrder),
    /// For each handout, where its first answer is.
    AnyOrder(Vec<Option<String>>),
}

#[derive(Default)]
pub struct InOrder {
    /// There are as many files as handouts, so each file has its own, whatever is in it.
    by_file: bool,
    /// The next answer's place.
    next: usize,
    /// The place of the current file's first answer.
    file_start: usize,
    /// The place at which a damaged file began. How many answers it had is not known.
    unsure_since: Option<usize>,
    /// With `by_file`, how many answers were not the first in their file.
    extra: usize,
}

impl Pairing {
    pub fn new(handouts: &Handouts, any_order: bool, files: usize) -> Pairing {
        match handouts.puzzles.len() {
            0 | 1 => Pairing::Same,
            count if any_order => Pairing::AnyOrder(vec![None; count]),
            count => Pairing::InOrder(InOrder { by_file: files == count, ..InOrder::default() }),
        }
    }

    /// Pairs the next answer, which may be the first of its file.
    #[inline]
    pub fn answer(&mut self, handouts: &Handouts, answer: &Puzzle, starts_file: bool) -> Paired {
        match self {
            Pairing::Same => Ok(handouts.puzzles.first().map(|_| 0)),
            Pairing::InOrder(order) => match order.answer(handouts, answer, starts_file) {
                place if place < handouts.puzzles.len() => Ok(Some(place)),
                _ => Err(Finding::new(Verdict::Error, "--against has no puzzle left for this answer")),
            },
            Pairing::AnyOrder(firsts) => match handouts.best_for(answer, |place| firsts[place].is_none()) {
                None => Err(Finding::new(Verdict::No, "this answers none of the handouts")),
                best => Ok(best),
            },
        }
    }

    /// Takes account of a record that could not be read.
    pub fn damage(&mut self, starts_file: bool) {
        if let Pairing::InOrder(order) = self {
            order.advance(starts_file);
            order.unsure_since.get_or_insert(order.file_start);
        }
    }

    /// Reports handouts and answers that were left over.
    pub fn finish(&self, handouts: &Handouts, out: &mut Output) {
        match self {
            Pairing::InOrder(order) if order.next + order.extra != handouts.puzzles.len() => {
                let count = order.next + order.extra;
                let answers = if count == 1 { "is 1 answer".to_owned() } else { format!("are {count} answers") };
                out.trouble(format_args!("--against has {} puzzles, but there {answers}", handouts.puzzles.len()));
            }
            Pairing::AnyOrder(firsts) if firsts.contains(&None) => {
                let open: Vec<usize> = (1..=firsts.len()).filter(|number| firsts[number - 1].is_none()).collect();
                let listed: Vec<String> = open.iter().take(20).map(usize::to_string).collect();
                let more = if open.len() > 20 { format!(" and {} more", open.len() - 20) } else { String::new() };
                let plural = if open.len() > 1 { "s" } else { "" };
                out.say(format_args!("no answer to handout{plural} {}{more}", listed.join(", ")));
            }
            _ => {}
        }
    }
}

impl InOrder {
    fn answer(&mut self, handouts: &Handouts, answer: &Puzzle, starts_file: bool) -> usize {
        if self.by_file {
            // An answer that follows damage in its file is still the file's only one.
            self.extra += usize::from(!starts_file && self.unsure_since != Some(self.file_start));
            self.unsure_since = None;
        } else if let Some(since) = self.unsure_since.take_if(|_| starts_file) {
            // The first answer after a damaged file finds its place by its clues.
            self.next = handouts.fitting_near(self.next, answer).filter(|&place| place > since).unwrap_or(self.next);
        }
        self.advance(starts_file)
    }

    /// Gives the next record its place.
    fn advance(&mut self, starts_file: bool) -> usize {
        if starts_file {
            self.file_start = self.next;
        }
        self.next += usize::from(starts_file || !self.by_file);
        self.next - 1
    }
}
