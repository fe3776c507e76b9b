//! The techniques' names, and what each can score.

use super::{ParseScaleError, Score};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

macro_rules! techniques {
    ($($variant:ident $name:literal $lowest:literal..=$highest:literal $doc:literal,)*) => {
        /// A way of reasoning that places a digit or removes candidates.
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $doc] $variant,)*
        }

        impl Technique {
            /// Every technique, the easiest first.
            pub(crate) const ALL: &[Technique] = &[$(Technique::$variant,)*];

            /// The name that the tools print and read, such as `xy-wing`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Technique::$variant => $name,)*
                }
            }

            /// Bounds on what a step of this technique scores. For chains the upper one is that of the longest
            /// proof that fits on a board, and far above what is met in practice.
            pub(crate) const fn scores(self) -> RangeInclusive<Score> {
                match self {
                    $(Technique::$variant => Score::from_tenths($lowest)..=Score::from_tenths($highest),)*
                }
            }
        }
    };
}

techniques! {
    LastCell           "last-cell"            10..=10  "A unit has one empty cell.",
    HiddenSingle       "hidden-single"        12..=15  "A digit has one place in a unit.",
    DirectPointing     "direct-pointing"      17..=17  "Pointing that exposes a hidden single.",
    DirectClaiming     "direct-claiming"      19..=19  "Claiming that exposes a hidden single.",
    DirectHiddenPair   "direct-hidden-pair"   20..=20  "A hidden pair that exposes a hidden single.",
    NakedSingle        "naked-single"         23..=23  "A cell has one candidate.",
    DirectHiddenTriple "direct-hidden-triple" 25..=25  "A hidden triple that exposes a hidden single.",
    Pointing           "pointing"             26..=26  "A digit's places in a box lie on one line.",
    Claiming           "claiming"             28..=28  "A digit's places in a line lie in one box.",
    NakedPair          "naked-pair"           30..=30  "Two cells of a unit hold only two digits.",
    XWing              "x-wing"               32..=32  "A digit's places in two lines lie on two crossing lines.",
    HiddenPair         "hidden-pair"          34..=34  "Two digits have only two places in a unit.",
    NakedTriple        "naked-triple"         36..=36  "Three cells of a unit hold only three digits.",
    Swordfish          "swordfish"            38..=38  "An X-wing on three lines.",
    HiddenTriple       "hidden-triple"        40..=40  "Three digits have only three places in a unit.",
    XyWing             "xy-wing"              42..=42  "A cell with two candidates forces a digit into one of two peers.",
    XyzWing            "xyz-wing"             44..=44  "An XY-wing whose pivot may hold that digit too.",
    UniqueRectangle    "unique-rectangle"     45..=48  "Four cells must not be left with the same two digits.",
    UniqueLoop         "unique-loop"          46..=53  "A unique rectangle with six cells or more.",
    NakedQuad          "naked-quad"           50..=50  "Four cells of a unit hold only four digits.",
    Jellyfish          "jellyfish"            52..=52  "An X-wing on four lines.",
    HiddenQuad         "hidden-quad"          54..=54  "Four digits have only four places in a unit.",
    Bug                "bug"                  56..=62  "The empty cells must not all be left with two candidates.",
    AlignedPair        "aligned-pair"         62..=62  "No way to fill two cells uses a certain candidate.",
    Cycle              "cycle"                65..=86  "A closed ring of implications.",
    Chain              "chain"                66..=86  "A line of implications from an assumption to its opposite.",
    AlignedTriple      "aligned-triple"       75..=75  "No way to fill three cells uses a certain candidate.",
    Nishio             "nishio"               75..=86  "An assumption fails when one digit is followed alone.",
    MultipleChains     "multiple-chains"      80..=102 "Every option of a cell or unit leads to one conclusion.",
    DynamicChains      "dynamic-chains"       85..=112 "Chains whose links build on what earlier links removed.",
    NestedChains       "nested-chains"        95..=200 "Dynamic chains whose links may be chains themselves.",
}

impl Technique {
    /// The lowest score, which for most techniques is the only one.
    pub(super) const fn base(self) -> Score {
        *self.scores().start()
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = ParseScaleError;

    fn from_str(text: &str) -> Result<Technique, ParseScaleError> {
        let all = Technique::ALL.iter().copied();
        all.clone().find(|technique| technique.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
            let names: Vec<&str> = all.map(Technique::name).collect();
            ParseScaleError::expected(format!("a technique ({})", names.join(", ")), text)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_is_read_back_from_its_name() {
        assert!(Technique::ALL.iter().all(|technique| technique.to_string().parse() == Ok(*technique)));
        assert_eq!("X-Wing".parse(), Ok(Technique::XWing));
    }

    #[test]
    fn an_unknown_technique_is_refused_with_all_the_names() {
        assert_eq!(
            "guess".parse::<Technique>().unwrap_err().to_string(),
            "expected a technique (last-cell, hidden-single, direct-pointing, direct-claiming, direct-hidden-pair, \
             naked-single, direct-hidden-triple, pointing, claiming, naked-pair, x-wing, hidden-pair, naked-triple, \
             swordfish, hidden-triple, xy-wing, xyz-wing, unique-rectangle, unique-loop, naked-quad, jellyfish, \
             hidden-quad, bug, aligned-pair, cycle, chain, aligned-triple, nishio, multiple-chains, dynamic-chains, \
             nested-chains), found \"guess\""
        );
    }

    #[test]
    fn techniques_are_listed_by_their_lowest_score() {
        assert!(Technique::ALL.is_sorted_by_key(|technique| technique.base()));
    }
}
