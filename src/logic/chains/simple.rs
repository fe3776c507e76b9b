//! Cycles and chains without a fork, in which weak and strong links take turns.
//!
//! ```text
//! chain   a on → b off → c on → d off → e on → a off     So a is off.
//! cycle   a on → b off → c on → d off → a on             So a and c are true, or b and d are.
//! ```
//!
//! Explainer searches breadth first from every candidate, three times over: with one digit, with strong links only
//! inside cells, and with all links. The first two rate lower.

use super::graph::{Graph, Group, Id, Literal, Literals, Via};
use super::inner::{Harvest, Weight};
use super::rings::Rings;
use super::screen::Screen;
use super::{Candidates, CellSet, Step, length, survey};
use crate::logic::{Chain, ChainKind, Link, Node, Proof, Score, Technique};

/// One of the three searches.
#[derive(Clone, Copy, PartialEq, PartialOrd, Debug)]
pub(super) enum Pass {
    OneDigit,
    Bivalue,
    Mixed,
}

impl Pass {
    pub const fn weak(self) -> Via {
        if matches!(self, Pass::OneDigit) { Via::Houses } else { Via::Both }
    }

    pub const fn strong(self) -> Via {
        match self {
            Pass::OneDigit => Via::Houses,
            Pass::Bivalue => Via::Cell,
            Pass::Mixed => Via::Both,
        }
    }

    /// The rating before the length is added.
    const fn base(self, shape: Shape) -> f64 {
        match (self, shape) {
            (Pass::Mixed, _) => 7.0,
            (_, Shape::Cycle) => 6.5,
            _ => 6.6,
        }
    }
}

/// In the order in which Explainer looks for them from one candidate.
#[derive(Clone, Copy, PartialEq, PartialOrd, Debug)]
enum Shape {
    Cycle,
    FromOn,
    FromOff,
}

/// The lower rank is the easier step.
#[derive(Clone, Copy, PartialEq, PartialOrd, Debug)]
struct Rank {
    rating: f64,
    complexity: usize,
    pass: Pass,
    start: Id,
    shape: Shape,
}

impl Rank {
    fn of(complexity: usize, pass: Pass, start: Id, shape: Shape) -> Rank {
        Rank { rating: pass.base(shape) + length::increment(complexity as u32), complexity, pass, start, shape }
    }
}

/// A cycle or chain that makes a step.
struct Path {
    rank: Rank,
    /// A cycle's first node comes again at its end.
    nodes: Vec<Literal>,
    step: Step,
}

pub(super) fn easiest(screen: &Screen, proves: bool) -> Option<Step> {
    let (graph, mut search) = (screen.graph, Search::new(screen.graph));
    // What a cycle removes, a chain of the same pass removes too. And every chain is a mixed one.
    search.first_chain(screen, Pass::Mixed)?;
    if search.first_chain(screen, Pass::OneDigit).is_some() {
        search.cycles(screen, Pass::OneDigit);
    }
    search.cycles(screen, Pass::Bivalue);
    search.cycles(screen, Pass::Mixed);
    let best = search.best()?;
    Some(Step { proof: if proves { best.proof(graph) } else { Proof::Omitted }, ..best.step })
}

/// Some of the candidates that chains remove without scoring above the ceiling.
pub(super) fn removable(screen: &Screen, ceiling: Score) -> Candidates {
    // The shortest mixed chains, which alone score 7.0, seldom do what no pattern does.
    let pass = if ceiling > Score::rounded(Pass::Mixed.base(Shape::FromOn)) { Pass::Mixed } else { Pass::OneDigit };
    let tenths = ceiling.tenths().checked_sub(Score::rounded(pass.base(Shape::FromOn)).tenths());
    let length = tenths.and_then(|tenths| length::ceilings().take(usize::from(tenths) + 1).last()).unwrap_or(0);
    screen.refuted_within(pass.weak(), length as usize)
}

/// Every step, the easiest first, to serve as links of a nested chain.
pub(super) fn all(graph: &Graph, harvest: &mut Harvest) {
    all_from(graph, &survey::simple_starts(graph), harvest);
}

/// With each start comes whether to look for cycles from it.
pub(super) fn all_from(graph: &Graph, starts: &[(Literal, bool)], harvest: &mut Harvest) {
    if starts.is_empty() {
        return;
    }
    let mut search = Search::new(graph);
    for pass in [Pass::OneDigit, Pass::Bivalue, Pass::Mixed] {
        search.allow_linked(pass);
        starts.iter().for_each(|&(start, cycles)| search.explore(start, pass, usize::MAX, cycles));
    }
    search.found.sort_by(|a, b| a.rank.partial_cmp(&b.rank).unwrap_or(std::cmp::Ordering::Equal));
    for path in search.found {
        let Some(remove) = harvest.news(&path.step) else { continue };
        // Explainer reads a cycle both ways, so there its weak links count as strong ones too.
        let strong = path.links(graph).filter(|(node, _)| node.is_on() || path.rank.shape == Shape::Cycle);
        let weight = Weight::of(graph, path.nodes.iter().copied(), path.rank.complexity as u32);
        let premises = graph.span(strong.map(|(_, group)| group));
        harvest.add(remove, premises, Some(weight), || Step { proof: path.proof(graph), ..path.step });
    }
}

impl Path {
    /// Each node but the first, with the group that gives it.
    fn links(&self, graph: &Graph) -> impl Iterator<Item = (Literal, Group)> {
        self.nodes.windows(2).filter_map(|pair| {
            let via = if pair[0].is_on() { self.rank.pass.weak() } else { self.rank.pass.strong() };
            Some((pair[1], graph.group_between(pair[0], pair[1], via)?))
        })
    }

    fn proof(&self, graph: &Graph) -> Proof {
        let node = |literal: Literal, parents, link| Node {
            candidate: graph.candidate(literal.id()),
            on: literal.is_on(),
            parents,
            link,
        };
        let rest = self.links(graph).enumerate().map(|(i, (literal, group))| node(literal, vec![i], group.link()));
        let branch = std::iter::once(node(self.nodes[0], Vec::new(), Link::Assumed)).chain(rest).collect();
        let kind = if self.rank.shape == Shape::Cycle { ChainKind::Cycle } else { ChainKind::Forcing };
        Proof::Chain(Chain { kind, branches: vec![branch], complexity: self.rank.complexity as u32 })
    }
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    /// The nodes of one breadth-first search, in the order found.
    queue: Vec<Reached>,
    /// By literal: whether a search may reach it, and whether the current one still may.
    allowed: Vec<bool>,
    open: Vec<bool>,
    found: Vec<Path>,
}

#[derive(Clone, Copy, Default)]
struct Reached {
    literal: Literal,
    /// The parent's place in the queue.
    parent: u16,
    /// How many nodes lead here, this one included.
    length: u16,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph<'a>) -> Search<'a> {
        let (queue, nothing) = (vec![Reached::default(); 2 * graph.len() + 1], vec![false; 2 * graph.len()]);
        Search { graph, queue, allowed: nothing.clone(), open: nothing, found: Vec::new() }
    }

    fn best(&self) -> Option<&Path> {
        self.found.iter().reduce(|best, path| if path.rank < best.rank { path } else { best })
    }

    /// Finds the first of a pass's shortest chains, if it has any.
    fn first_chain(&mut self, screen: &Screen, pass: Pass) -> Option<()> {
        let (length, starts) = screen.shortest_chains(pass.weak())?;
        let before = self.found.len();
        self.allow_linked(pass);
        starts.into_iter().find_map(|start| {
            self.explore(start, pass, length, false);
            (self.found.len() > before).then_some(())
        })
    }

    /// Finds the cycles of a pass that beat all found so far.
    fn cycles(&mut self, screen: &Screen, pass: Pass) {
        let wins = |search: &Search, length, start| {
            search.best().is_some_and(|best| Rank::of(length, pass, start, Shape::Cycle) < best.rank)
        };
        let longest =
            |search: &Search, start| (4..).step_by(2).take_while(|&length| wins(search, length, start)).last();
        let Some(limit) = longest(self, 0) else { return };
        let rings = Rings::new(screen, pass, limit);
        for (start, least) in rings.starts() {
            if wins(self, least, start) {
                self.allow(rings.around(start));
                self.explore(Literal::on(start), pass, longest(self, start).unwrap_or(least), true);
            }
        }
    }

    /// Confines the searches to come to these candidates.
    fn allow(&mut self, ids: impl Iterator<Item = Id>) {
        self.allowed.fill(false);
        ids.for_each(|id| self.allowed[2 * id..][..2].fill(true));
    }

    /// Confines the searches to come to the candidates with a strong link. No other leads anywhere once it is off.
    fn allow_linked(&mut self, pass: Pass) {
        self.allow(self.graph.pairs(pass.strong()).as_flattened().iter().map(|&id| id.into()));
    }

    /// Finds the chain that starts from an assumption, and if asked the cycles, of at most `limit` nodes.
    fn explore(&mut self, start: Literal, pass: Pass, limit: usize, cycles: bool) {
        let graph = self.graph;
        // The off nodes that give the start again, and the on nodes that give one of those.
        let closes = |id: Id| graph.partners(start.id(), pass.strong()).any(|partner| partner == id);
        let mut before_closing = Literals::NONE;
        for closer in graph.partners(start.id(), pass.strong()).filter(|_| cycles) {
            graph.rivals(closer, pass.weak()).for_each(|rival| _ = before_closing.insert(Literal::on(rival).index()));
        }

        self.open.copy_from_slice(&self.allowed);
        self.open[start.index()] = false;
        self.open[(!start).index()] = true;
        self.queue[0] = Reached { literal: start, parent: 0, length: 1 };
        let (mut at, mut end, mut refuted) = (0, 1, pass == Pass::Bivalue);
        let cycles = !before_closing.is_empty();
        while at < end && (cycles || !refuted) && usize::from(self.queue[at].length) < limit {
            let Reached { literal, length, .. } = self.queue[at];
            if before_closing.contains(literal.index()) && at > 0 {
                let closers = graph.rivals(literal.id(), pass.weak()).filter(|&rival| closes(rival));
                closers.for_each(|closer| self.close_cycle(at, Literal::off(closer), pass));
            }
            // Writing each node and keeping only the new is faster than a branch that is seldom foreseen.
            let mut reach = |next: Literal, linked: bool| {
                let open = &mut self.open[next.index()];
                self.queue[end] = Reached { literal: next, parent: at as u16, length: length + 1 };
                end += usize::from(*open & linked);
                *open &= !linked;
            };
            let id = literal.id();
            if literal.is_on() {
                for &group in graph.groups(id, pass.weak()) {
                    graph.members(group).for_each(|rival| reach(Literal::off(rival), rival != id));
                }
            } else {
                for &group in graph.groups(id, pass.strong()) {
                    reach(Literal::on(graph.other(group, id)), graph.size(group) == 2);
                }
            }
            if !refuted && !self.open[(!start).index()] {
                refuted = true;
                let shape = if start.is_on() { Shape::FromOn } else { Shape::FromOff };
                self.record(at, &[!start], pass, shape, graph.concluding(!start, Technique::Chain, Score::ZERO));
            }
            at += 1;
        }
    }

    /// The nodes from one in the queue back to the start.
    fn ancestry(&self, at: usize) -> impl Iterator<Item = Literal> + Clone {
        let parent = |&at: &usize| (at > 0).then(|| self.queue[at].parent.into());
        std::iter::successors(Some(at), parent).map(|at| self.queue[at].literal)
    }

    fn close_cycle(&mut self, at: usize, last: Literal, pass: Pass) {
        if self.ancestry(at).any(|node| node == last) {
            return;
        }
        let (mut own, mut seen_by) = (CellSet::EMPTY, [[CellSet::EMPTY; 2]; 9]);
        for node in self.ancestry(at).chain([last]) {
            let candidate = self.graph.candidate(node.id());
            own |= candidate.cell;
            seen_by[candidate.digit.index()][usize::from(node.is_on())] |= self.graph.board.peers(candidate.cell);
        }
        let remove = Candidates::by_digit(|digit| {
            let [off, on] = seen_by[digit.index()];
            (self.graph.board.places(digit) & off & on) - own
        });
        if !remove.is_empty() {
            let step = Step::removing(Technique::Cycle, remove, Proof::Omitted);
            self.record(at, &[last, self.queue[0].literal], pass, Shape::Cycle, step);
        }
    }

    fn record(&mut self, at: usize, ending: &[Literal], pass: Pass, shape: Shape, step: Step) {
        let mut nodes: Vec<Literal> = self.ancestry(at).collect();
        let complexity = nodes.len() + 1;
        nodes.reverse();
        nodes.extend(ending);
        let rank = Rank::of(complexity, pass, nodes[0].id(), shape);
        self.found.push(Path { rank, nodes, step: Step { score: Score::rounded(rank.rating), ..step } });
    }
}
