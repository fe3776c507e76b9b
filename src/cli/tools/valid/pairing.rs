//! `--against`: which puzzle each answer is judged by.

use crate::cli::output::{Output, Topic};
use crate::cli::status::Status;
use crate::grid::Puzzle;
use crate::record::Record;
use crate::verdict::Handouts;

const REPEATS: Topic = Topic { summary: "answers are to a handout that has one already", status: Status::Fine };

/// What an answer is to be judged by.
#[derive(Clone, Copy, PartialEq)]
pub enum Paired {
    /// The rules alone: there is no `--against`.
    Alone,
    /// The handout at this place.
    With(usize),
    /// In order, the handouts have run out.
    NoneLeft,
    /// In any order, it is like none of them.
    NoneFits,
}

pub enum Pairing {
    /// There is one puzzle for all the answers, or none.
    Same(Paired),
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
    /// Damage has hidden how many answers there were since this place.
    unsure_since: Option<usize>,
    /// By file, how many answers were not the first in theirs.
    extra: usize,
}

impl Pairing {
    pub fn new(handouts: &Handouts, any_order: bool, files: usize) -> Pairing {
        match handouts.all().len() {
            0 => Pairing::Same(Paired::Alone),
            1 => Pairing::Same(Paired::With(0)),
            count if any_order => Pairing::AnyOrder(vec![None; count]),
            count => Pairing::InOrder(InOrder { by_file: files == count, ..InOrder::default() }),
        }
    }

    /// Pairs the next answer, which may be the first of its file.
    #[inline]
    pub fn answer(&mut self, handouts: &Handouts, answer: &Puzzle, starts_file: bool) -> Paired {
        match self {
            Pairing::Same(paired) => *paired,
            Pairing::InOrder(order) => order.answer(handouts, answer, starts_file),
            Pairing::AnyOrder(firsts) => {
                handouts.best_for(answer, |place| firsts[place].is_none()).map_or(Paired::NoneFits, Paired::With)
            }
        }
    }

    /// Takes account of a record that could not be read.
    pub fn damage(&mut self, starts_file: bool) {
        if let Pairing::InOrder(order) = self {
            order.advance(starts_file);
            order.unsure_since.get_or_insert(order.file_start);
        }
    }

    /// Notes a second answer to one handout.
    pub fn note_repeat(&mut self, place: usize, record: &Record, out: &mut Output) {
        if let Pairing::AnyOrder(firsts) = self {
            match &firsts[place] {
                Some(first) => {
                    out.note(record, REPEATS, || format!("handout {} was also answered at {first}", place + 1))
                }
                None => firsts[place] = Some(format!("{}:{}", out.file, record.line)),
            }
        }
    }

    /// Reports handouts and answers that were left over.
    pub fn finish(&self, handouts: &Handouts, out: &mut Output) {
        match self {
            Pairing::InOrder(order) if order.next + order.extra != handouts.all().len() => {
                let answers = match order.next + order.extra {
                    1 => "is 1 answer".to_owned(),
                    count => format!("are {count} answers"),
                };
                out.trouble(format_args!("--against has {} puzzles, but there {answers}", handouts.all().len()));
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
    fn answer(&mut self, handouts: &Handouts, answer: &Puzzle, starts_file: bool) -> Paired {
        if self.by_file {
            // An answer that follows damage in its file is still the file's only one.
            self.extra += usize::from(!starts_file && self.unsure_since != Some(self.file_start));
            self.unsure_since = None;
        } else if let Some(since) = self.unsure_since.take_if(|_| starts_file) {
            // The answer itself shows where the damaged file ended.
            self.next = handouts.fitting_near(self.next, answer).filter(|&place| place > since).unwrap_or(self.next);
        }
        let place = self.advance(starts_file);
        if place < handouts.all().len() { Paired::With(place) } else { Paired::NoneLeft }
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
