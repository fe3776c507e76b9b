//! Whole documents, drawn on a canvas that only takes notes.

mod books;

use super::canvas::{Align, Canvas, HAIRLINE, Ink, Paint, Point, Segment, Type, at};
use super::font::CAP_HEIGHT;
use super::page::Frame;
use super::paper::Length;
use super::*;
use crate::grid::{Arrow, Cell, Highlights, Marks, Puzzle, Role};
use crate::samples::{PUZZLE, SOLUTION, digit, puzzle, rules};
use std::num::NonZeroU16;

const KINDS: [&str; 9] = [
    "4x4",
    "6x6+boxes:3x2",
    "9x9",
    "9x9+diagonal+windoku",
    "4x4+jigsaw:1112132233243444",
    "9x9+killer:16=00.01.10/7=87.88",
    "12x12",
    "16x16",
    "16x16+killer:31=00.01/5=ff",
];

#[derive(Default)]
struct Page {
    /// The corners of all that has ink.
    ink: Vec<Point>,
    paints: Vec<Paint>,
    texts: Vec<(String, Type, Point)>,
}

impl Page {
    fn words(&self) -> Vec<&str> {
        self.texts.iter().map(|text| &text.0[..]).collect()
    }

    /// How far the ink stays from the left, top, right and bottom of the paper.
    fn margins(&self, paper: Point) -> [f32; 4] {
        let all = self.ink.iter().map(|ink| [ink.x, ink.y, paper.x - ink.x, paper.y - ink.y]);
        all.fold([f32::MAX; 4], |least, next| std::array::from_fn(|edge| least[edge].min(next[edge])))
    }
}

#[derive(Default)]
struct Notes {
    pages: Vec<Page>,
    page: Page,
}

impl Canvas for Notes {
    fn path(&mut self, segments: &[Segment], paint: Paint) {
        let reach = if let Paint::Stroke(_, width) | Paint::Dashed(_, width, _) | Paint::Round(_, width) = paint {
            width / 2.0
        } else {
            0.0
        };
        for segment in segments {
            if let Segment::Move(to) | Segment::Line(to) | Segment::Curve([.., to]) = segment {
                self.page.ink.extend([to.moved(-reach, -reach), to.moved(reach, reach)]);
            }
        }
        self.page.paints.push(paint);
    }

    fn text(&mut self, at: Point, style: Type, text: &str) {
        let width = style.width(text);
        let left =
            -width * [Align::Left, Align::Centre].iter().position(|&a| a == style.align).unwrap_or(2) as f32 / 2.0;
        if !text.is_empty() {
            self.page.ink.extend([at.moved(left, -CAP_HEIGHT * style.size), at.moved(left + width, 0.0)]);
            self.page.texts.push((text.to_owned(), style, at));
        }
    }

    fn end_page(&mut self) {
        self.pages.push(std::mem::take(&mut self.page));
    }
}

/// A grid with every digit in it, which need not be a solution.
fn filled(word: &str) -> Puzzle {
    let rules = rules(word);
    Puzzle::from_values(&rules, &(0..rules.area()).map(|i| 1 + (i % rules.side()) as u8).collect::<Vec<_>>())
}

fn entries(count: u64, puzzle: &Puzzle, answer: Option<&Puzzle>) -> Vec<Entry> {
    let entry = |number| Entry { caption: "hard".into(), ..Entry::new(number, puzzle.clone(), answer.cloned()) };
    (1..=count).map(entry).collect()
}

fn pages(booklet: &Booklet, entries: &[Entry]) -> Result<Vec<Page>, String> {
    let mut notes = Notes::default();
    booklet.draw(&mut notes, &booklet.plan(entries)?);
    Ok(notes.pages)
}

/// The page that has one empty board under these rules.
fn page_of(word: &str) -> Page {
    pages(&Booklet::default(), &entries(1, &Puzzle::empty(&rules(word)), None)).unwrap().remove(0)
}

fn words_from<'a>(page: &'a Page, first: &str) -> Vec<&'a str> {
    page.words().into_iter().skip_while(|&word| word != first).collect()
}

fn figure(word: &str, text: &str) -> Figure {
    let rules = rules(word);
    let [from, to] = [(Cell::at(0, 0), digit(1)), (Cell::at(3, 2), digit(4))];
    let highlights = Highlights {
        houses: vec![rules.houses().next().unwrap().0],
        cells: vec![from.0],
        wrong: vec![to.0],
        marks: vec![(from, Role::On), (to, Role::Removed)],
        arrows: vec![Arrow { from, to, turns_on: false }],
    };
    let marks = Marks::new(Puzzle::empty(&rules), |_| rules.digits());
    Figure { heading: "Step".into(), marks, highlights, text: text.into() }
}

fn walk_pages(figures: &[Figure], paper: &str) -> Result<Vec<Page>, String> {
    let (walk, frame) = (WalkThrough { figures, first: 1 }, Frame::new(paper.parse().unwrap(), None));
    let ((column, across), mut notes) = (walk.on_paper(frame)?, Notes::default());
    walk.draw_pages(&mut notes, frame, column, across);
    Ok(notes.pages)
}

fn thinnest_line(page: &Page) -> f32 {
    let width = |paint: &Paint| match *paint {
        Paint::Stroke(_, width) | Paint::Dashed(_, width, _) | Paint::Round(_, width) => width,
        Paint::Fill(_) => f32::MAX,
    };
    page.paints.iter().map(width).fold(f32::MAX, f32::min)
}

#[test]
fn every_booklet_that_is_not_refused_keeps_its_margins_and_has_no_hairline() {
    let mut printed = 0;
    for (word, paper) in KINDS.into_iter().flat_map(|word| ["a4", "6x9in", "11x8.5in", "3x5in"].map(|p| (word, p))) {
        for count in [0, 1, 2, 3, 6, 12].map(NonZeroU16::new) {
            let booklet = Booklet {
                title: Some("A title that is a good deal wider than the smallest paper".into()),
                notes: vec!["Name: ".to_owned() + &"_".repeat(70)],
                paper: paper.parse().unwrap(),
                margin: Some(Length(20.0)),
                gutter: Some(Length(15.0)),
                per_page: Vec::from_iter(count.map(|count| (None, count))),
                answers_per_page: count,
                first_page: NonZeroU16::new(4),
                ..Booklet::default()
            };
            let Ok(pages) = pages(&booklet, &entries(12, &filled(word), Some(&filled(word)))) else { continue };
            for (page, number) in pages.iter().zip(4..) {
                let wanted = if number % 2 == 1 { [35.0, 20.0, 20.0, 20.0] } else { [20.0, 20.0, 35.0, 20.0] };
                let found = page.margins(booklet.paper.0);
                assert!((0..4).all(|edge| found[edge] > wanted[edge] - 0.11), "{word} {paper} {count:?}: {found:?}");
                assert!(thinnest_line(page) >= HAIRLINE && page.words().contains(&&number.to_string()[..]));
            }
            printed += 1;
        }
    }
    assert!(printed > 130, "{printed}");
}

#[test]
fn boards_stay_clear_of_each_other_and_of_their_labels() {
    let entries = entries(1, &filled("4x4"), None);
    for (count, room) in (1..=20).flat_map(|count| [at(500.0, 700.0), at(700.0, 450.0)].map(|room| (count, room))) {
        let tiling = tiling::Tiling::new(room, count, Part::Puzzles, &entries);
        let corners: Vec<Point> = tiling.corners(at(0.0, 0.0)).take(count).collect();
        let label = tiling.label.height(tiling.width);
        for (place, corner) in corners.iter().enumerate() {
            let is_clear =
                |other: &Point| other.x > corner.x + tiling.width || other.y > corner.y + tiling.width + label;
            assert!(corners[place + 1..].iter().all(is_clear));
        }
    }
}

#[test]
fn unless_a_count_is_asked_for_grids_that_need_more_room_are_fewer_to_a_page() {
    let counts = KINDS.map(|word| pages(&Booklet::default(), &entries(4, &filled(word), None)).unwrap().len());
    assert_eq!(counts, [1, 1, 1, 1, 1, 2, 2, 4, 4]);
}

#[test]
fn digits_are_large_for_children_and_legible_at_16x16() {
    let size = |word| {
        let page = pages(&Booklet::default(), &entries(4, &filled(word), None)).unwrap().remove(0);
        page.texts.iter().find(|text| text.0 == "3").unwrap().1.size
    };
    assert!(size("4x4") > 36.0 && size("6x6") > 26.0 && size("16x16") > 16.0);
}

#[test]
fn a_large_print_key_has_digits_of_16_points_with_the_clues_in_bold() {
    let booklet =
        Booklet { paper: "6x9in".parse().unwrap(), answers_per_page: NonZeroU16::new(2), ..Booklet::default() };
    let key = pages(&booklet, &entries(1, &puzzle(PUZZLE, "9x9"), Some(&puzzle(SOLUTION, "9x9")))).unwrap().remove(1);
    let digits: Vec<_> = key.texts.iter().filter(|text| text.0.len() == 1 && text.1.size >= 16.0).collect();
    assert_eq!(digits.iter().map(|text| &text.0[..]).collect::<String>(), SOLUTION);
    assert_eq!(digits.iter().map(|text| if text.1.bold { &text.0[..] } else { "." }).collect::<String>(), PUZZLE);
}

#[test]
fn diagonals_and_windows_are_shaded_and_darker_where_they_cross() {
    let shades = |word| {
        let paints = page_of(word).paints;
        [0xdadada, 0xb6b6b6].map(|grey| paints.iter().filter(|&&paint| paint == Paint::Fill(Ink(grey))).count())
    };
    let words = ["9x9", "6x6+diagonal", "9x9+windoku", "9x9+diagonal+windoku"];
    assert_eq!(words.map(shades), [[0, 0], [12, 0], [36, 0], [24 + 5, 12]]);
}

#[test]
fn a_label_names_the_variant_and_a_cage_in_pieces_has_a_lettered_sum_in_each() {
    let page = page_of("4x4+diagonal+killer:3=00.01/7=02.33/5=10.21");
    assert_eq!(words_from(&page, "No. 1"), ["No. 1", "diagonal killer · hard", "3", "7a", "7a", "5b", "5b"]);
}

#[test]
fn the_pieces_of_a_scattered_region_share_a_letter() {
    assert_eq!(words_from(&page_of("4x4+jigsaw:1122112233434434"), "A"), ["A", "A", "A", "B", "B", "B"]);
}

#[test]
fn every_pencil_mark_has_a_place_of_its_own_clear_of_the_others_and_of_a_sum() {
    for word in KINDS {
        let page = walk_pages(&[figure(word, "")], "a4").unwrap().remove(0);
        let boxes: Vec<[Point; 2]> = page
            .texts
            .iter()
            .map(|(text, style, at)| {
                let left = if style.align == Align::Left { 0.0 } else { -style.width(text) / 2.0 };
                [at.moved(left, -CAP_HEIGHT * style.size), at.moved(left + style.width(text), 0.0)]
            })
            .collect();
        let apart = |a: &[Point; 2], b: &[Point; 2]| a[1].x < b[0].x || a[1].y < b[0].y;
        assert!(boxes.len() > rules(word).side().pow(3) && thinnest_line(&page) >= HAIRLINE);
        for (place, a) in boxes.iter().enumerate() {
            assert!(boxes[..place].iter().all(|b| apart(a, b) || apart(b, a)), "{word}: {}", page.texts[place].0);
        }
    }
}

#[test]
fn a_walk_through_has_a_few_steps_to_a_page() {
    let count = |word| walk_pages(&[(); 8].map(|()| figure(word, "A line.\nAnother.")), "a4").unwrap().len();
    assert_eq!(["4x4", "9x9", KINDS[5], "16x16"].map(count), [2, 2, 4, 8]);
}

#[test]
fn words_that_outrun_a_column_go_on_in_the_next_inside_the_margins() {
    let text: String = (0..300).map(|line| format!("  link {line}\n")).collect();
    for paper in ["a4", "a5", "11x8.5in"] {
        let pages = walk_pages(&[figure("9x9", &text), figure("9x9", "Done.")], paper).unwrap();
        let links = pages.iter().flat_map(Page::words).filter(|line| line.starts_with("link"));
        assert!(links.eq(text.lines().map(str::trim)));
        let size = paper.parse::<Paper>().unwrap().0;
        assert!(pages.iter().all(|page| page.margins(size).iter().all(|&margin| margin > 34.0)), "{paper}");
    }
}

#[test]
fn a_walk_through_is_refused_on_paper_too_small_for_its_marks() {
    let (figures, mut written) = ([figure("16x16", "")], 0);
    let outcome = WalkThrough { figures: &figures, first: 0 }.pdf("3x5in".parse().unwrap(), &mut |_| written += 1);
    assert!(outcome.unwrap_err().contains("too small") && written == 0);
}

#[test]
fn a_walk_through_knows_when_its_svg_is_taller_than_viewers_accept() {
    let figures = [(); 60].map(|()| figure("4x4", "Words."));
    for (count, is_too_tall) in [(50, false), (60, true)] {
        let (walk, mut svg) = (WalkThrough { figures: &figures[..count], first: 0 }, Vec::new());
        let told = walk.svg(&mut |bytes| svg.extend(bytes));
        let height: f32 = String::from_utf8(svg).unwrap().split('"').nth(5).unwrap().parse().unwrap();
        assert_eq!([told > TALLEST, height > 32_767.0], [is_too_tall; 2]);
    }
}

#[test]
fn a_long_document_is_handed_over_in_small_pieces() {
    let (entries, mut sizes) = (entries(400, &filled("9x9"), None), Vec::new());
    svg_of_all(&entries, None, &[], &mut |bytes| sizes.push(bytes.len()));
    Booklet::default().pdf(&entries, &mut |bytes| sizes.push(bytes.len())).unwrap();
    assert!(sizes.iter().sum::<usize>() > 2 << 20 && sizes.iter().all(|&size| size < 70 << 10));
}
