//! The techniques' names, and what each can score.

use super::{ParseScaleError, Score};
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
            /// Every technique: those of Explainer's ladder, then the others, and of each the easiest first.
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
    CageSum            "cage-sum"             11..=11  "A cage has one empty cell.",
    ClueSingle         "clue-single"          11..=11  "Only one digit fits the last empty cell of a clue, such as an arrow.",
    CageCombination    "cage-combination"     13..=24  "No way to make a cage's sum uses a certain candidate.",
    ClueCombination    "clue-combination"     13..=24  "No way to keep to a clue uses a certain candidate.",
    InniesOuties       "innies-outies"        14..=39  "The sum of some units, less their cages, is that of a few cells.",
    CagePointing       "cage-pointing"        27..=27  "Every way to make a cage's sum uses a certain digit.",
    CluePointing       "clue-pointing"        27..=27  "Every way to keep to a clue uses a certain digit.",
    CommonPeers        "common-peers"         29..=29  "A cell sees all of a digit's places in a unit.",
    Skyscraper         "skyscraper"           40..=40  "Two parallel lines have two places for a digit, one of each in line.",
    RemotePair         "remote-pair"          41..=41  "A chain of cells that hold the same two digits.",
    TwoStringKite      "two-string-kite"      41..=41  "A row and a column have two places for a digit, one of each in a box.",
    TurbotFish         "turbot-fish"          42..=42  "Any two units have two places for a digit, one of each in sight.",
    EmptyRectangle     "empty-rectangle"      42..=42  "A turbot fish through a box whose places lie on a row and a column.",
    FinnedXWing        "finned-x-wing"        43..=43  "An X-wing but for a few more places, sashimi or not.",
    WWing              "w-wing"               44..=44  "Two cells with the same two digits cannot both take one of them.",
    HiddenRectangle    "hidden-rectangle"     47..=47  "A unique rectangle that a digit's few places give away.",
    SimpleColouring    "simple-colouring"     49..=49  "A digit's linked places fall into two sets, of which one is true.",
    FinnedSwordfish    "finned-swordfish"     51..=51  "A finned X-wing on three lines.",
    FinnedJellyfish    "finned-jellyfish"     55..=55  "A finned X-wing on four lines.",
    SueDeCoq           "sue-de-coq"           60..=60  "Cells of a box and a line hold only as many digits as they are.",
    XChain             "x-chain"              66..=68  "An alternating chain of one digit.",
    XyChain            "xy-chain"             66..=68  "An alternating chain of cells with two candidates.",
    AlsXz              "als-xz"               69..=73  "Two almost locked sets share a digit that only one can hold.",
    Aic                "aic"                  70..=75  "Any alternating chain or loop, through groups and sets too.",
    AlsXyWing          "als-xy-wing"          74..=74  "An XY-wing of almost locked sets.",
    Trial              "trial"                76..=94  "Simple steps lead from a candidate to a contradiction.",
    NestedTrial        "nested-trial"         95..=95  "A trial whose steps may be trials themselves.",
}

impl Technique {
    /// The lowest score, which for most techniques is the only one.
    pub(super) const fn base(self) -> Score {
        *self.scores().start()
    }

    /// Whether it is a direct technique whose steps are made anyway, by others that score no more than this.
    pub(super) fn comes_about_by(self, ceiling: Score) -> bool {
        match self {
            Technique::DirectPointing => Technique::Pointing.base() <= ceiling,
            Technique::DirectClaiming => Technique::Claiming.base() <= ceiling,
            Technique::DirectHiddenPair => Technique::HiddenPair.base() <= ceiling,
            Technique::DirectHiddenTriple => Technique::HiddenTriple.base() <= ceiling,
            _ => false,
        }
    }

    /// Whether it is of the turbot family: two strong links of one digit.
    pub(super) const fn is_turbot(self) -> bool {
        matches!(
            self,
            Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish | Technique::EmptyRectangle
        )
    }

    /// Whether it is one of the techniques from 4.0 up that look at the places of one digit alone.
    pub(super) const fn has_one_digit(self) -> bool {
        use Technique::{FinnedJellyfish, FinnedSwordfish, FinnedXWing, Jellyfish, SimpleColouring, XChain};
        self.is_turbot()
            || matches!(self, FinnedXWing | FinnedSwordfish | FinnedJellyfish | Jellyfish | SimpleColouring | XChain)
    }

    /// Whether it is one of the forcing chains that are the modern ladder's last resort for classic puzzles.
    pub(super) const fn is_forcing(self) -> bool {
        matches!(
            self,
            Technique::Nishio | Technique::MultipleChains | Technique::DynamicChains | Technique::NestedChains
        )
    }
}

prints!(Display for Technique, |technique| technique.name());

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
        let message = "guess".parse::<Technique>().unwrap_err().to_string();
        assert!(message.starts_with("expected a technique (last-cell, hidden-single, direct-pointing, "));
        assert!(message.ends_with("), found \"guess\"") && message.split(", ").count() == Technique::ALL.len() + 1);
    }

    #[test]
    fn techniques_are_listed_by_their_lowest_score() {
        assert!(Technique::ALL.is_sorted_by_key(|technique| (technique.ladder() as u8, technique.base())));
    }
}
