//! Messages, and what the user's terminal can show.

use crate::quote::printable;
use std::fmt::Arguments;
use std::io::Write;
use std::sync::OnceLock;

/// The name that starts each message.
pub(super) static TOOL: OnceLock<&str> = OnceLock::new();

/// Writes one line to standard error. If that fails, there is nobody left to tell.
pub(super) fn say(message: Arguments) {
    let line = format!("{}: {}\n", TOOL.get().unwrap_or(&"sudoku"), printable(&message.to_string()));
    let _ = std::io::stderr().write_all(line.as_bytes());
}

/// Whether the user's terminal, if there is one, understands codes for colour and erasing.
pub(super) fn takes_codes() -> bool {
    std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Whether it shows colour, and its user has not turned that off.
pub(super) fn wants_colour() -> bool {
    takes_codes() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}
