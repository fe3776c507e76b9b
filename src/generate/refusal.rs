//! Requests that no puzzle can meet.

use super::request::{Grids, Request};
use crate::grid::{Laid, Rules, list};
use crate::logic::{Ladder, Score, Technique};
use std::ops::RangeInclusive;

/// Each last cell uses up a unit, and only 21 of the 27 are independent: a chute's three boxes are its three lines.
const MOST_LAST_CELLS: usize = 21;

/// The highest rating of any known puzzle.
const HARDEST: Score = Score::from_tenths(119);

/// A test rates every 4x4 puzzle, disguises aside.
const HARDEST_4X4: Score = Score::from_tenths(12);

/// Why no puzzle under rules like these can meet the request, if that can be told at once.
pub(super) fn reason(request: &Request, rules: &Rules) -> Option<String> {
    if request.grids == Some(Grids::Base) && request.variants().any(|variant| variant.laid() != Laid::OverDigits) {
        return Some(format!("the base grid does not fit a {} puzzle", list(request.variants(), "and")));
    }
    let fault = request.blanks.and_then(|blanks| fault_in_blanks(request, rules, blanks));
    fault.or_else(|| fault_in_level(request, rules)).or_else(|| fault_in_scores(request, rules, request.scores()?))
}

fn fault_in_level(request: &Request, rules: &Rules) -> Option<String> {
    let (level, is_modern) = (request.level?, request.ladder().under(rules) == Ladder::Modern);
    // Other clues make even a 4x4 harder, and so do diagonals in a jigsaw.
    let is_simple = rules.has_only_boxes() || (request.variants().count() == 1 && rules.has_only_houses());
    if rules.side() == 4 && is_simple && level.get() > 2 {
        let such = if request.variants == 0 { "" } else { "such " };
        return Some(format!("{such}4x4 puzzles have levels 1 to 2, and none has level {level}"));
    }
    let is_too_hard = is_modern && *request.scores()?.start() > level.ceiling();
    is_too_hard.then(|| format!("no step of a puzzle of level {level} scores above {}", level.ceiling()))
}

/// The fewest givens that can leave one solution, or a number that is known not to be more.
fn fewest_givens(rules: &Rules) -> usize {
    match rules.side() {
        _ if rules.tells_digits_apart() => 0,
        // McGuire, Tugemann and Civario, 2012.
        9 if rules.is_classic() => 17,
        4 if rules.is_plain() => 4,
        // Two digits that no given has could be swapped.
        side => side - 1,
    }
}

fn fault_in_blanks(request: &Request, rules: &Rules, blanks: usize) -> Option<String> {
    let (symmetry, group, area, fewest) =
        (request.pattern(), request.pattern().group_size(), rules.area(), fewest_givens(rules));
    let lone = symmetry.orbits(rules).iter().filter(|orbit| orbit.len() == 1).count();
    Some(if request.minimal {
        "a puzzle can be minimal or have a set number of blanks, not both".to_owned()
    } else if blanks > area && fewest == 0 {
        format!("a puzzle has {area} cells, so it cannot have {blanks} blanks")
    } else if blanks > area - fewest {
        let (at_least, most) = (if rules.is_classic() { "" } else { "at least " }, area - fewest);
        format!(
            "a puzzle needs {at_least}{fewest} clues to have one solution, so it has at most {most} blanks, not {blanks}"
        )
    } else if blanks % group > lone {
        let (fewer, more) = (blanks / group * group + lone, blanks.next_multiple_of(group));
        let centre = if lone > 0 { ", plus the centre" } else { "" };
        format!(
            "with {symmetry} blanks come in groups of {group}{centre}, so there can be {fewer} or {more} but not {blanks}"
        )
    } else {
        return None;
    })
}

fn fault_in_scores(request: &Request, rules: &Rules, scores: RangeInclusive<Score>) -> Option<String> {
    let (lowest, highest, ladder) = (*scores.start(), *scores.end(), request.ladder());
    let techniques = ladder.techniques(rules);
    let is_met = |technique: Technique| {
        let mut scores = (lowest.tenths()..=highest.tenths()).map(Score::from_tenths);
        scores.any(|score| technique.scores().contains(&score) && ladder.can_score(rules, technique, score))
    };
    let is_deep = request.minimal || request.blanks > Some(MOST_LAST_CELLS);
    let last_cell = *Technique::LastCell.scores().end();
    Some(match (request.technique, request.difficulty, request.blanks) {
        (Some(Technique::DirectClaiming), ..) if rules.is_classic() => {
            "direct-claiming is never the hardest step: where it works, so does an easier one".to_owned()
        }
        (Some(technique), ..) if !techniques.contains(&technique) => {
            let these = if rules.is_classic() { "the classic" } else { "these" };
            format!("{technique} is not on the modern ladder for {these} rules")
        }
        _ if rules.is_plain() && rules.side() == 4 && lowest > HARDEST_4X4 => {
            format!("every 4x4 puzzle is easy: none rates above {HARDEST_4X4}")
        }
        _ if lowest > HARDEST => format!("no puzzle is known that rates above {HARDEST}"),
        (Some(technique), Some(difficulty), _) if !is_met(technique) => {
            format!("no puzzle whose hardest technique is {technique} rates {difficulty}")
        }
        (None, Some(difficulty), _) if !techniques.iter().copied().any(is_met) => {
            let gap =
                if rules.is_classic() { "the scale has a gap there" } else { "no technique for these rules does" };
            format!("no puzzle rates {difficulty}: {gap}")
        }
        (.., Some(0)) => "a full grid needs no step, so it has no difficulty or technique".to_owned(),
        (.., Some(blanks @ 1..=3)) if lowest > last_cell => {
            format!("with {blanks} of its cells blank, every puzzle rates {last_cell}")
        }
        _ if rules.is_classic() && request.allows_only_last_cells() && is_deep => {
            format!("a puzzle that rates {last_cell} has at most {MOST_LAST_CELLS} blanks, and is never minimal")
        }
        _ => return None,
    })
}
