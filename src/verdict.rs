//! Why an answer is wrong: the first thing that its author should look at.

use crate::Grid;
use crate::grid::{Clash, Puzzle, Square};
use crate::solve::solutions_of;

/// Why a grid is not a solution of the puzzle, on one line. It is empty if nothing is wrong.
pub fn why_not(answer: &Grid, puzzle: Option<&Grid>) -> String {
    let blanks = answer.blanks().count();
    let unfinished = answer.blanks().next().map(|first| match blanks {
        1 => format!("{first} is still blank"),
        _ => format!("{blanks} cells are still blank, the first is {first}"),
    });
    if blanks == 81 {
        return "the answer is empty".to_owned();
    } else if blanks > 0 && puzzle == Some(answer) {
        return format!("this is the puzzle itself, with all {blanks} blanks still open");
    }
    let broken = Some(why_unsound(answer, puzzle)).filter(|why| !why.is_empty());
    [broken, unfinished].into_iter().flatten().collect::<Vec<_>>().join("; ")
}

/// Which rule an attempt breaks, on one line. It is empty if none.
pub fn why_unsound(attempt: &Grid, puzzle: Option<&Grid>) -> String {
    let puzzle = puzzle.unwrap_or(&Grid::EMPTY);
    changed_clue(attempt, puzzle).or_else(|| worst_clash(&(*attempt).into(), &(*puzzle).into())).unwrap_or_default()
}

/// Why a puzzle has no solution.
pub fn why_unsolvable(puzzle: &Puzzle) -> String {
    puzzle.broken_rule().map_or("no solution".to_owned(), |clash| format!("no solution: {clash}"))
}

fn changed_clue(attempt: &Grid, puzzle: &Grid) -> Option<String> {
    let mut changed = puzzle.clues().filter(|&(cell, clue)| attempt.get(cell) != Some(clue));
    let ((cell, clue), count, clues) = (changed.next()?, 1 + changed.count(), puzzle.clues().count());
    let found = attempt.get(cell).map_or("blank".to_owned(), |digit| digit.to_string());
    let first = format!("{cell} is {found}, but the puzzle's clue there is {clue}");
    Some(match count {
        1 => first,
        _ if 2 * count > clues => format!("{first}; {count} of {clues} clues differ, so this answers another puzzle"),
        _ => format!("{first}; {count} clues differ in all"),
    })
}

/// Names the clashing cell that is most likely the wrong one.
fn worst_clash(attempt: &Puzzle, puzzle: &Puzzle) -> Option<String> {
    if attempt.is_sound() {
        return None;
    }
    let clashes: Vec<Clash> = attempt.clashes().collect();
    let involved = |square: Square| clashes.iter().filter(|clash| clash.squares.contains(&square)).count();
    let suspects = || clashes.iter().flat_map(|clash| clash.squares);

    // Without the suspects, the rest of the grid often has one completion, which tells the guilty from the innocent.
    let mut rest = attempt.clone();
    suspects().for_each(|square| rest.set(square, puzzle.get(square)));
    let completions = solutions_of(&rest, 2);
    let completion = if let [completion] = &completions[..] { completion } else { attempt };
    let blame = |&square: &Square| {
        let is_wrong = completion.get(square) != attempt.get(square);
        (puzzle.get(square).is_none(), is_wrong, involved(square), std::cmp::Reverse(square))
    };
    let worst = suspects().max_by_key(blame)?;
    let clash = clashes.iter().find(|clash| clash.squares.contains(&worst))?;
    let other = if clash.squares[0] == worst { clash.squares[1] } else { clash.squares[0] };
    Some(format!("{worst} is {}, but so is {other} in {}", clash.digit, clash.place()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, SOLUTION, cell, grid};
    use crate::{Cell, Digit};

    #[test]
    fn any_one_wrong_digit_is_named_first_with_or_without_the_puzzle() {
        let (puzzle, solution) = (grid(PUZZLE), grid(SOLUTION));
        for (cell, digit) in Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit))) {
            let mut answer = solution;
            answer.set(cell, Some(digit));
            for puzzle in [None, Some(&puzzle)] {
                let why = why_not(&answer, puzzle);
                assert!(if answer == solution { why.is_empty() } else { why.starts_with(&cell.to_string()) }, "{why}");
            }
        }
    }

    #[test]
    fn of_two_swapped_digits_one_is_named_and_not_an_innocent_neighbour() {
        let mut answer = grid(SOLUTION);
        let (left, right) = (cell(8, 3), cell(8, 7));
        answer.set(left, grid(SOLUTION).get(right));
        answer.set(right, grid(SOLUTION).get(left));
        assert!(why_not(&answer, None).starts_with("[8]["), "{}", why_not(&answer, None));
    }

    #[test]
    fn an_unfinished_attempt_is_sound_but_no_solution() {
        let attempt = grid(&SOLUTION.replacen('9', ".", 1));
        assert_eq!(why_unsound(&attempt, Some(&grid(PUZZLE))), "");
        assert_eq!(why_not(&attempt, None), "[0][1] is still blank");
    }

    #[test]
    fn clashing_clues_are_given_as_the_reason_for_no_solution() {
        let why = why_unsolvable(&grid(&PUZZLE.replacen('.', "8", 1)).into());
        assert_eq!(why, "no solution: [0][0] and [0][6] both hold 8 in row 0");
    }
}
