//! What to point out in the picture of a step: its outline, and the links of a chain as arrows.

use super::outline::Outline;
use crate::grid::{Arrow, Cell, Highlights, Role};
use crate::logic::{Candidate, Candidates, Claim, Geometry, Proof, Step};

pub(super) fn of(geometry: &Geometry, step: &Step, marks: &Candidates) -> Highlights {
    let Outline { mut houses, cells, on, off, .. } = Outline::of(geometry, step);
    match (&step.proof, step.place) {
        (Proof::NakedSingle, Some(placed)) => houses.extend(geometry.houses_of(placed.cell)),
        (Proof::Intersection(pattern), _) => houses.push(pattern.target),
        (Proof::DirectIntersection { house, .. }, _) => houses.push(*house),
        _ => {}
    }
    let placed = step.place.into_iter().collect();
    let mut highlights = Highlights {
        houses: houses.into_iter().map(|house| geometry.name(house)).collect(),
        cells: cells.iter().map(|cell| geometry.cell(cell)).collect(),
        ..Highlights::default()
    };
    for (set, role) in [(off, Role::Off), (on, Role::On), (step.remove, Role::Removed), (placed, Role::Placed)] {
        highlights.marks.extend((set & *marks).iter().map(|mark| ((geometry.cell(mark.cell), mark.digit), role)));
    }
    for (from, to, turns_on) in links(geometry, &step.proof) {
        // Between groups, an arrow joins their nearest cells.
        let cells = |claim: Claim| claim.cells.iter().map(|cell| geometry.cell(cell));
        let distance =
            |(a, b): &(Cell, Cell)| a.row().abs_diff(b.row()).pow(2) + a.column().abs_diff(b.column()).pow(2);
        let nearest = cells(from).flat_map(|a| cells(to).map(move |b| (a, b))).min_by_key(distance);
        let arrow = nearest.map(|(a, b)| Arrow { from: (a, from.digit), to: (b, to.digit), turns_on });
        highlights.arrows.extend(arrow.filter(|arrow| !highlights.arrows.contains(arrow)));
    }
    highlights
}

/// Each link from one claim to another, and whether it makes that one true. Those of inner chains would bury them.
fn links(geometry: &Geometry, proof: &Proof) -> Vec<(Claim, Claim, bool)> {
    let mut links = Vec::new();
    match proof {
        Proof::Colouring(it) => links.extend(it.pairs.iter().map(|&house| {
            let [from, to] = it.colours.map(|colour| Claim { digit: it.digit, cells: colour & geometry.house(house) });
            (from, to, true)
        })),
        Proof::Alternating(chain) => {
            links.extend(chain.links.iter().map(|link| (link.ends[0], link.ends[1], true)));
            links.extend(chain.weak_links().map(|[from, to]| (from, to, false)));
        }
        Proof::Chain(chain) => {
            let claim = |Candidate { cell, digit }| Claim { digit, cells: cell.into() };
            for (branch, node) in chain.branches.iter().flat_map(|branch| branch.iter().map(move |node| (branch, node)))
            {
                links.extend(
                    node.parents.iter().map(|&at| (claim(branch[at].candidate), claim(node.candidate), node.on)),
                );
            }
        }
        _ => {}
    }
    links
}
