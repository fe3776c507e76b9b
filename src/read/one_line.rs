//! A line with a whole grid as one word. It may have a solution, rules and the user's own text beside it.

use super::cells::{Written, unexpected};
use super::error::{ReadError, counted, damaged, quoted};
use super::input::Input;
use super::line::Line;
use super::words::{self, Span, is_separator, is_symbol};
use super::{marks, prose, solo, stated, variants};
use crate::grid::{Puzzle, Rules, SIDES, Variant, clues::Jigsaw, usual_boxes};
use crate::link;
use crate::record::{Annotated, Context, Kind, Layout, Record};

/// The records of a line. Only XML has more than one.
pub fn records(line: &Line, input: Input, around: Option<&Rules>) -> Result<Vec<Record>, ReadError> {
    if !line.ascii.trim_ascii_start().starts_with(b"<") || words::rules_word(&line.ascii).is_some() {
        return Ok(vec![record(line, input, around)?]);
    }
    let elements = line.raw.split(|&byte| byte == b'<').map(|element| Line::new(element, line.number));
    let with_grids = elements.filter(|element| words::grid_words(&element.ascii, None).next().is_some());
    let bare = |mut record: Record| {
        record.details.iter_mut().for_each(|details| details.context = Context::None);
        Record { layout: Layout::Block, ..record }
    };
    with_grids.map(|element| record(&element, input, around).map(bare)).collect()
}

fn record(line: &Line, input: Input, around: Option<&Rules>) -> Result<Record, ReadError> {
    let text = &line.ascii[..];
    // Beside a grid, a link that only names a puzzle is a note.
    let is_puzzle = |at: &Span| link::has_data(line.text(at)) || words::grid_words(text, Some(at)).next().is_none();
    let code = link::find(text).filter(is_puzzle).or_else(|| solo::find(text));
    let rules_word = words::rules_word(text).filter(|word| code.as_ref().is_none_or(|it| !it.contains(&word.start)));
    let own_rules = rules_word.as_ref().map(|word| stated::rules_word(line.text(word))).transpose()?;
    let rules = stated::joined(around, own_rules.as_ref())?;

    let mut grids: Vec<Span> = words::grid_words(text, code.as_ref().or(rules_word.as_ref())).collect();
    let (mut record, first) = match code.clone() {
        Some(word) => decoded(line, word, input, rules)?,
        None => (first_grid(line, &mut grids, input, rules)?, grids.remove(0)),
    };
    grids.retain(|word| symbol_count(line, word) == record.puzzle.values().len() && !first.contains(&word.start));
    add_solution(&mut record, line, &grids, input)?;
    let used = grids.into_iter().take(1).chain(rules_word).chain([first.clone()]).collect();
    keep_own_text(&mut record, line, &first, used)?;

    let are_on_line = own_rules.map_or(code.is_some() && around.is_none(), |own| own == *record.puzzle.rules());
    if record.details().context != Context::None {
        record.details_mut().rules_are_apart = !are_on_line;
    }
    Ok(record)
}

/// The first of the line's other grids is the solution. If it stands before its puzzle, the two change places.
fn add_solution(record: &mut Record, line: &Line, others: &[Span], input: Input) -> Result<(), ReadError> {
    let (Some(word), rules) = (others.first(), record.puzzle.rules()) else { return Ok(()) };
    let mut second = Puzzle::from_values(rules, &in_word(line, word, input.with_side(Some(rules.side())))?.values);
    if variants::is_map(second.values()) && !rules.has(Variant::Jigsaw) {
        record.details_mut().warning = Some(variants::LIKE_A_MAP.to_owned());
    }
    let is_puzzle = !second.is_full() && second.givens().next().is_some();
    if is_puzzle && record.puzzle.is_full() && record.puzzle.keeps_clues_of(&second) {
        std::mem::swap(&mut record.puzzle, &mut second);
    }
    record.details_mut().solution = Some(second);
    let Some(third) = others.iter().find(|other| line.text(other) != line.text(word)) else { return Ok(()) };
    if input.settings.with_solutions {
        let doubt = "the second grid of this line and this one could each be the answer";
        return Err(line.damage_at(third, format!("{doubt}; keep one, or add a header and use --solution-column")));
    }
    record.details_mut().warning = Some("a third grid on a line is only text".to_owned());
    Ok(())
}

/// The record in a link or a game ID, which holds its own rules, and the part of the line that it takes.
fn decoded(line: &Line, mut word: Span, input: Input, others: Option<Rules>) -> Result<(Record, Span), ReadError> {
    let mut record = match link::find(line.text(&word)).map(|_| link::read(line.text(&word))) {
        None => Record::new(solo::read(line.text(&word))?, Layout::Line { blank: b'.' }, 0),
        Some(Ok(record)) => record,
        Some(Err(cause)) => {
            // Some programs turn a link's plus signs into spaces.
            word.end = line.ascii.len();
            link::read(line.text(&word)).map_err(|_| damaged(cause))?
        }
    };
    let rules = stated::joined(others.as_ref(), Some(record.puzzle.rules()))?;
    record.set_rules(&input.settings.rules_for(record.puzzle.rules().side(), rules.as_ref())?);
    Ok((record, word))
}

/// The record for the line's puzzle. Words of another size are dropped from `grids`, which then starts with the puzzle.
fn first_grid(line: &Line, grids: &mut Vec<Span>, input: Input, mut rules: Option<Rules>) -> Result<Record, ReadError> {
    let known = rules.as_ref().map(Rules::side).or(input.side);
    let input = input.with_side(known);
    // An id of 16 digits beside a 9x9 grid is no 4x4 grid, so the longest word gives the side.
    let side_of = |word: &Span| side_of_word(symbol_count(line, word), known);
    let longest = grids.iter().max_by_key(|word| word.len()).ok_or_else(|| line.damage("there is no grid"))?;
    let Some(side) = grids.iter().filter_map(side_of).max().or(known.filter(|_| side_of(longest).is_some())) else {
        return Err(wrong_length(line, longest, known));
    };
    let is_damaged = |word: &&Span| {
        let cells = line.text(word).iter().filter(|&&byte| is_symbol(byte) || side > 9).count();
        side_of(word) != Some(side) && 2 * word.len() > side * side && 10 * cells >= 9 * word.len()
    };
    if let Some(word) = grids.iter().find(is_damaged) {
        return Err(wrong_length(line, word, Some(side)));
    }
    grids.retain(|word| side_of(word) == Some(side));
    if input.settings.rules.variants.contains(&Variant::Jigsaw) && rules.is_none() {
        let map = grids.iter().position(|word| variants::is_map(line.text(word)));
        if let Some(map) = map.filter(|_| grids.len() > 1).map(|place| grids.remove(place)) {
            rules = Some(input.settings.rules.with(side, vec![Jigsaw::Map(line.text(&map).to_vec()).into()])?);
        }
    }
    let word = &grids[0];
    let has_marks = symbol_count(line, word) != side * side;
    let grid = if has_marks { marks::in_places(line, word, side)? } else { in_word(line, word, input)? };
    let first_blank = words::symbols(&line.ascii, word).zip(&grid.values).find(|(_, value)| **value == 0 && !has_marks);
    let blank = first_blank.map_or(b'.', |(at, _)| line.ascii[at.start]);
    let mut record = grid.record(rules.as_ref(), input.settings, Layout::Line { blank })?;
    if let Some(marks) = marks::less_deleted(line, word, &record.puzzle)? {
        record.details_mut().marks = Some(Box::new(marks));
    }
    if record.puzzle.is_full() {
        refuse_lost_puzzle(line, word)?;
    }
    Ok(record)
}

fn symbol_count(line: &Line, word: &Span) -> usize {
    if line.text(word).contains(&b'+') { words::symbols(&line.ascii, word).count() } else { word.len() }
}

/// The side of a grid with this many cells, or this many places for marks.
fn side_of_word(length: usize, known: Option<usize>) -> Option<usize> {
    let for_marks = known.unwrap_or(9);
    match length.isqrt() {
        _ if length == for_marks.pow(3) => Some(for_marks),
        side => (side * side == length && side >= *SIDES.start()).then_some(side),
    }
}

fn in_word(line: &Line, word: &Span, input: Input) -> Result<Written, ReadError> {
    let cells: Vec<Span> = words::symbols(&line.ascii, word).take(1 << 16).collect();
    let texts: Vec<&[u8]> = cells.iter().map(|cell| line.text(cell)).collect();
    Written::new(&texts, input, &|place, expected| {
        let (count, side, symbol) = (texts.len(), texts.len().isqrt(), char::from(texts[place][0]));
        // A 9x9 grid that is cut off may have the length of a smaller one.
        let cause = match count < 81 && input.side.is_none() && symbol.is_ascii_digit() {
            true => format!("{count} cells on the line, but a {side}x{side} grid has no {symbol}, and a 9x9 has 81"),
            false => unexpected(expected, line.raw_text(&cells[place])),
        };
        line.damage_at(&cells[place], cause)
    })
}

/// The error for a word that is meant as a grid. Unless the side is known, it names the nearest size that has its digits.
pub fn wrong_length(line: &Line, word: &Span, side: Option<usize>) -> ReadError {
    let (text, count) = (line.text(word), symbol_count(line, word));
    let highest = text.iter().filter_map(|&byte| char::from(byte).to_digit(17)).max().unwrap_or(0) as usize;
    let sides = SIDES.filter(|&side| usual_boxes(side).is_some() && (side >= highest || (side == 9 && count < 90)));
    let side = side.or_else(|| sides.min_by_key(|side: &usize| (side * side).abs_diff(count))).unwrap_or(9);
    let area = if count.abs_diff(729) < 100 { 729 } else { side * side };
    let is_in_table = line.ascii.len() == word.len() || line.ascii.contains(&b',');
    let may_have_lost_zeros =
        is_in_table && count < area && text[0] != b'0' && text.contains(&b'0') && text.iter().all(u8::is_ascii_digit);
    let cause = match may_have_lost_zeros {
        true => {
            format!("{count} digits, not {area}; if a spreadsheet dropped leading zeros, export the column as text")
        }
        false => format!("{} on the line, but a grid has {area}", counted(count, "cell")),
    };
    line.damage_at(word, cause)
}

/// A full grid after a damaged puzzle must not be taken for the line's only grid.
fn refuse_lost_puzzle(line: &Line, solution: &Span) -> Result<(), ReadError> {
    let before = &line.ascii[..solution.start];
    let is_lost = |word: &&[u8]| prose::is_piece_of_grid(word) || prose::is_spreadsheet_error(word) || is_rounded(word);
    match before.split(|&byte| is_separator(byte)).find(is_lost) {
        Some(word) if is_rounded(word) => Err(rounded(word).on_line(line.number)),
        Some(word) => Err(line.damage(format!("expected a puzzle before the solution, found {}", quoted(word)))),
        None => Ok(()),
    }
}

/// Such as `4.30021E+78`.
pub fn is_rounded(word: &[u8]) -> bool {
    word.len() < 30
        && word.contains(&b'+')
        && str::from_utf8(word).is_ok_and(|it| it.parse::<f64>().is_ok_and(|it| it > 1e11))
}

pub fn rounded(word: &[u8]) -> ReadError {
    damaged(format!("a spreadsheet has rounded the grid to the number {}; export the column as text", quoted(word)))
}

/// Keeps the line as the record's context, if there is more on it than one grid and its rules. `used` are the places of
/// its grids and rules, and what lies between those is its note.
fn keep_own_text(record: &mut Record, line: &Line, grid: &Span, mut used: Vec<Span>) -> Result<(), ReadError> {
    used.sort_by_key(|span| span.start);
    let starts = [0].into_iter().chain(used.iter().map(|span| span.end));
    let ends = used.iter().map(|span| span.start).chain([line.ascii.len()]);
    let pieces = starts.zip(ends).map(|(start, end)| words::trimmed(line.raw_text(&(start..end.max(start)))));
    let pieces = pieces.filter(|piece| !piece.iter().all(|&byte| is_separator(byte)));
    let note = pieces.collect::<Vec<_>>().join(&b' ');
    let end = line.raw_place(line.ascii.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1));
    let has_comment = !line.raw[end..].trim_ascii().is_empty();
    if note.is_empty() && !has_comment && record.details().solution.is_none() && record.details().link.is_none() {
        return Ok(());
    }
    if words::rules_word(&note).is_some() {
        return Err(line.damage("this line has two sudoku: words; join them into one"));
    }
    let is_cell = |word: &&[u8]| !word.is_empty() && word.iter().all(|&byte| is_symbol(byte));
    if note.split(|&byte| is_separator(byte)).filter(is_cell).count() == record.puzzle.values().len() {
        return Err(line.damage("there is a second grid on this line, in separate cells; write it as one word"));
    }
    record.declared = match (&note[..], grid.start > 0) {
        (b"1", true) => Some(Kind::Puzzle),
        (b"2", true) => Some(Kind::Solution),
        _ => None,
    };
    let after = line.ascii[grid.end..].iter().find(|byte| !b"\"'".contains(byte)).filter(|_| end > grid.end + 1);
    let before = line.ascii[..grid.start].iter().rfind(|byte| !b"\"'".contains(byte));
    let delimiter = after.into_iter().chain(before).copied().find(|byte| b" \t,;:|".contains(byte)).unwrap_or(b'\t');
    stated::note_variants(record, "the note", &note);
    record.details_mut().context = Context::Line(Annotated { text: line.raw.to_vec(), end, delimiter, note });
    Ok(())
}
