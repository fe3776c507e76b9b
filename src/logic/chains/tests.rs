//! The screens and surveys against searching from every start.

use super::graph::{Graph, Literal};
use super::inner::Harvest;
use super::tracker::Tracker;
use super::{Board, Candidates, CellSet, Chains, Tier, forcing, simple, survey};
use crate::Marks;
use crate::logic::geometry::Geometry;
use crate::logic::tests::{check, classic_board, nested, path, positions, solution};
use crate::logic::{Step, Technique};

fn every_start(graph: &Graph) -> Vec<(Literal, bool)> {
    (0..graph.len()).flat_map(|id| [(Literal::on(id), true), (Literal::off(id), false)]).collect()
}

/// What a search hands to an outer chain, with every candidate that is not on the board counted as off.
fn harvested(graph: &Graph, search: impl FnOnce(&mut Harvest)) -> Vec<Step> {
    let mut harvest = Harvest::new(graph.board, Candidates::by_digit(|_| CellSet::everywhere()), true);
    search(&mut harvest);
    harvest.steps.into_iter().map(|inner| *inner.step.unwrap()).collect()
}

fn unscreened(graph: &Graph, tier: Tier) -> Vec<Step> {
    harvested(graph, |harvest| match tier {
        Tier::Simple => simple::all_from(graph, &every_start(graph), harvest),
        _ => forcing::all_from(graph, tier, &forcing::sources(graph, tier), harvest),
    })
}

#[test]
fn the_screens_find_the_step_that_searching_from_every_start_finds() {
    for marks in positions(65, 12) {
        let board = classic_board(&marks);
        let graph = Graph::new(&board);
        let mut chains = Chains::new(&graph, &solution(marks.puzzle().classic().unwrap()));
        for tier in [Tier::Simple, Tier::Nishio, Tier::Multiple, Tier::Dynamic(0)] {
            let step = chains.easiest(tier, true).map(|step| step.widen());
            assert_eq!(step.as_ref(), unscreened(&graph, tier).first(), "{tier:?} on {marks:?}");
            if step.is_some() {
                break;
            }
        }
    }
}

#[test]
fn the_surveys_find_all_the_inner_chains_on_marks_that_an_assumption_has_thinned_out() {
    let mut found = [0; 2];
    for marks in positions(88, 30) {
        let outer = classic_board(&marks);
        let outer_graph = Graph::new(&outer);
        let mut tracker = Tracker::new(&outer_graph, Tier::Dynamic(1), false);
        for (assumption, _) in every_start(&outer_graph).into_iter().step_by(13) {
            let outcome = tracker.follow(assumption);
            if outcome.clash.is_some() {
                continue;
            }
            let board = Board::new(Geometry::classic(), *outer.candidates() - outer_graph.off(outcome.holds));
            let graph = Graph::new(&board);
            let simple = harvested(&graph, |harvest| simple::all(&graph, harvest));
            assert_eq!(simple, unscreened(&graph, Tier::Simple));
            assert_eq!(simple.is_empty(), survey::simple_starts(&graph).is_empty());
            found[0] += simple.len();
            if simple.is_empty() {
                let multiple = harvested(&graph, |harvest| forcing::all(&graph, Tier::Multiple, harvest));
                assert_eq!(multiple, unscreened(&graph, Tier::Multiple));
                found[1] += multiple.len();
            }
        }
    }
    assert!(found.iter().all(|&steps| steps > 50), "{found:?}");
}

/// Marks on which no chain below the nested ones has a step.
fn deadlock() -> Marks {
    let mut steps = nested().flat_map(|(puzzle, _)| path(puzzle.candidates()));
    steps.find(|(_, step)| step.technique == Technique::NestedChains).unwrap().0
}

#[test]
fn a_trail_that_goes_on_from_the_level_below_ends_as_one_followed_afresh() {
    let board = classic_board(&deadlock());
    let graph = Graph::new(&board);
    for depths in [0..=3, 4..=5] {
        let mut resumed = Tracker::new(&graph, Tier::Dynamic(*depths.start()), false);
        for depth in depths {
            let mut fresh = Tracker::new(&graph, Tier::Dynamic(depth), false);
            resumed.tier = Tier::Dynamic(depth);
            for (assumption, _) in every_start(&graph).into_iter().step_by(if depth < 4 { 3 } else { 101 }) {
                assert!(resumed.follow(assumption).holds == fresh.follow(assumption).holds, "depth {depth}");
            }
        }
    }
}

#[test]
fn chains_nested_with_each_kind_of_inner_chain_are_proved() {
    let marks = deadlock();
    let board = classic_board(&marks);
    let graph = Graph::new(&board);
    for depth in 2..=4 {
        let step = Chains::new(&graph, &solution(marks.puzzle().classic().unwrap()))
            .easiest(Tier::Dynamic(depth), true)
            .map(|step| step.widen());
        step.iter().for_each(|step| check(&marks, step));
        assert!(step.is_some() || depth == 2);
    }
}
