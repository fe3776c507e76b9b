//! Sections, contents, rules in words, and what presses ask for.

use super::*;

/// Sections of these names, rules and lengths, numbered through and with answers.
fn book(sections: &[(&str, &str, u64)]) -> Vec<Entry> {
    let each = sections.iter().flat_map(|&(name, word, count)| {
        let entries = entries(count, &Puzzle::empty(&rules(word)), Some(&filled(word)));
        entries.into_iter().map(move |entry| Entry { section: name.into(), ..entry })
    });
    each.zip(1..).map(|(entry, number)| Entry { number, ..entry }).collect()
}

fn boards(page: &Page) -> usize {
    page.texts.iter().filter(|text| text.1.bold && text.0.starts_with("No. ")).count()
}

fn text(page: &Page) -> String {
    page.words().join(" ")
}

fn with_contents(paper: &str) -> Booklet {
    Booklet { has_contents: true, paper: paper.parse().unwrap(), ..Booklet::default() }
}

#[test]
fn each_section_starts_a_page_under_its_name_in_the_layout_that_suits_it() {
    let entries = book(&[("Small", "6x6", 5), ("Killers", KINDS[5], 3), ("Giants", "16x16", 2)]);
    let pages = pages(&Booklet::default(), &entries).unwrap();
    let found: Vec<_> = pages.iter().map(|page| (page.words()[0], boards(page))).collect();
    let puzzles = [("Small", 4), ("Small", 1), ("Killers", 2), ("Killers", 1), ("Giants", 1), ("Giants", 1)];
    assert_eq!(found, [&puzzles[..], &[("Answers", 6), ("Answers", 2), ("Answers", 2)]].concat());
}

#[test]
fn a_number_to_a_page_for_one_section_wins_over_the_number_for_all() {
    let per_page = vec![(Some("B".into()), NonZeroU16::new(6).unwrap()), (None, NonZeroU16::new(2).unwrap())];
    let pages = pages(&Booklet { per_page, ..Booklet::default() }, &book(&[("A", "9x9", 4), ("B", "9x9", 6)])).unwrap();
    assert_eq!(pages.iter().map(boards).collect::<Vec<_>>(), [2, 2, 6, 10]);
}

#[test]
fn the_contents_give_the_page_on_which_each_section_starts_even_if_they_take_several_pages() {
    let names: Vec<String> = (1..=40).map(|week| format!("Week {week}")).collect();
    let entries = book(&names.iter().zip(1..).map(|(name, n)| (&name[..], "4x4", 1 + n % 7)).collect::<Vec<_>>());
    let pages = pages(&Booklet { first_page: NonZeroU16::new(5), ..with_contents("a5") }, &entries).unwrap();
    let contents: Vec<&Page> = pages.iter().filter(|page| page.words()[0] == "Contents").collect();
    let rows: Vec<&str> = contents.iter().flat_map(|page| page.words().split_off(3)).collect();
    assert_eq!((pages[0].words(), contents.len(), rows.len()), (vec!["Sudoku", "160 puzzles"], 3, 3 * 41));
    assert_eq!(rows[..3], ["Week 1", "Nos. 1–2", "9"]);
    for row in rows.chunks(3) {
        let place = pages.iter().position(|page| page.words()[0] == row[0]).unwrap();
        assert!((place + 5).to_string() == row[2] && pages[place].words()[2] == row[2], "{row:?}");
    }
}

#[test]
fn rules_stand_on_the_first_page_of_a_section_that_has_variants() {
    let pages = pages(&Booklet::default(), &book(&[("A", "9x9", 1), ("B", "9x9+diagonal", 5)])).unwrap();
    let sentences = rules("9x9+diagonal").sentences().join(" ");
    assert_eq!(
        pages.iter().map(|page| text(page).contains(&sentences)).collect::<Vec<_>>(),
        [false, true, false, false]
    );
    assert!(!text(&pages[0]).contains("Each row"));
}

#[test]
fn a_rule_that_holds_for_only_some_puzzles_names_them() {
    let entries = book(&[("", "9x9+diagonal", 2), ("", "9x9", 1), ("", "9x9+diagonal", 1)]);
    let [houses, diagonals] = &rules("9x9+diagonal").sentences()[..] else { panic!() };
    assert_eq!(words::shared_rules(&entries), [houses.clone(), format!("Nos. 1–2, 4: {diagonals}")]);
}

#[test]
fn a_setters_title_name_and_rules_stand_on_the_page_of_the_puzzle() {
    let mut entries = book(&[("", "9x9", 8)]);
    (entries[5].title, entries[5].author, entries[5].prose) = ("Comet".into(), "Zoë".into(), "Odd corners.".into());
    let pages = pages(&Booklet::default(), &entries).unwrap();
    assert!(text(&pages[1]).contains("No. 6: Odd corners.") && text(&pages[1]).contains("No. 6 hard Comet Zoë"));
    assert!([0, 2].iter().all(|&other| !text(&pages[other]).contains("Odd") && !text(&pages[other]).contains("Zoë")));
}

#[test]
fn a_setters_rules_that_all_puzzles_share_are_printed_once() {
    let entries: Vec<Entry> =
        book(&[("", "9x9", 8)]).into_iter().map(|it| Entry { prose: "Odd.".into(), ..it }).collect();
    assert_eq!(
        pages(&Booklet::default(), &entries).unwrap().iter().map(text).collect::<String>().matches("Odd.").count(),
        1
    );
}

#[test]
fn rules_of_any_length_are_printed_whole_inside_the_margins_and_before_their_puzzle() {
    for count in [1, 60, 150, 250, 2000] {
        let mut entries = book(&[("", "9x9", 3)]);
        entries[1].prose = "word ".repeat(count);
        let pages = pages(&with_contents("6x9in"), &entries).unwrap();
        let all: String = pages.iter().map(text).collect();
        assert_eq!(all[..all.find("No. 2 hard").unwrap()].matches("word").count(), count);
        assert!(pages.iter().all(|page| page.margins(at(432.0, 648.0)).iter().all(|&margin| margin > 35.9)), "{count}");
    }
}

#[test]
fn a_setters_rules_stay_with_the_puzzle_when_the_rules_of_the_section_fill_a_page() {
    let mut entries = book(&[("", "9x9+diagonal", 1), ("", "9x9", 1)].repeat(300));
    entries[0].prose = "Odd corners.".into();
    let pages = pages(&Booklet { paper: "5x8in".parse().unwrap(), ..Booklet::default() }, &entries).unwrap();
    let first = pages.iter().position(|page| boards(page) > 0).unwrap();
    assert!(first > 0 && text(&pages[first]).contains("No. 1: Odd corners."));
}

#[test]
fn a_sukaku_has_its_marks_in_its_cells_and_its_key_has_the_answer() {
    let mut entries = book(&[("", "4x4", 1)]);
    let marks = Marks::new(entries[0].puzzle.clone(), |_| [digit(2), digit(4)].into_iter().collect());
    entries[0].marks = Some(Box::new(marks));
    let pages = pages(&Booklet::default(), &entries).unwrap();
    assert!(text(&pages[0]).contains("small digits"));
    assert_eq!(words_from(&pages[0], "hard")[1..].concat(), "24".repeat(16));
    assert_eq!(words_from(&pages[1], "hard")[1..].concat(), "1234".repeat(4));
}

#[test]
fn by_default_no_type_is_under_7_points_and_no_margin_under_half_an_inch() {
    let kinds = [&KINDS[..8], &["4x4+jigsaw:1122112233434434"]].concat();
    let mut entries = book(&kinds.iter().map(|&word| (word, word, 7)).collect::<Vec<_>>());
    entries[0].caption = "a long caption ".repeat(9);
    entries[14].marks = Some(Box::new(Marks::new(entries[14].puzzle.clone(), |_| rules("9x9").digits())));
    for paper in ["a4", "a5", "letter", "5x8in", "6x9in"] {
        let title = Some("A title that goes on and on ".repeat(9));
        let booklet = Booklet { title, ..with_contents(paper) };
        for page in pages(&booklet, &entries).unwrap() {
            assert!(page.texts.iter().all(|text| text.1.size >= 6.995), "{paper}: {}", text(&page));
            assert!(page.margins(booklet.paper.0).iter().all(|&margin| margin > 35.89), "{paper}: {}", text(&page));
        }
    }
}

#[test]
fn a_book_refuses_a_layout_with_sums_under_7_points_which_a_booklet_allows() {
    let (entries, answers_per_page) = (book(&[("", KINDS[5], 4)]), NonZeroU16::new(4));
    let book = Booklet { answers_per_page, ..with_contents("6x9in") };
    assert!(pages(&book, &entries).err().unwrap().contains("try a lower --answers-per-page"));
    assert!(pages(&Booklet { has_contents: false, ..book }, &entries).is_ok());
}

#[test]
fn the_margin_at_the_binding_grows_with_the_number_of_pages_unless_a_gutter_is_given() {
    let inner = |last: u16, margin: Option<f32>, gutter: Option<f32>| {
        let (margin, gutter, paper) = (margin.map(Length), gutter.map(Length), "6x9in".parse().unwrap());
        let booklet = Booklet { paper, margin, gutter, first_page: NonZeroU16::new(last), ..Booklet::default() };
        let page = pages(&booklet, &entries(1, &filled("4x4"), None)).unwrap().remove(0);
        page.margins(paper.0)[if last % 2 == 1 { 0 } else { 2 }].round()
    };
    assert_eq!([1, 150, 151, 301, 501, 701].map(|last| inner(last, None, None)), [36., 36., 45., 54., 63., 72.]);
    assert_eq!([inner(23, Some(9.0), None), inner(24, Some(9.0), None), inner(701, None, Some(0.0))], [9., 36., 36.]);
}

#[test]
fn a_cropped_grid_has_words_only_if_it_cannot_be_solved_without_them() {
    let svg = |word: &str, prose: &str| {
        let entry = Entry { prose: prose.into(), ..book(&[("", word, 1)]).remove(0) };
        String::from_utf8(cropped(&entry, Part::Puzzles, &[], crate::write::Form::Svg)).unwrap()
    };
    assert!(svg("9x9+anti-knight", "").contains("knight") && svg("9x9", "Odd corners.").contains("Odd corners."));
    assert!(["9x9", KINDS[3], KINDS[4], KINDS[5]].iter().all(|word| !svg(word, "").contains("Each row")));
}
