//! A program written against the release 64c8960, which uses every item of its library. It is never brought up to date.
//!
//! `.ci/compare` builds it on that release and on the working tree. Both must pass, and print the same.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use sudoku_filters::*;

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

const PUZZLE: &str = "..24.58...418...2.6...7..392...3..96..96.71..17..5...396..8...1.2...956...83.69..";
const SOLUTION: &str = "392465817741893625685271439254138796839627154176954283967582341423719568518346972";

macro_rules! implement {
    ($($type:ty),*: $($bounds:tt)*) => {
        const _: fn() = || {
            fn check<T: $($bounds)*>() {}
            $(check::<$type>();)*
        };
    };
}

trait Data: Clone + PartialEq + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + PartialEq + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Data for T {}

implement!(Grid, Cell, Unit, Digit, Score, Grade: Data + Copy + Ord + Hash + Display);
implement!(DigitSet, Symmetry: Data + Copy + Eq + Hash + Display + Default);
implement!(Difficulty, Technique: Data + Copy + Eq + Hash + Display);
implement!(Rating, Grids: Data + Copy + Eq + Hash);
implement!(Request: Data + Copy + Eq + Default);
implement!(Solutions: Data + Copy + Eq);
implement!(Marks: Data + Eq);
implement!(Hint: Data + Display);
implement!(GaveUp, Impossible, NoHint, ParseScaleError, ReadError: Data + Eq + Error);

// What was `const` stays so.
const CORNER: Cell = Cell::new(8, 7).unwrap();
const FIVE: Digit = Digit::new(5).unwrap();
const _: (usize, usize, [Cell; 9], u8) = (CORNER.row(), CORNER.column(), CORNER.units()[0].cells(), FIVE.get());
const _: (bool, usize, bool) = (DigitSet::ALL.contains(FIVE), DigitSet::ALL.len(), DigitSet::EMPTY.is_empty());
const _: Option<Digit> = Grid::EMPTY.get(CORNER);
const _: [&str; 3] = [Symmetry::Flip.name(), Grade::Hard.name(), Technique::XWing.name()];
const fn _marks(marks: &Marks) -> (&Grid, DigitSet) {
    (marks.grid(), marks.get(CORNER))
}
const fn _scale(rating: Rating, range: Difficulty) -> (u8, [Score; 4], Option<Technique>) {
    (rating.er().tenths(), [rating.ep(), rating.ed(), range.lowest(), range.highest()], rating.technique())
}
const fn _request(request: Request, range: Difficulty) -> Request {
    request.blanks(1).minimal().symmetry(Symmetry::None).difficulty(range).technique(Technique::Bug).grids(Grids::Base)
}

fn main() -> Outcome {
    let (puzzle, solution): (Grid, Grid) = (PUZZLE.parse()?, SOLUTION.parse()?);
    cells_and_digits();
    grids(puzzle, solution);
    reading(puzzle);
    solving(puzzle, solution);
    scale()?;
    advice(puzzle)?;
    making()
}

fn cells_and_digits() {
    assert_eq!((Cell::new(9, 0), Cell::new(0, 9), Digit::new(0), Digit::new(10)), (None, None, None, None));
    println!("{CORNER} {CORNER:?} {:?} {FIVE} {FIVE:?} {:?}", CORNER.units(), Cell::all().clone().collect::<Vec<_>>());
    Unit::all().clone().for_each(|unit| println!("{unit} {:?}", unit.cells()));
    let odd: DigitSet = Digit::all().clone().step_by(2).collect();
    let mut set = DigitSet::from(FIVE) | !odd;
    println!("{set} {:?} {} {} {}", set & odd, set - FIVE, set | FIVE, (set & FIVE) - odd);
    set |= odd;
    assert_eq!(set, DigitSet::ALL);
    set -= FIVE;
    set &= odd;
    assert_eq!(set.iter().clone().map(Digit::get).collect::<Vec<u8>>(), [1, 3, 7, 9]);
    assert_eq!((DigitSet::default(), !DigitSet::ALL), (DigitSet::EMPTY, DigitSet::EMPTY));
}

fn grids(puzzle: Grid, solution: Grid) {
    assert!(solution.is_full() && solution.is_solved() && solution.keeps_clues_of(&puzzle) && !puzzle.has_clash());
    assert_eq!((puzzle.clues().clone().count(), puzzle.blanks().clone().count()), (36, 45));
    let mut wrong = solution;
    wrong.set(CORNER, Some(FIVE));
    assert!(wrong.has_clash() && !wrong.is_solved() && Grid::EMPTY < puzzle);
    let marks: Marks = puzzle.candidates();
    puzzle.blanks().for_each(|cell| println!("{cell}: {}", marks.get(cell)));
    println!("{puzzle:>90} {puzzle:?} {} {}", canonical(&puzzle), canonical(&solution));
}

fn reading(puzzle: Grid) {
    let text = format!("{PUZZLE}\n{}q{}\n", &PUZZLE[..40], &PUZZLE[41..]);
    let mut read = read_grids(text.as_bytes());
    assert_eq!(read.next(), Some(Ok(puzzle)));
    let error: ReadError = read.next().unwrap().unwrap_err();
    let _: Option<usize> = error.column();
    assert!(error.line() == Some(2u64) && error.to_string().starts_with("2:"), "{error}");
    assert_eq!(read_grids(std::io::Cursor::new(format!("id,puzzle\n1,{PUZZLE}"))).collect::<Vec<_>>(), [Ok(puzzle)]);
    assert_eq!(ReadError::from(std::io::Error::other("unplugged")).line(), None);
    for text in ["", "1234341221434321", &format!("{PUZZLE}\n{PUZZLE}")] {
        assert!(text.parse::<Grid>().is_err(), "{text}");
    }
}

fn solving(puzzle: Grid, solution: Grid) {
    let clashing: Grid = PUZZLE.replacen('.', "8", 1).parse().unwrap();
    let all: Vec<Solutions> = solve_each(&[puzzle, Grid::EMPTY, clashing]);
    assert_eq!(all, [Solutions::One(solution), Solutions::Several, Solutions::None]);
    match solve(&puzzle) {
        Solutions::One(found) => assert_eq!(found, solution),
        Solutions::None | Solutions::Several => panic!("the puzzle has one solution"),
    }
    assert_eq!([puzzle, Grid::EMPTY, clashing].map(|grid| count_solutions(&grid, 50)), [1u64, 50, 0]);
    assert_eq!((rate(&clashing), rate(&solution).unwrap().technique()), (None, None));
}

fn scale() -> Outcome {
    for name in ["easy", "Medium", "hard", "diabolical"] {
        let grade: Grade = name.parse()?;
        let (Grade::Easy | Grade::Medium | Grade::Hard | Grade::Diabolical) = grade;
        let range = Difficulty::from(grade);
        assert!(range == name.parse()? && range.contains(range.lowest()) && range.highest().grade() == grade);
        println!("{grade} {grade:?} {} {range} {}", grade as u8, range.lowest());
    }
    let _: [ParseScaleError; 3] = [
        "?".parse::<Grade>().unwrap_err(),
        "?".parse::<Difficulty>().unwrap_err(),
        "?".parse::<Technique>().unwrap_err(),
    ];
    use Technique::*;
    #[rustfmt::skip]
    let techniques = [
        LastCell, HiddenSingle, DirectPointing, DirectClaiming, DirectHiddenPair, NakedSingle, DirectHiddenTriple,
        Pointing, Claiming, NakedPair, XWing, HiddenPair, NakedTriple, Swordfish, HiddenTriple, XyWing, XyzWing,
        UniqueRectangle, UniqueLoop, NakedQuad, Jellyfish, HiddenQuad, Bug, AlignedPair, Cycle, Chain, AlignedTriple,
        Nishio, MultipleChains, DynamicChains, NestedChains,
    ];
    for technique in techniques {
        assert_eq!(technique.name().parse(), Ok(technique));
        println!("{technique} {technique:?} {}", technique as u8);
    }
    Ok(())
}

fn advice(puzzle: Grid) -> Outcome {
    let hard = generate(&Request::default().difficulty("7.1-7.2".parse()?), 1, 0..1)?.next().unwrap()?;
    // The steps outlive the marks that they start from.
    let steps = hints(&hard.candidates())?;
    for hint in steps {
        let (place, remove): (Option<(Cell, Digit)>, Vec<(Cell, Digit)>) = (hint.place(), hint.remove());
        println!("{} {} {place:?} {remove:?}\n{hint}", hint.technique(), hint.score());
    }
    let clashing: Grid = PUZZLE.replacen('.', "8", 1).parse()?;
    for marks in [Marks::new(puzzle, |_| FIVE.into()), Grid::EMPTY.candidates(), clashing.candidates()] {
        match hints(&marks).err().unwrap() {
            NoHint::NoSolution(cells) | NoHint::LostCandidates(cells) => println!("{cells:?}"),
            NoHint::ChangedClues(cells) | NoHint::WrongEntries(cells) => panic!("no puzzle was given: {cells:?}"),
            other => assert_eq!(other, NoHint::SeveralSolutions),
        }
    }
    Ok(())
}

fn making() -> Outcome {
    use Symmetry::*;
    assert!(Symmetry::all().take(6).eq([None, Rotate180, Rotate90, Mirror, Flip, Diagonal]));
    let plain = Request::default();
    let shaped =
        [plain, plain.grids(Grids::Random), plain.blanks(40).grids(Grids::Base), plain.technique(Technique::XWing)];
    for request in Symmetry::all().take(6).map(|symmetry| plain.minimal().symmetry(symmetry)).chain(shaped) {
        for puzzle in generate(&request, 7, 3..6)? {
            let puzzle: Result<Grid, GaveUp> = puzzle;
            let puzzle = puzzle?;
            let rating: Rating = rate(&puzzle).unwrap();
            println!(
                "{puzzle} {}/{}/{} {} {:?}",
                rating.er(),
                rating.ep(),
                rating.ed(),
                rating.grade(),
                rating.technique()
            );
        }
    }
    let _: Impossible = generate(&plain.blanks(65), 7, 0..1).err().unwrap();
    Ok(())
}
