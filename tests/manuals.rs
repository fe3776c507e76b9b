//! The man pages and shell completions in `docs` are made from the tools' option definitions.
//! To make them afresh: `UPDATE=1 cargo test --test manuals`.

mod common;
use common::*;

/// What the manuals are made from.
struct Definition {
    name: &'static str,
    man_page: String,
    flags: Vec<Flag>,
    takes_files: bool,
}

struct Flag {
    short: Option<String>,
    long: String,
    /// The name of its value, if it takes one.
    value: Option<String>,
    help: String,
    choices: Vec<String>,
}

fn definitions() -> Vec<Definition> {
    use sudoku_filters::cli::tools::*;
    let tools = [emit::TOOL, cands::TOOL, valid::TOOL, show::TOOL, solve::TOOL, rate::TOOL, hint::TOOL, canon::TOOL];
    tools.iter().map(Definition::of).collect()
}

impl Definition {
    fn of(tool: &sudoku_filters::cli::Tool) -> Definition {
        let parser = tool.parser();
        let man_page =
            parser.render_manpage(tool.name, bpaf::doc::Section::General, None, None, Some("Sudoku filters"));
        let Err(bpaf::ParseFailure::Stdout(help, _)) = parser.run_inner(&["--help"]) else { panic!("no help") };
        let flags = format!("{help:9999}").lines().filter_map(Flag::on_line).collect();
        Definition { name: tool.name, man_page, flags, takes_files: !tool.operands.is_empty() }
    }

    // bpaf has completion scripts of its own, but they `eval` the command line as it is being typed.

    fn bash(&self) -> String {
        let (name, function) = (self.name, format!("_{}", self.name.replace('-', "_")));
        let offer = |words: String| format!("mapfile -t COMPREPLY < <(compgen -W '{words}' -- \"$word\")");
        let files = "compopt -o default";
        let values = self.flags.iter().filter(|flag| flag.value.is_some()).map(|flag| {
            let action = match &flag.choices[..] {
                [] if flag.takes_file() => files.to_owned(),
                [] => ":".to_owned(),
                choices => offer(choices.join(" ")),
            };
            format!("        {}) {action} ;;", flag.spellings().join("|"))
        });
        let flags = offer(self.flags.iter().map(|flag| format!("--{}", flag.long)).collect::<Vec<_>>().join(" "));
        let other =
            if self.takes_files { format!("if [[ $word == -* ]]; then {flags}; else {files}; fi") } else { flags };
        format!(
            "# shellcheck shell=bash\n{function}() {{\n    local word=${{2#=}} flag=$3\n    \
             [[ $flag == = ]] && flag=${{COMP_WORDS[COMP_CWORD - 2]}}\n    case $flag in\n{}        *) {other} ;;\n    \
             esac\n}}\ncomplete -F {function} {name}\n",
            lines(values),
        )
    }

    fn zsh(&self) -> String {
        let flags =
            self.flags.iter().flat_map(|flag| flag.spellings().into_iter().map(move |spelling| (flag, spelling)));
        let specs = flags.map(|(flag, spelling)| {
            let help = flag.help.replace('[', "\\[").replace(']', "\\]").replace(':', "\\:").replace('\'', "'\\''");
            let Some(value) = &flag.value else { return format!("'{spelling}[{help}]'") };
            let action = match &flag.choices[..] {
                [] if flag.takes_file() => "_files".to_owned(),
                [] => " ".to_owned(),
                choices => format!("({})", choices.join(" ")),
            };
            format!("'{spelling}{}[{help}]:{value}:{action}'", if spelling.starts_with("--") { "=" } else { "+" })
        });
        let specs: Vec<String> = specs.chain(self.takes_files.then(|| "'*:FILE:_files'".to_owned())).collect();
        format!("#compdef {}\n_arguments -s -S \\\n    {}\n", self.name, specs.join(" \\\n    "))
    }

    fn fish(&self) -> String {
        let flags = self.flags.iter().map(|flag| {
            let short = flag.short.as_ref().map(|short| format!(" -s {short}")).unwrap_or_default();
            let value = match &flag.choices[..] {
                _ if flag.value.is_none() => String::new(),
                [] if flag.takes_file() => " -r".to_owned(),
                [] => " -x".to_owned(),
                choices => format!(" -x -a '{}'", choices.join(" ")),
            };
            format!("complete -c {}{short} -l {}{value} -d '{}'", self.name, flag.long, flag.help.replace('\'', "\\'"))
        });
        lines(flags.chain((!self.takes_files).then(|| format!("complete -c {} -f", self.name))))
    }
}

impl Flag {
    /// The flag on a line of help such as `-j, --jobs=N  Use N threads`.
    fn on_line(line: &str) -> Option<Flag> {
        let (names, help) = line.strip_prefix("    ")?.trim().split_once("  ")?;
        let (short, long) = names.split_once("--")?;
        let (long, value) = long.split_once('=').map_or((long, None), |(long, value)| (long, Some(value.to_owned())));
        // The help of an option that takes one of a few words ends with their list.
        let is_list = |list: &str| list.contains(", ") && !list.replace(", ", "").contains(' ');
        let (help, list) = help.rsplit_once(": ").filter(|(_, list)| is_list(list)).unwrap_or((help, ""));
        Some(Flag {
            short: short.get(1..2).map(String::from),
            long: long.to_owned(),
            value,
            help: help.trim().to_owned(),
            choices: list.split_terminator(", ").map(String::from).collect(),
        })
    }

    fn spellings(&self) -> Vec<String> {
        self.short.iter().map(|short| format!("-{short}")).chain([format!("--{}", self.long)]).collect()
    }

    fn takes_file(&self) -> bool {
        matches!(self.value.as_deref(), Some("FILE" | "PUZZLE"))
    }
}

#[test]
fn each_tool_has_an_up_to_date_man_page() {
    for tool in definitions() {
        assert_pinned(&format!("docs/man/{}.1", tool.name), &tool.man_page);
    }
}

#[test]
fn each_tool_has_up_to_date_completions_for_bash_zsh_and_fish() {
    for tool in definitions() {
        assert_pinned(&format!("docs/completions/bash/{}", tool.name), &tool.bash());
        assert_pinned(&format!("docs/completions/zsh/_{}", tool.name), &tool.zsh());
        assert_pinned(&format!("docs/completions/fish/{}.fish", tool.name), &tool.fish());
    }
}

#[test]
fn no_tool_is_left_out_of_the_manuals() {
    assert_eq!(definitions().len(), std::fs::read_dir(root().join("src/bin")).unwrap().count());
}

#[test]
fn every_flag_has_help_that_starts_with_a_capital_and_has_no_full_stop() {
    for tool in definitions() {
        assert!(tool.flags.iter().any(|flag| flag.long == "to" && !flag.choices.is_empty()), "{}", tool.name);
        for Flag { help, .. } in tool.flags {
            assert!(help.starts_with(char::is_uppercase) && !help.ends_with('.'), "{}: {help}", tool.name);
        }
    }
}
