//! What an alternating chain shows.

use crate::logic::{Alternating, Board, Bond, Candidates, CellSet, Claim, Proof, Step, Strong, Technique};

/// The step that a chain gives, with every removal that it allows, if it changes anything.
pub fn conclude(board: &Board, technique: Technique, links: &[Strong]) -> Option<Step> {
    let (first, last) = (links.first()?, links.last()?);
    let (start, end) = (first.ends[0], last.ends[1]);
    let is_loop = excludes(board, start, end);
    let proof = || Proof::Alternating(Alternating { links: links.to_vec(), is_loop });
    if let Some(cell) = start.cells.only().filter(|_| start == end) {
        return Some(Step::placing(technique, cell, start.digit, proof()));
    }
    let mut remove = Candidates::none();
    rule_out(board, [start, end], &mut remove);
    if is_loop {
        links.windows(2).for_each(|pair| rule_out(board, [pair[0].ends[1], pair[1].ends[0]], &mut remove));
        for claim in links.iter().flat_map(|link| other_claims(board, link)) {
            rule_out(board, [claim; 2], &mut remove);
        }
    }
    match technique {
        Technique::RemotePair => {
            let every_other = |from| links.iter().skip(from).step_by(2).map(|link| link.ends[0].cells).collect();
            let [even, odd] = [0, 1].map(|from| board.any_peers(every_other(from)));
            remove |= board.candidates().within(even & odd, board.digits_in(start.cells));
        }
        Technique::AlsXz | Technique::AlsXyWing => {
            for one in other_claims(board, first) {
                let alike = other_claims(board, last).filter(|other| other.digit == one.digit);
                alike.for_each(|other| rule_out(board, [one, other], &mut remove));
            }
        }
        _ => {}
    }
    (!remove.is_empty()).then(|| Step::removing(technique, remove, proof()))
}

/// Whether two claims cannot both be true.
fn excludes(board: &Board, one: Claim, other: Claim) -> bool {
    match one.digit == other.digit {
        true => other.cells.is_within(board.common_peers(one.cells)),
        false => !(one.cells | other.cells).has_several(),
    }
}

/// Adds the candidates that each of two claims rules out.
pub fn rule_out(board: &Board, [one, other]: [Claim; 2], remove: &mut Candidates) {
    let seen = |claim: Claim| board.common_peers(claim.cells) & board.places(claim.digit);
    if let Some(cell) = (one.cells | other.cells).only() {
        (board.marks(cell) - one.digit - other.digit).iter().for_each(|digit| remove.add(cell.into(), digit));
    }
    if one.digit == other.digit {
        return remove.add(seen(one) & seen(other), one.digit);
    }
    for (filling, seeing) in [(one, other), (other, one)] {
        remove.add(filling.cells.only().map_or(CellSet::EMPTY, CellSet::from) & seen(seeing), seeing.digit);
    }
}

/// The claims of a link's almost locked set, if it has one, that are not its ends.
fn other_claims(board: &Board, link: &Strong) -> impl Iterator<Item = Claim> {
    let set = if let Bond::Set(set) = link.bond { Some(set) } else { None };
    set.into_iter().flat_map(move |set| {
        let digits = set.digits - link.ends[0].digit - link.ends[1].digit;
        digits.iter().map(move |digit| Claim { digit, cells: board.places(digit) & set.cells })
    })
}
