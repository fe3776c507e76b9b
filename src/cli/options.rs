//! The kinds of option, and the options that tools share. An option is named as in its help, such as `-j --jobs N`.

use crate::grid::clues::Boxes;
use crate::grid::{BadRules, Clue, Rules, SIDES, Variant};
use crate::read::RuleOptions;
use crate::write::Form;
use bpaf::parsers::{NamedArg, ParseArgument};
use bpaf::{Parser, construct, long};
use std::hash::{BuildHasher, RandomState};
use std::num::{IntErrorKind, NonZeroUsize, ParseIntError};
use std::path::PathBuf;
use std::str::FromStr;

/// The parser of an option that may be left out. It is boxed so that it is compiled once for each type of value.
type Optional<T> = Box<dyn Parser<Option<T>>>;

fn named(usage: &'static str, help: &str) -> NamedArg {
    let (short, rest) = usage.split_once("--").expect("every option has a long name");
    let named = long(rest.split(' ').next().unwrap_or(rest)).help(help);
    short.chars().nth(1).into_iter().fold(named, NamedArg::short)
}

pub fn switch(usage: &'static str, help: &str) -> Box<dyn Parser<bool>> {
    named(usage, help).switch().boxed()
}

/// Switches that exclude each other, each with its help and its meaning.
pub fn one_of<T: Copy + 'static>(switches: &[(&'static str, &str, T)]) -> Optional<T> {
    let switches = switches.iter().map(|&(usage, help, meaning)| named(usage, help).req_flag(meaning).boxed());
    bpaf::choice(switches.collect::<Vec<_>>()).optional().boxed()
}

/// An option with a value, for the caller to parse further or to repeat.
pub fn argument<T: FromStr + 'static>(usage: &'static str, help: &str) -> ParseArgument<T> {
    named(usage, help).argument(usage.rsplit(' ').next().unwrap_or(usage))
}

pub fn value<T: FromStr<Err: std::fmt::Display> + 'static>(usage: &'static str, help: &str) -> Optional<T> {
    argument(usage, help).optional().boxed()
}

pub fn number<T: FromStr<Err = ParseIntError> + 'static>(usage: &'static str, help: &str) -> Optional<T> {
    argument::<String>(usage, help).parse(|text| whole_number(&text)).optional().boxed()
}

/// It has plainer messages than the standard library's.
pub fn whole_number<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::Zero => "expected a whole number from 1",
        IntErrorKind::PosOverflow => "the number is too large",
        _ => "expected a whole number, in digits",
    })
}

/// An option that takes one of a few words.
pub fn choice<T: Copy + 'static>(usage: &'static str, help: &str, choices: &[(&'static str, T)]) -> Optional<T> {
    let (words, meanings): (Vec<&str>, Vec<T>) = choices.iter().copied().unzip();
    let (name, list) = (usage.split(' ').next().unwrap_or(usage), words.join(", "));
    let place = argument::<String>(usage, &format!("{help}: {list}")).parse(move |given| {
        words.iter().position(|&word| word == given).ok_or_else(|| format!("{name} takes one of {list}"))
    });
    place.map(move |place| meanings[place]).optional().boxed()
}

/// Whether the command line has the option with this long name.
pub fn is_given(name: &str) -> bool {
    let mut options = std::env::args_os().take_while(|argument| argument != "--");
    options.any(|option| option.to_string_lossy().split('=').next() == Some(name))
}

/// `--to`, with the forms that make sense for one tool.
pub fn to(forms: &[Form]) -> Optional<Form> {
    choice("--to FORM", "Write this form", &forms.iter().map(|&form| (form.name(), form)).collect::<Vec<_>>())
}

/// The options of every tool.
pub struct Running {
    pub output: Option<PathBuf>,
    pub threads: Option<NonZeroUsize>,
    pub progress: bool,
}

pub fn running() -> Box<dyn Parser<Running>> {
    let output = value("-o --output FILE", "Write to this file, which a run in trouble leaves as it was");
    let threads = number("-j --jobs N", "Use N threads (default: all cores)");
    let progress = switch("--progress", "Show progress on standard error, wherever that goes");
    construct!(Running { output, threads, progress }).group_help("Running:").boxed()
}

/// `--size`, with this help, and `--boxes` and `--variant`.
pub fn rule_options(size_help: &str) -> Box<dyn Parser<RuleOptions>> {
    let size = number("--size N", size_help);
    let boxes = argument::<String>("--boxes RxC", "Take boxes of R rows and C columns").parse(|text| {
        let (rows, columns) = text.split_once(['x', 'X']).ok_or("expected rows and columns, such as 2x3")?;
        Ok::<_, &str>((whole_number::<u8>(rows)?.into(), whole_number::<u8>(columns)?.into()))
    });
    let help = format!("Add a rule: {}", Variant::ALL.iter().map(|it| it.name()).collect::<Vec<_>>().join(", "));
    let (boxes, variants) = (boxes.optional(), argument("--variant NAME", &help).many());
    let checked = |given: RuleOptions| match (given.side(), given.boxes) {
        (Some(side), Some((rows, columns))) => {
            Rules::new(side, vec![Clue::from(Boxes { rows, columns })]).map(|_| given)
        }
        (Some(side), None) if !SIDES.contains(&side) => Err(BadRules::side(side)),
        _ => Ok(given),
    };
    construct!(RuleOptions { size, boxes, variants }).parse(checked).boxed()
}

/// A number from the operating system's randomness, which the standard library's hashers are keyed with.
pub fn random_number() -> u64 {
    RandomState::new().hash_one(0)
}
