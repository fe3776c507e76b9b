//! A chain written out link by link, on numbered lines.

use super::words::{Words, digits, list, one};
use crate::logic::{Candidate, CellSet, Chain, ChainKind, Link, Node, Step};
use std::fmt::Write;

impl Words<'_> {
    /// The plan of the proof, its lines, and what they show. The lines are numbered after `prefix`.
    pub(super) fn chain(self, step: &Step, chain: &Chain, prefix: &str) -> String {
        let starts = || chain.branches.iter().filter_map(|branch| branch.first());
        let (Some(start), Some(end)) = (starts().next(), chain.branches.first().and_then(|branch| branch.last()))
        else {
            return String::new();
        };
        let mut lines =
            Lines { words: self, prefix, text: String::new(), count: 0, said: Vec::new(), inner: Vec::new() };
        let ends: Vec<String> = chain.branches.iter().map(|branch| lines.branch(branch, chain.kind)).collect();
        let (ends, shown) = (list(ends, "and"), self.claim(end.candidate, end.on));
        let refuted = self.claim(start.candidate, !start.on);
        let in_every_case = format!("In every case (lines {ends}), {shown}.");
        let (plan, conclusion) = match chain.kind {
            ChainKind::Cycle => ("these links close into a ring.".to_owned(), self.ring(step, &chain.branches[0])),
            ChainKind::Forcing => (
                "an assumption leads to its own opposite.".to_owned(),
                format!("Line {ends} contradicts line {prefix}1, so {refuted}."),
            ),
            ChainKind::Contradiction => (
                "an assumption leads to a contradiction.".to_owned(),
                format!("Lines {ends} contradict each other, so {refuted}."),
            ),
            ChainKind::Double => (format!("either {} or it is not.", self.claim(start.candidate, true)), in_every_case),
            ChainKind::Cell(cell) => {
                let options = digits(starts().map(|node| node.candidate.digit).collect(), "or");
                (format!("{} is {options}. Try each.", self.cell(cell)), in_every_case)
            }
            ChainKind::House(house, digit) => {
                let places = self.cells(starts().map(|node| node.candidate.cell).collect::<CellSet>(), "or");
                (format!("{} needs {}, in {places}. Try each.", self.house(house), one(digit)), in_every_case)
            }
        };
        format!("{plan}\n{}{conclusion}", lines.text)
    }

    /// What a ring shows: for each removed mark, two marks of the ring that it sees, one of which is true.
    fn ring(self, step: &Step, nodes: &[Node]) -> String {
        let mut pairs: Vec<String> = Vec::new();
        for Candidate { cell, digit } in step.remove.iter() {
            let is_seen = |node: &&Node| node.candidate.digit == digit && self.geometry.sees(node.candidate.cell, cell);
            let seen = |on| nodes.iter().filter(is_seen).find(|node| node.on == on);
            // Two neighbours in the ring are the easiest pair to check.
            let link = nodes.windows(2).find(|link| link.iter().all(|node| is_seen(&node)));
            let pair = link.map_or([seen(true), seen(false)], |link| [link.first(), link.last()]);
            let cells: CellSet = pair.into_iter().flatten().map(|node| node.candidate.cell).collect();
            let pair = format!("{} is {digit}", self.cells(cells, "or"));
            if !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
        format!(
            "If the assumption is false instead, the ring runs backwards and every line is reversed. Either way, {}. \
             No cell that shares a row, column or box with both cells of such a pair can hold its digit.",
            pairs.join("; "),
        )
    }
}

/// The numbered lines of one chain.
struct Lines<'a> {
    words: Words<'a>,
    prefix: &'a str,
    text: String,
    count: usize,
    /// What holds under the current assumption, and the line that says so.
    said: Vec<(Candidate, bool, usize)>,
    /// The inner steps that have been written out under the current assumption, and their lines.
    inner: Vec<(&'a Step, usize)>,
}

impl<'a> Lines<'a> {
    /// Writes a branch, and gives the label of the line that it ends on.
    fn branch(&mut self, nodes: &'a [Node], kind: ChainKind) -> String {
        // The two branches of a contradiction share their assumption, and what follows from it is said once.
        let shares_lines = kind == ChainKind::Contradiction;
        if !shares_lines {
            self.said.clear();
            self.inner.clear();
        }
        let mut numbers: Vec<usize> = Vec::new();
        for node in nodes {
            let said = self.said.iter().find(|said| shares_lines && (said.0, said.1) == (node.candidate, node.on));
            let number = said.map(|said| said.2);
            let parents: Vec<usize> = node.parents.iter().filter_map(|&parent| numbers.get(parent).copied()).collect();
            let cause = node.parents.first().and_then(|&parent| nodes.get(parent)).unwrap_or(node).candidate;
            numbers.push(number.unwrap_or_else(|| self.line(node, cause, parents)));
        }
        self.label(numbers.last().copied().unwrap_or_default())
    }

    fn label(&self, number: usize) -> String {
        format!("{}{number}", self.prefix)
    }

    /// Writes one node, whose first parent is `cause`, and gives its line's number.
    fn line(&mut self, node: &'a Node, cause: Candidate, mut parents: Vec<usize>) -> usize {
        self.count += 1;
        let (words, number, digit) = (self.words, self.count, node.candidate.digit);
        self.said.push((node.candidate, node.on, number));
        let mut below = String::new();
        let reason = match (&node.link, node.on) {
            (Link::Assumed, _) => String::new(),
            (Link::Cell, true) => ", its only mark left".to_owned(),
            (Link::Cell, false) => format!(", as it is {}", cause.digit),
            (Link::House(house), true) => format!(", the only place left for {digit} in {}", words.house(*house)),
            (Link::House(house), false) => format!(", as {} has its {digit}", words.house(*house)),
            (Link::Step(step), _) => match self.inner.iter().find(|known| known.0 == &**step) {
                Some(&(_, line)) => format!(", by the step under line {}", self.label(line)),
                None => {
                    self.inner.push((step, number));
                    let inner = words.step(step, &format!("{}.", self.label(number)));
                    below = inner.lines().map(|line| format!("      {line}\n")).collect();
                    ", by the step below".to_owned()
                }
            },
        };
        parents.sort_unstable();
        // A line that follows from the one above needs no reference.
        let from = match parents[..] {
            [] => String::new(),
            [above] if above + 1 == number => String::new(),
            [line] => format!(" (line {})", self.label(line)),
            _ => format!(" (lines {})", list(parents.iter().map(|&line| self.label(line)), "and")),
        };
        let (label, claim) = (self.label(number), words.claim(node.candidate, node.on));
        let opening = if node.link == Link::Assumed { "Suppose" } else { "Then" };
        let _ = write!(self.text, "  {label}. {opening} {claim}{reason}{from}.\n{below}");
        number
    }
}
