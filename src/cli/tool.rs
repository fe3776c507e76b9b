//! A tool as its user meets it: the command line, the help, and the exit status.

use super::console;
use super::destination::Destination;
use super::options::is_given;
use super::status::{Exit, Status};
use bpaf::{Args, Doc, OptionParser, ParseFailure, Parser, short};
use std::process::ExitCode;

/// A tool's `run` with the options that it was given.
pub type Job = Box<dyn FnOnce() -> Exit>;

/// What the help and the man page say, and what the tool does.
pub struct Tool {
    pub name: &'static str,
    /// The operands in the usage line.
    pub operands: &'static str,
    /// A summary, an empty line, and the details.
    pub about: &'static str,
    /// The options that `-h` lists, besides `--output` and `--help`.
    pub everyday: &'static [&'static str],
    pub examples: &'static [&'static str],
    /// Finishes the sentence "The exit status is 1 if ...", for a tool that has negative answers.
    pub negative: Option<&'static str>,
    pub job: fn() -> Box<dyn Parser<Job>>,
}

pub(super) fn job<T: 'static>(options: impl Parser<T> + 'static, run: fn(T) -> Exit) -> Box<dyn Parser<Job>> {
    options.map(move |options| Box::new(move || run(options)) as Job).boxed()
}

impl Tool {
    pub fn parser(&self) -> OptionParser<Job> {
        let Tool { name, operands, about, examples, negative, job, .. } = self;
        let mut usage = Doc::default();
        usage.emphasis("Usage: ");
        usage.literal(name);
        usage.text(format!(" [OPTIONS] {operands}").trim_end());
        let negative = negative.map(|negative| format!(" 1 if {negative},")).unwrap_or_default();
        let examples = examples.join("\n   $ ");
        let footer =
            format!("Examples:\n   $ {examples}\n \n The exit status is 0 if all is well,{negative} and 2 on trouble.");
        let (summary, details) = about.split_once("\n\n").unwrap_or((about, ""));
        let parser = job().to_options().descr(summary).usage(usage).header(details).footer(&footer[..]);
        let parser = parser.help_parser(short('h').long("help").help("Print the everyday options, or with --help all"));
        parser.version_parser(short('V').long("version").help("Print the version")).version(env!("CARGO_PKG_VERSION"))
    }

    /// Parses the command line, runs the job, and gives the exit status.
    pub fn main(&self) -> ExitCode {
        console::TOOL.get_or_init(|| self.name);
        let exit = match self.parser().run_inner(Args::current_args().set_name(self.name)) {
            Ok(job) => job(),
            Err(ParseFailure::Stdout(help, _)) => {
                Destination::default().write(format!("{}\n", self.help(format!("{help:78}")).trim_end()).as_bytes());
                Ok(Status::Fine)
            }
            // bpaf wraps its messages, and ours are one line each.
            Err(failure) => Err(failure.unwrap_stderr().split_whitespace().collect::<Vec<_>>().join(" ")),
        };
        let exit = exit.inspect_err(|message| console::say(format_args!("{message}")));
        ExitCode::from(exit.unwrap_or(Status::Trouble) as u8)
    }

    /// What to print, given bpaf's text for `-h`, `--help` or `--version`.
    fn help(&self, whole: String) -> String {
        if let Some(version) = whole.strip_prefix("Version:") {
            return format!("{}{version}", self.name);
        } else if is_given("--help") {
            return whole;
        }
        let (mut options, mut is_everyday) = (String::new(), false);
        for line in whole.lines().filter(|line| line.starts_with("    ")) {
            // An option's own line has its name within the first few columns. Its help may run on over more lines.
            if !line.starts_with(&" ".repeat(9)) {
                let name = line.split([' ', '=']).find(|word| word.starts_with("--")).unwrap_or_default();
                is_everyday = self.everyday.iter().chain(&["--output", "--help"]).any(|&wanted| wanted == name);
            }
            options += &if is_everyday { format!("{line}\n") } else { String::new() };
        }
        let Tool { name, operands, about, examples, .. } = self;
        let summary = about.lines().next().unwrap_or_default();
        let usage = format!("{name} [OPTIONS] {operands}");
        format!("{summary}\n\nUsage: {}\n\n{options}\nExample: {}", usage.trim_end(), examples[0])
    }
}
