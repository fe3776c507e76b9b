//! Making a setter's unfinished puzzle proper.
//!
//! Every choice here is part of what a seed stands for.

use super::dig::Site;
use super::target::Target;
use super::{Impossible, Request, refusal};
use crate::grid::Puzzle;
use crate::random::{Purpose, Random};
use crate::solve::{Solutions, count_solutions, solve};

/// How many solutions are dug before a request is given up.
const DRAWS: u64 = 64;

/// A puzzle with the rules and the digits of `start`, and with enough further givens that one solution is left.
///
/// If the request is [minimal](Request::minimal), the digits of `start` that are not needed go too, so a full grid
/// becomes a puzzle. The request's own size and variants are not looked at. The puzzle depends only on the arguments.
///
/// # Errors
///
/// If `start` has no solution, or if no puzzle that meets the request is found after a fixed amount of work.
///
/// ```
/// use sudoku_filters::{Puzzle, Request, count_solutions, generate_from};
///
/// let start: Puzzle = "1............... sudoku:4x4+thermo:11.12.22".parse()?;
/// let puzzle = generate_from(&start, &Request::default(), 7, 0)?;
/// assert!(puzzle.keeps_clues_of(&start) && count_solutions(&puzzle, 2) == 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate_from(start: &Puzzle, request: &Request, seed: u64, index: u64) -> Result<Puzzle, Impossible> {
    let (rules, request) = (start.rules(), Request { variants: 0, ..*request });
    if let Some(reason) = refusal::reason(&request, rules) {
        return Err(Impossible(reason));
    } else if count_solutions(start, 1) == 0 {
        return Err(Impossible("the puzzle to start from has no solution".to_owned()));
    }
    let (site, target) = (Site::new(&request, rules), Target::new(request, rules));
    let is_blank = |&orbit: &u8| site.orbits[usize::from(orbit)].places().all(|place| start.values()[place] == 0);
    let draw = |attempt| {
        let random = &mut Random::new(seed, Purpose::Start, index).attempt(attempt);
        let solution = random_solution(start.clone(), random)?;
        let mut dig = site.start(solution.clone(), solution, random);
        // The setter's own digits stay, or if the puzzle is to be minimal, are tried last.
        let (added, own): (Vec<u8>, Vec<u8>) = dig.queue.iter().copied().partition(is_blank);
        dig.queue = if request.minimal { [own, added].concat() } else { added };
        site.finish([&mut dig]);
        Some(dig.puzzle).filter(|puzzle| target.accepts(puzzle))
    };
    let gave_up = || Impossible("gave up: no such puzzle was found with these rules and digits".to_owned());
    (0..DRAWS).find_map(draw).ok_or_else(gave_up)
}

/// Writes in random digits that leave some solution, until only one is left.
fn random_solution(mut puzzle: Puzzle, random: &mut Random) -> Option<Puzzle> {
    let mut blanks: Vec<_> = puzzle.blanks().collect();
    random.shuffle(&mut blanks);
    for cell in blanks {
        let mut digits: Vec<_> = puzzle.candidates().get(cell).iter().collect();
        random.shuffle(&mut digits);
        for digit in digits {
            puzzle.set(cell, Some(digit));
            match solve(&puzzle) {
                Solutions::None => puzzle.set(cell, None),
                Solutions::One(solution) => return Some(solution),
                Solutions::Several => break,
            }
        }
    }
    puzzle.is_solved().then_some(puzzle)
}
