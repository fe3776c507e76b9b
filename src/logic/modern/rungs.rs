//! The modern ladder: each technique with its scores and its scan.

use crate::grid::Rules;
use crate::logic::alternating::shapes::{self, LARGE_SETS, SMALL_SETS, THROUGH_SETS};
use crate::logic::patterns::{
    bug, clue, colouring, common_peers, finned_fish, fish, hidden_rectangle, hidden_set, innies, intersection,
    naked_set, rectangle, single, sue_de_coq, unique_loop, wing,
};
use crate::logic::{Scan, Score, Technique};
use Technique::*;
use std::ops::RangeInclusive;

pub struct Rung {
    /// The easiest technique that the scan gives.
    pub technique: Technique,
    /// The lowest and the highest score of its steps.
    pub lowest: Score,
    pub highest: Score,
    /// It gives the easier steps first.
    pub scan: Scan,
}

const fn rung(technique: Technique, lowest: u8, highest: u8, scan: Scan) -> Rung {
    Rung { technique, lowest: Score::from_tenths(lowest), highest: Score::from_tenths(highest), scan }
}

/// In the order of their lowest scores. Seeds depend on this table: see [`Edition`].
pub const RUNGS: &[Rung] = &[
    rung(LastCell, 10, 10, single::last_cell),
    rung(CageSum, 11, 11, clue::last_cell::<true>),
    rung(ClueSingle, 11, 11, clue::last_cell::<false>),
    rung(HiddenSingle, 12, 12, single::hidden::<_, false>),
    rung(CageCombination, 13, 13, clue::combinations::<true, false>),
    rung(ClueCombination, 13, 13, clue::combinations::<false, false>),
    rung(InniesOuties, 14, 14, innies::find::<1, 14>),
    rung(HiddenSingle, 15, 15, single::hidden::<_, true>),
    rung(DirectPointing, 17, 17, intersection::direct::<_, false>),
    rung(DirectClaiming, 19, 19, intersection::direct::<_, true>),
    rung(DirectHiddenPair, 20, 20, hidden_set::direct::<_, 2>),
    rung(InniesOuties, 22, 22, innies::find::<1, 22>),
    rung(NakedSingle, 23, 23, single::naked),
    rung(CageCombination, 24, 24, clue::combinations::<true, true>),
    rung(ClueCombination, 24, 24, clue::combinations::<false, true>),
    rung(DirectHiddenTriple, 25, 25, hidden_set::direct::<_, 3>),
    rung(Pointing, 26, 26, intersection::find::<_, false>),
    rung(CagePointing, 27, 27, clue::pointing::<true>),
    rung(CluePointing, 27, 27, clue::pointing::<false>),
    rung(Claiming, 28, 28, intersection::find::<_, true>),
    rung(CommonPeers, 29, 29, common_peers::find),
    rung(NakedPair, 30, 30, naked_set::of_size::<_, 2>),
    rung(InniesOuties, 31, 31, innies::find::<2, 31>),
    rung(XWing, 32, 32, fish::of_size::<_, 2>),
    rung(HiddenPair, 34, 34, hidden_set::of_size::<_, 2>),
    rung(InniesOuties, 35, 35, innies::find::<3, 35>),
    rung(NakedTriple, 36, 36, naked_set::of_size::<_, 3>),
    rung(Swordfish, 38, 38, fish::of_size::<_, 3>),
    rung(InniesOuties, 39, 39, innies::find::<4, 39>),
    rung(HiddenTriple, 40, 40, hidden_set::of_size::<_, 3>),
    rung(Skyscraper, 40, 40, shapes::skyscraper),
    rung(RemotePair, 41, 41, shapes::remote_pair),
    rung(TwoStringKite, 41, 41, shapes::two_string_kite),
    rung(XyWing, 42, 42, wing::with_pivot_of::<_, 2>),
    rung(TurbotFish, 42, 42, shapes::turbot_fish),
    rung(EmptyRectangle, 42, 42, shapes::empty_rectangle),
    rung(FinnedXWing, 43, 43, finned_fish::of_size::<2>),
    rung(XyzWing, 44, 44, wing::with_pivot_of::<_, 3>),
    rung(WWing, 44, 44, shapes::w_wing),
    rung(UniqueRectangle, 45, 53, unique_loop::every),
    rung(UniqueRectangle, 45, 48, rectangle::find),
    rung(HiddenRectangle, 47, 47, hidden_rectangle::find),
    rung(SimpleColouring, 49, 49, colouring::simple),
    rung(NakedQuad, 50, 50, naked_set::of_size::<_, 4>),
    rung(FinnedSwordfish, 51, 51, finned_fish::of_size::<3>),
    rung(Jellyfish, 52, 52, fish::of_size::<_, 4>),
    rung(HiddenQuad, 54, 54, hidden_set::of_size::<_, 4>),
    rung(FinnedJellyfish, 55, 55, finned_fish::of_size::<4>),
    rung(Bug, 56, 62, bug::find),
    rung(SueDeCoq, 60, 60, sue_de_coq::find),
    rung(XChain, 66, 68, shapes::x_chain),
    rung(XyChain, 66, 68, shapes::xy_chain),
    rung(AlsXz, 69, 69, shapes::als_xz::<SMALL_SETS>),
    rung(Aic, 70, 72, shapes::aic),
    rung(AlsXz, 73, 73, shapes::als_xz::<LARGE_SETS>),
    rung(AlsXyWing, 74, 74, shapes::als_xy_wing),
    rung(Aic, THROUGH_SETS, THROUGH_SETS, shapes::aic_through_sets),
];

/// How many rungs score under 4.0. A step of theirs that is put off stays available, or turns into an easier one.
pub const ORDER_FREE: usize = 29;

/// Which rungs a rating may use.
#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    Latest,
    /// Without the rectangles that Explainer lacks, and one step at a time. The generator digs by this, so that a seed
    /// keeps its puzzle unless that very puzzle no longer has the rating that was asked for.
    ForSeeds,
}

impl Edition {
    /// The places of its rungs, from this one on.
    pub(super) fn rungs_from(self, first: usize) -> impl Iterator<Item = usize> {
        let is_further = |rung: &Rung| rung.technique == UniqueRectangle && rung.highest.tenths() == 48;
        (first..RUNGS.len()).filter(move |&place| self == Edition::Latest || !is_further(&RUNGS[place]))
    }
}

impl Rung {
    /// Whether it can have a step under these rules that no lower rung has.
    pub fn serves(&self, rules: &Rules) -> bool {
        match self.technique {
            CageSum | CageCombination | CagePointing | InniesOuties => !rules.distinct_sums().is_empty(),
            // Each cage with a sum is two constraints.
            ClueSingle | ClueCombination | CluePointing => {
                rules.constraints().len() > rules.houses().len() + 2 * rules.distinct_sums().len()
            }
            CommonPeers => !rules.is_plain(),
            DirectClaiming => !rules.is_classic(),
            _ => true,
        }
    }

    pub fn scores(&self) -> RangeInclusive<Score> {
        self.lowest..=self.highest
    }

    /// Whether some of its steps are of this technique.
    pub fn gives(&self, technique: Technique) -> bool {
        self.technique == technique || (self.technique, technique) == (UniqueRectangle, UniqueLoop)
    }
}
