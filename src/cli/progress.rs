//! The line of progress on standard error.

use super::console::{say, takes_codes};
use std::io::{IsTerminal, Write, stderr};
use std::time::{Duration, Instant};

const BAR_WIDTH: usize = 20;

#[derive(Default)]
pub(super) struct Progress {
    is_forced: bool,
    /// When the run began, if progress may show.
    start: Option<Instant>,
    /// The size of the whole run, in any unit, if it is known.
    total: Option<u64>,
    records: u64,
    /// When the line was last drawn, counting from the start, and its width if it is still on the screen.
    drawn: Option<Duration>,
    width: usize,
}

impl Progress {
    pub fn new(is_forced: bool) -> Progress {
        Progress { is_forced, ..Progress::default() }
    }

    pub fn start(&mut self, total: Option<u64>, writes_to_file: impl FnOnce() -> bool) {
        // In a pipeline, or with answers on the screen, it would be drawn over other text.
        if self.is_forced || (stderr().is_terminal() && takes_codes() && writes_to_file()) {
            (self.start, self.total) = (Some(Instant::now()), total);
        }
    }

    /// Counts more records, which bring the run to this position out of its total.
    pub fn advance(&mut self, records: u64, position: u64) {
        self.records += records;
        let Some(elapsed) = self.start.map(|start| start.elapsed()) else { return };
        let first = Duration::from_secs(if self.is_forced { 0 } else { 1 });
        if elapsed < self.drawn.map_or(first, |drawn| drawn + Duration::from_millis(200)) {
            return;
        }
        let clock = |time: f64| format!("{}:{:02}", time as u64 / 60, time as u64 % 60);
        let (seconds, totals) = (elapsed.as_secs_f64(), self.totals(elapsed));
        let line = match self.total.map(|total| position.max(1) as f64 / total.max(position).max(1) as f64) {
            Some(share) => {
                let bar = "█".repeat((share * BAR_WIDTH as f64) as usize);
                format!("{bar:░<BAR_WIDTH$} {totals}, {} left", clock(seconds / share - seconds))
            }
            None => format!("{totals}, {} so far", clock(seconds)),
        };
        self.drawn = Some(elapsed);
        self.show(if takes_codes() { &line } else { "" });
    }

    /// Writes over the line that is on the screen. An empty text makes room for a message.
    pub fn show(&mut self, text: &str) {
        let width = std::mem::replace(&mut self.width, text.chars().count());
        if width + self.width > 0 {
            let _ = stderr().write_all(format!("{text:width$}\r").as_bytes());
        }
    }

    /// Ends with a line of totals.
    pub fn finish(&mut self) {
        self.show("");
        if let Some(start) = self.drawn.and(self.start) {
            say(format_args!("{}", self.totals(start.elapsed())));
        }
    }

    fn totals(&self, elapsed: Duration) -> String {
        format!("{} done, {:.0} a second", self.records, self.records as f64 / elapsed.as_secs_f64())
    }
}
