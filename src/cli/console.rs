//! Standard output and standard error themselves.

use super::status::Status;
use crate::read::describe;
use crate::record::printable;
use std::fmt::Arguments;
use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::OnceLock;

/// The name that starts each message.
pub(super) static TOOL: OnceLock<&str> = OnceLock::new();

/// What a shell reports for a process that a closed pipe ended.
const CLOSED_PIPE: i32 = 141;

/// Writes to standard output, or ends the process. Other threads may be waiting for input that never comes.
pub(super) fn print(bytes: &[u8]) {
    let mut stdout = std::io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(CLOSED_PIPE),
        Err(error) => {
            say(format_args!("cannot write the output: {}", describe(&error)));
            std::process::exit(Status::Trouble as i32)
        }
    }
}

/// Writes one line to standard error. If that fails, there is nobody left to tell.
pub(super) fn say(message: Arguments) {
    let line = format!("{}: {}\n", TOOL.get().unwrap_or(&"sudoku"), printable(&message.to_string()));
    let _ = std::io::stderr().write_all(line.as_bytes());
}

/// Whether the user's terminal, if there is one, understands codes for colour and erasing.
pub(super) fn takes_codes() -> bool {
    std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Whether standard output is a terminal that shows colour, and whose user has not turned it off.
pub(super) fn wants_colour() -> bool {
    std::io::stdout().is_terminal()
        && takes_codes()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}
