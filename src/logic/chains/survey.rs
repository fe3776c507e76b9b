//! Tells where chains may start on marks that an assumption has thinned out. These may have no solution, so unlike a
//! [`Screen`](super::screen::Screen) a survey cannot lean on one.

use super::graph::{Graph, Group, Id, Literal, Via};
use super::wave::{Lanes, Wave};

/// Takes static links until the lanes without a contradiction have none left.
fn settled<'a>(graph: &'a Graph<'a>, assumptions: &[Literal]) -> Wave<'a> {
    let mut wave = Wave::new(graph, Via::Both, assumptions);
    wave.weak_to_linked();
    while wave.strong() & !wave.clashes != Lanes::NONE {
        wave.weak_to_linked();
    }
    wave
}

/// Some assumptions that include the starts of all unforked chains and of all cycles that remove anything, each with
/// whether it may start a cycle.
pub(super) fn simple_starts(graph: &Graph) -> Vec<(Literal, bool)> {
    let all: Vec<Literal> = (0..graph.len()).map(Literal::on).collect();
    let mut waves: Vec<Wave> = all.chunks(Lanes::ROOM).map(|assumptions| settled(graph, assumptions)).collect();
    if waves.iter().all(|wave| wave.clashes == Lanes::NONE) {
        return Vec::new();
    }
    waves.iter_mut().for_each(Wave::weak);
    let in_lanes = |pick: &dyn Fn(&Wave) -> Lanes| -> Vec<Id> {
        waves
            .iter()
            .enumerate()
            .flat_map(|(i, wave)| pick(wave).iter().map(move |lane| i * Lanes::ROOM + lane))
            .collect()
    };
    let refuted = in_lanes(&|wave| wave.clashes);
    // Each on node of a cycle turns on the others, and turns off what the cycle removes, which is refuted.
    let turns_on = |from: Id, to: Id| waves[from / Lanes::ROOM].states[to].on.contains(from % Lanes::ROOM);
    let is_linked = |&id: &Id| graph.partners(id, Via::Both).next().is_some();
    let mut on_cycles =
        in_lanes(&|wave| refuted.iter().fold(Lanes::NONE, |it, &id| it | wave.states[id].off) & !wave.clashes);
    on_cycles.retain(is_linked);
    let returns = |&&id: &&Id| on_cycles.iter().any(|&other| other != id && turns_on(id, other) && turns_on(other, id));

    let mut starts: Vec<(Literal, bool)> =
        on_cycles.iter().filter(returns).map(|&id| (Literal::on(id), true)).collect();
    for id in refuted {
        starts.push((Literal::on(id), is_linked(&id)));
        starts.extend(graph.partners(id, Via::Both).map(|partner| (Literal::off(partner), false)));
    }
    starts.sort_unstable_by_key(|(start, _)| start.index());
    starts.dedup();
    starts
}

/// Those of the groups that have a multiple chain. The board must have no unforked one.
///
/// Read backwards, the branches all start from the opposite of the conclusion, and turn off the whole group.
pub(super) fn with_multiples(graph: &Graph, groups: &[Group]) -> Vec<Group> {
    // A chain that shows a candidate on goes on to show its rivals off, so those assumptions find the same groups.
    let all: Vec<Literal> = (0..graph.len()).map(Literal::on).collect();
    let all_off = |assumptions| {
        let mut wave = settled(graph, assumptions);
        wave.weak();
        wave.all_off()
    };
    let emptied: Vec<_> = all.chunks(Lanes::ROOM).map(all_off).collect();
    groups.iter().copied().filter(|group| emptied.iter().any(|lanes| lanes[group.index()] != Lanes::NONE)).collect()
}
