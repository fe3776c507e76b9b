//! The clues that rules are made of, as a setter would name them.
//!
//! Each kind turns `into` a [`Clue`], and a match on that reads it back. Each kind is one file here, which
//! implements `Kind`, and one row of the table below.

mod anti_chess;
mod arrow;
mod boxes;
mod cage;
mod clones;
mod diagonal;
mod disjoint_groups;
mod extra_region;
mod jigsaw;
mod kind;
mod kropki;
mod little_killer;
mod palindrome;
mod parity;
mod region_sum;
mod renban;
mod thermo;
mod whisper;
mod windoku;
mod xv;

pub(crate) use boxes::usual_boxes;
pub use kropki::Relation;
pub use little_killer::Direction;

use super::layout::Layout;
use super::lowering::Lowering;
use super::spelling::{Fields, Spelling};
use super::{BadRules, Cell, Notation, Rules, Shape};
use crate::random::Random;
use kind::Kind;
use std::str::FromStr;
use std::sync::LazyLock;

type Reader = fn(&str, &mut Fields) -> Option<Vec<Clue>>;

/// Makes [`Clue`] and [`Variant`] from a table of the kinds, and hands each call on to its kind.
macro_rules! kinds {
    ($($file:ident::$Kind:ident $(=> $Variant:ident $name:literal)?,)*) => {
        $(pub use $file::$Kind;)*

        /// One thing that a puzzle asks, beyond its rows, columns and usual boxes.
        #[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        #[non_exhaustive]
        pub enum Clue {
            $(#[doc = concat!("See [`", stringify!($Kind), "`].")] $Kind($Kind),)*
        }

        /// A kind of puzzle, by the name that `--variant` takes.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[doc = concat!("`", $name, "`: see [`", stringify!($Kind), "`].")] $Variant,)?)*
        }

        $(impl From<$Kind> for Clue {
            fn from(kind: $Kind) -> Clue {
                Clue::$Kind(kind)
            }
        })*

        impl Clue {
            /// Each kind's examples, and what reads the fields after their names.
            const READERS: &[(&[&str], Reader)] = &[$(($Kind::EXAMPLES, |name, fields| {
                Some($Kind::read(name, fields)?.into_iter().map(Clue::$Kind).collect())
            }),)*];

            /// Puts the clues in their one standard form and order.
            pub(super) fn tidy(clues: &mut Vec<Clue>, side: usize) -> Result<(), BadRules> {
                for clue in clues.iter_mut() {
                    match clue { $(Clue::$Kind(it) => it.tidy(side),)* }
                }
                $($Kind::merge(clues, side)?;)*
                clues.sort_unstable();
                clues.dedup();
                Ok(())
            }

            pub(super) fn check_together(rules: &Rules) -> Result<(), BadRules> {
                $($Kind::check_together(rules)?;)*
                Ok(())
            }

            /// The variant that has such clues, if `--variant` has a name for it.
            pub fn variant(&self) -> Option<Variant> {
                match self {
                    $($(Clue::$Kind(_) => Some(Variant::$Variant),)?)*
                    _ => None,
                }
            }

            /// The rule of its kind, for a player.
            pub fn sentence(&self, side: usize) -> String {
                match self { $(Clue::$Kind(it) => it.sentence(side),)* }
            }

            pub(super) fn spell(&self) -> Spelling {
                match self { $(Clue::$Kind(it) => it.spell(),)* }
            }

            pub(super) fn sheet(&self) -> Vec<Spelling> {
                match self { $(Clue::$Kind(it) => it.sheet(),)* }
            }

            /// Such as `the cage at r1c1`.
            pub fn name(&self, notation: Notation) -> String {
                match self { $(Clue::$Kind(it) => it.name(notation),)* }
            }

            pub(crate) fn meeting(&self) -> &'static str {
                match self { $(Clue::$Kind(_) => $Kind::MEETING,)* }
            }

            pub(super) fn demand(&self, cells: &[Cell], rules: &Rules, notation: Notation) -> String {
                match self { $(Clue::$Kind(it) => it.demand(cells, rules, notation),)* }
            }

            pub(super) fn lower(&self, to: &mut Lowering) -> Result<(), BadRules> {
                match self { $(Clue::$Kind(it) => it.lower(to),)* }
            }

            pub(crate) fn picture(&self, side: usize) -> Vec<Shape> {
                match self { $(Clue::$Kind(it) => it.picture(side),)* }
            }

            pub(super) fn divides_the_board(&self) -> bool {
                match self { $(Clue::$Kind(_) => $Kind::DIVIDES_THE_BOARD,)* }
            }

            pub(crate) fn is_symmetric(&self) -> bool {
                match self { $(Clue::$Kind(it) => it.is_symmetric(),)* }
            }
        }

        impl Variant {
            /// Every variant.
            pub const ALL: &[Variant] = &[$($(Variant::$Variant,)?)*];

            /// The name that `--variant` takes.
            pub const fn name(self) -> &'static str {
                match self { $($(Variant::$Variant => $name,)?)* }
            }

            pub(crate) fn laid(self) -> Laid {
                match self { $($(Variant::$Variant => Laid::of::<$Kind>(),)?)* }
            }

            pub(crate) fn shape(self, side: usize, attempt: Option<(usize, &mut Random)>) -> Option<Clue> {
                match self { $($(Variant::$Variant => $Kind::shape(side, attempt).map(Clue::$Kind),)?)* }
            }

            pub(crate) fn lay(self, layout: &mut Layout) -> Vec<Clue> {
                match self { $($(Variant::$Variant => $Kind::lay(layout).into_iter().map(Clue::$Kind).collect(),)?)* }
            }
        }
    };
}

// Clues are spelled, lowered, drawn and laid in this order. Boxes and regions come first, since others refer to them.
kinds! {
    boxes::Boxes,
    jigsaw::Jigsaw => Jigsaw "jigsaw",
    diagonal::Diagonal => Diagonal "diagonal",
    windoku::Windoku => Windoku "windoku",
    disjoint_groups::DisjointGroups,
    extra_region::ExtraRegion,
    anti_chess::AntiKnight => AntiKnight "anti-knight",
    anti_chess::AntiKing => AntiKing "anti-king",
    kropki::NonConsecutive => NonConsecutive "non-consecutive",
    clones::Clones,
    cage::Cage => Killer "killer",
    arrow::Arrow => Arrow "arrow",
    region_sum::RegionSum => RegionSum "region-sum",
    palindrome::Palindrome => Palindrome "palindrome",
    thermo::Thermo => Thermo "thermo",
    renban::Renban => Renban "renban",
    whisper::Whisper => Whisper "whisper",
    parity::Parity => OddEven "odd-even",
    little_killer::LittleKiller => LittleKiller "little-killer",
    xv::Xv => Xv "xv",
    xv::NegativeXv,
    kropki::Dot => Kropki "kropki",
    kropki::NegativeRatio,
}

/// An example of each name that clues are spelled with, and what reads the fields after it.
static EXAMPLES: LazyLock<Vec<(Clue, Spelling, Reader)>> = LazyLock::new(|| {
    let example = |line: &str, read: Reader| {
        let (name, fields) = line.split_once(' ').unwrap_or((line, ""));
        let clue = Fields::of_sheet(fields).ok().and_then(|mut fields| read(name, &mut fields)?.pop());
        clue.map(|clue| (clue.clone(), clue.spell(), read)).expect("an example can be read")
    };
    Clue::READERS.iter().flat_map(|&(lines, read)| lines.iter().map(move |line| example(line, read))).collect()
});

impl Clue {
    /// Reads the fields after a name, if a kind has that name. The error is an example of its spelling.
    pub(super) fn read(name: &str, fields: &mut Fields) -> Option<Result<Vec<Clue>, &'static Spelling>> {
        let (_, example, read) = EXAMPLES.iter().find(|(_, spelling, _)| spelling.is_called(name))?;
        Some(read(example.name, fields).filter(|_| fields.is_empty()).ok_or(example))
    }

    /// The cells that the clue names. One that holds all over the board names none.
    pub fn cells(&self) -> Vec<Cell> {
        self.spell().all_cells().collect()
    }
}

impl Variant {
    /// Its clues, if the name alone says it all, as `diagonal` does. Each killer has cages of its own, so it has none.
    pub fn clues(self) -> Option<Vec<Clue>> {
        (self.laid() == Laid::Never).then(|| vec![self.example()])
    }

    /// One of its clues, which fits any board if the name says it all.
    pub(crate) fn example(self) -> Clue {
        EXAMPLES.iter().find(|(clue, ..)| clue.variant() == Some(self)).expect("each has an example").0.clone()
    }
}

/// When the generator makes a variant's clues.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Laid {
    /// They are the same in every puzzle.
    Never,
    /// By `Kind::shape`, and then a solution is sought that fits them.
    BeforeDigits,
    /// By `Kind::lay`, over a solution.
    OverDigits,
}

impl Laid {
    fn of<K: Kind>() -> Laid {
        match (K::EXAMPLES[0].contains(' '), K::DIVIDES_THE_BOARD) {
            (false, _) => Laid::Never,
            (true, true) => Laid::BeforeDigits,
            (true, false) => Laid::OverDigits,
        }
    }
}

prints!(Display for Variant, |variant| variant.name());

/// Reads a name in any letter case, with or without its hyphen.
impl FromStr for Variant {
    type Err = BadRules;

    fn from_str(name: &str) -> Result<Variant, BadRules> {
        let found = Variant::ALL.iter().find(|variant| Spelling::new(variant.name()).is_called(name));
        found.copied().ok_or_else(|| {
            let names: Vec<&str> = Variant::ALL.iter().map(|variant| variant.name()).collect();
            BadRules(format!("--variant takes one of {}", names.join(", ")))
        })
    }
}
