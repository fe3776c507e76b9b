//! `sudoku-emit`: new puzzles, in the order of their numbers.

use crate::cli::files::{locate, open};
use crate::cli::options::{Running, choice, number, random_number, rule_options, running, switch, to, value};
use crate::cli::output::Output;
use crate::cli::pipeline;
use crate::cli::status::Exit;
use crate::cli::{Tool, job};
use crate::generate::{Flaw, generate, generate_from, spoil};
use crate::load::check;
use crate::read::{Reader, RuleOptions, Settings};
use crate::record::{Kind, Layout, Record};
use crate::write::{Answer, Form};
use crate::{Grids, Puzzle, Request, Symmetry};
use bpaf::{Parser, construct};
use std::ops::Range;
use std::path::{Path, PathBuf};

pub const TOOL: Tool = Tool {
    name: "sudoku-emit",
    operands: "",
    about: "Make puzzles that have exactly one solution.\n\n\
        With no option, it swaps rows and columns of a base grid 50 to 100 times, and blanks 25 cells. \
        With --level, --blanks, --minimal, --symmetry, --difficulty or --technique, it starts from a random full grid, \
        and removes as many clues as the request allows.",
    everyday: &["--number", "--seed", "--to", "--difficulty", "--level", "--size"],
    examples: &[
        "sudoku-emit | sudoku-show",
        "sudoku-emit -n 100 --seed 7 --minimal --to line",
        "sudoku-emit -n 12 --level 3",
    ],
    negative: None,
    job: || job(options(), run),
};

struct Options {
    amount: Amount,
    request: Request,
    rules: RuleOptions,
    start: Option<PathBuf>,
    ignore_unread: bool,
    broken: Option<Flaw>,
    running: Running,
}

struct Amount {
    count: Option<u64>,
    seed: Option<u64>,
    skip: Option<u64>,
    to: Option<Form>,
}

fn options() -> impl Parser<Options> {
    let count = number("-n --number N", "Make N puzzles (default: 1)");
    let seed = number("--seed N", "Make the same puzzles on every run");
    let skip = number("--skip N", "Start at the seed's puzzle N, counting from 0");
    let to = to(Form::DATA);
    let amount = construct!(Amount { count, seed, skip, to }).group_help("How many, and in what form:");
    let request = shape().group_help("Puzzles to order:");
    let rules = rule_options("Make grids of N by N cells, from 4 to 16").group_help("Other sizes and variants:");
    let help = "Keep the rules and digits of the puzzle in FILE, and add givens until one solution is left";
    let start = value("--start FILE", help);
    let ignore_unread = switch("--ignore-unread", "Let --start go on even if its puzzle has rules that we do not read");
    let broken = choice("--broken FLAW", "Make solutions that are wrong in just this way", &Flaw::NAMED);
    construct!(Options { amount, request, rules, start, ignore_unread, broken, running() })
}

/// The request, but for its rules.
fn shape() -> impl Parser<Request> {
    let level = value("--level 1..7", "Make what a newspaper would print, from 1 (easy) to 7 (needs chains)");
    let blanks = number("--blanks N", "Leave exactly N cells blank; 0 gives full grids");
    let minimal = switch("--minimal", "Leave no clue, or symmetric set of clues, that could go");
    let symmetries: Vec<_> = Symmetry::all().map(|each| (each.name(), each)).collect();
    let symmetry = choice("--symmetry NAME", "Place the clues in this pattern", &symmetries);
    let help = "Make puzzles that are easy, medium, hard or diabolical, or rated from A to B";
    let difficulty = value("--difficulty GRADE|A-B", help);
    let technique = value("--technique NAME", "Make puzzles whose hardest technique is NAME, such as x-wing");
    let is_modern = switch("--modern", "Rate with the techniques that players use today");
    let kinds = [("base", Grids::Base), ("random", Grids::Random)];
    let grids = choice("--grid KIND", "Start from this kind of full grid", &kinds);
    let all = construct!(level, blanks, minimal, symmetry, difficulty, technique, is_modern, grids);
    all.map(|(level, blanks, minimal, symmetry, difficulty, technique, is_modern, grids)| {
        let usual = Request::default();
        Request { level, blanks, minimal, symmetry, difficulty, technique, is_modern, grids, ..usual }
    })
}

fn run(options: Options) -> Exit {
    let (order, Amount { count, skip, to, .. }) = (Order::new(&options)?, options.amount);
    let (mut next, count) = (skip.unwrap_or(0), count.unwrap_or(1));
    let end = next.checked_add(count).ok_or("--skip and --number together are too large")?;
    let next_numbers = move |most: usize| {
        let first = next;
        next += (end - first).min(most as u64);
        (first < end).then_some(first..next)
    };
    let mut out = Output::new(Some(to.unwrap_or(Form::Assignment)), &[], &options.running)?;
    out.start_progress(Some(count));

    let mut done = 0;
    for (records, ending) in pipeline::in_order(options.running.threads, 1024, next_numbers, move |it| order.make(it)) {
        for record in &records {
            out.admit(record);
            out.give(Answer::Record(record));
        }
        if let Err(gave_up) = ending {
            out.trouble(format_args!("{gave_up}"));
            break;
        }
        out.flush();
        done += records.len() as u64;
        out.progress.advance(records.len() as u64, done);
    }
    out.finish()
}

/// What the options ask for.
struct Order {
    request: Request,
    seed: u64,
    start: Option<Puzzle>,
    broken: Option<Flaw>,
}

impl Order {
    fn new(options: &Options) -> Result<Order, String> {
        let Options { ref amount, request, ref rules, ref start, ignore_unread, broken, .. } = *options;
        if amount.skip.is_some() && amount.seed.is_none() {
            return Err("--skip needs --seed".into());
        } else if broken.is_some() && !rules.variants.is_empty() {
            return Err("--broken makes grids with plain boxes, so it takes no --variant".into());
        } else if start.is_some() && (broken.is_some() || request.grids.is_some() || *rules != RuleOptions::default()) {
            return Err("--start takes the rules and the grid from its file, so no other option may give them".into());
        } else if broken.is_some() && request != Request::default() {
            return Err("--broken makes full grids, so it takes no option that shapes a puzzle".into());
        }
        let blanks = if broken.is_some() { Some(0) } else { request.blanks };
        let request = Request { size: rules.size, boxes: rules.boxes, blanks, ..request };
        let request = rules.variants.iter().copied().fold(request, Request::variant);
        let start = start.as_ref().map(|path| read_start(path, ignore_unread)).transpose()?;
        if let (None, Err(impossible)) = (&start, generate(&request, 0, 0..0)) {
            return Err(impossible.to_string());
        }
        Ok(Order { request, seed: amount.seed.unwrap_or_else(random_number), start, broken })
    }

    /// The puzzles with these numbers, as far as the first that is given up, and then the reason for that.
    fn make(&self, mut numbers: Range<u64>) -> (Vec<Record>, Result<(), String>) {
        let (Order { request, seed, .. }, mut records) = (self, Vec::new());
        let mut anew = generate(request, *seed, numbers.clone()).into_iter().flatten();
        let ending = numbers.try_for_each(|number| {
            let puzzle = match &self.start {
                Some(start) => generate_from(start, request, *seed, number).map_err(|why| why.to_string())?,
                None => anew.next().expect("the request was tried at the start").map_err(|why| why.to_string())?,
            };
            let mut record = Record::new(puzzle, Layout::Block, 0);
            if let Some(flaw) = self.broken {
                (record.puzzle, record.declared) = (spoil(&record.puzzle, flaw, *seed, number), Some(Kind::Solution));
            }
            records.push(record);
            Ok(())
        });
        (records, ending)
    }
}

/// The one puzzle in a file, or for `-` on standard input.
fn read_start(path: &Path, ignore_unread: bool) -> Result<Puzzle, String> {
    let (file, source) = open(path);
    let settings = Settings { check: Some(check), ignore_unread, ..Settings::default() };
    let read = |source| Reader::new(source, settings).items().take(2).map(|it| it.map_err(|it| it.error)).collect();
    let records: Vec<Record> = source.and_then(read).map_err(|error| locate(&file, &error))?;
    match &records[..] {
        [record] if record.clue_marks().is_none() => Ok(record.puzzle.clone()),
        [_] => Err(format!("{file}: --start cannot keep clues that are pencil marks")),
        _ => Err(format!("{file}: --start needs a file with exactly one puzzle")),
    }
}
