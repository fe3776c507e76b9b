//! The rules that a request asks for, before any clue is laid.

use super::Request;
use crate::bits::ones;
use crate::grid::clues::Boxes;
use crate::grid::{BadRules, Clue, Laid, Rules, SIDES, Variant, usual_boxes};

/// The variants of the first release, whose seeds have a byte for each.
const FIRST_VARIANTS: [&str; 4] = ["diagonal", "windoku", "jigsaw", "killer"];

impl Request {
    pub(super) fn variants(&self) -> impl Iterator<Item = Variant> + use<> {
        ones(self.variants).map(|place| Variant::ALL[place])
    }

    /// The variants whose clues are made at this time.
    pub(super) fn laid(&self, when: Laid) -> impl Iterator<Item = Variant> + use<> {
        self.variants().filter(move |variant| variant.laid() == when)
    }

    /// Whether clues are laid over each solution.
    pub(super) fn lays_clues(&self) -> bool {
        self.laid(Laid::OverDigits).next().is_some()
    }

    /// Whether it asks for a variant that the first release lacked.
    pub(super) fn has_later_variant(&self) -> bool {
        self.variants().any(|variant| !FIRST_VARIANTS.contains(&variant.name()))
    }

    pub(super) fn side(&self) -> usize {
        self.size.or(self.boxes.map(|(rows, columns)| rows.saturating_mul(columns))).unwrap_or(9)
    }

    /// The boxes, if they are not the usual ones.
    fn other_boxes(&self) -> Option<(usize, usize)> {
        self.boxes.filter(|&boxes| Some(boxes) != usual_boxes(self.side().min(*SIDES.end())))
    }

    fn is_plain(&self) -> bool {
        self.variants == 0 && self.other_boxes().is_none()
    }

    pub(super) fn is_classic(&self) -> bool {
        self.is_plain() && self.side() == 9
    }

    /// The clues that are the same in every puzzle.
    pub(super) fn stated(&self) -> impl Iterator<Item = Clue> {
        let boxes = self.boxes.map(|(rows, columns)| Clue::from(Boxes { rows, columns }));
        boxes.into_iter().chain(self.variants().filter_map(Variant::clues).flatten())
    }

    /// The rules that a solution is sought under. Random regions are in their simplest form here.
    pub(super) fn frame(&self) -> Result<Rules, BadRules> {
        let side = self.side();
        if !SIDES.contains(&side) {
            return Err(BadRules::side(side));
        } else if self.is_plain() {
            return Rules::plain(side).cloned();
        } else if let (Some(_), Some(variant)) = (self.boxes, self.laid(Laid::BeforeDigits).next()) {
            return Err(BadRules(format!("a {variant} has regions, and no boxes")));
        }
        Rules::new(side, self.stated().chain(self.variants().filter_map(|variant| variant.shape(side, None))).collect())
    }

    /// A number that differs from one kind of rules to another, and is 0 for the classic ones. It is part of what a seed
    /// stands for.
    pub(super) fn rules_fingerprint(&self) -> u64 {
        let [side, rows] = [self.side() ^ 9, self.other_boxes().map_or(0, |boxes| boxes.0)].map(|number| number as u64);
        let number = |variant: Variant| match FIRST_VARIANTS.iter().position(|&name| name == variant.name()) {
            Some(place) => 1 << (16 + 8 * place),
            None => u64::from(name_number(variant.name())) << 32,
        };
        // This spreads it over all the bytes, so that it cannot cancel out a change in the rest of the request.
        self.variants().map(number).fold(side | rows << 8, |a, b| a ^ b).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

/// A number for a name. Names are promised for ever, but their places among the others are not.
pub(super) fn name_number(name: &str) -> u32 {
    name.bytes().fold(0, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}
