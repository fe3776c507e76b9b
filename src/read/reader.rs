//! One source, cut in order into batches that any thread can finish.

use super::batch::{Batch, Complaint};
use super::container::Container;
use super::container::detect::{Unknown, detect};
use super::decode::{Source, as_text};
use super::error::{Cause, ReadError};
use super::extract::last_grid;
use super::input::Input;
use super::settings::Settings;
use super::settled::Settled;
use super::stretch::{More, Stretch};
use crate::grid::Puzzle;
use crate::record::{Layout, Record};
use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub(crate) struct Reader<'a> {
    state: State<'a>,
    shared: Arc<Shared>,
    /// What was parsed beyond the size of a batch.
    waiting: VecDeque<Result<Record, Complaint>>,
    has_found: bool,
    taken: u64,
    /// Tests turn the shortcuts and the cutting off, to compare them with the grammar.
    pub(super) shortcuts: bool,
    /// They also make it wait through a pause, so that the size of the reads changes nothing.
    pub(super) sees_pauses: bool,
}

enum State<'a> {
    Unopened(Source<'a>),
    Open(Box<(Input<'a>, Container)>),
    Finished,
}

struct Shared {
    settings: Settings,
    /// Some thread has found damage that ends the file.
    is_abandoned: AtomicBool,
}

/// Whole records, which may not have been parsed yet.
pub(crate) struct Cut {
    parsed: Batch,
    unparsed: Option<Box<Unparsed>>,
}

struct Unparsed {
    bytes: Vec<u8>,
    line: u64,
    container: Container,
    shared: Arc<Shared>,
}

impl From<Batch> for Cut {
    fn from(parsed: Batch) -> Cut {
        Cut { parsed, unparsed: None }
    }
}

impl Cut {
    pub fn parse(self) -> Batch {
        let Cut { mut parsed, unparsed } = self;
        if let Some(Unparsed { bytes, line, mut container, shared }) = unparsed.map(|unparsed| *unparsed) {
            parsed.most = usize::MAX;
            container.read(&mut Stretch::whole(&bytes, line), &shared.settings, &mut parsed, true);
            shared.is_abandoned.fetch_or(parsed.is_final(), Relaxed);
        }
        parsed
    }
}

impl<'a> Reader<'a> {
    pub fn new(source: impl Read + Send + 'a, settings: Settings) -> Reader<'a> {
        let (state, shared) =
            (State::Unopened(Box::new(source)), Arc::new(Shared { settings, is_abandoned: false.into() }));
        Reader {
            state,
            shared,
            waiting: VecDeque::new(),
            has_found: false,
            taken: 0,
            shortcuts: true,
            sees_pauses: true,
        }
    }

    /// How many bytes have been cut.
    pub fn taken(&self) -> u64 {
        self.taken
    }

    /// The next records, `most` at most. It waits for input only while it has none, so none is held back.
    pub fn cut(&mut self, most: usize) -> Option<Cut> {
        if self.waiting.is_empty() {
            let cut = self.read(most).unwrap_or_else(|error| Some(Batch::from(error).into()));
            let Some(cut) = cut else {
                let is_empty = !std::mem::replace(&mut self.has_found, true);
                return is_empty.then(|| Batch::from(ReadError::from(Cause::NoGrid)).into());
            };
            let is_warning = |complaint: &(usize, Complaint)| matches!(complaint.1, Complaint::Warning(_));
            self.has_found |= !cut.parsed.records.is_empty() || !cut.parsed.complaints.iter().all(is_warning);
            if cut.parsed.len() <= most {
                return Some(cut);
            }
            self.waiting = cut.parsed.into_items().collect();
        }
        let mut batch = Batch::new(most, self.shared.settings.keep_going);
        self.waiting.drain(..most.min(self.waiting.len())).for_each(|item| batch.push(item));
        Some(batch.into())
    }

    /// Unless this gives records and the source has more, the reader is finished.
    fn read(&mut self, most: usize) -> Result<Option<Cut>, ReadError> {
        let settings = &self.shared.settings;
        let mut open = match std::mem::replace(&mut self.state, State::Finished) {
            State::Open(open) if !self.shared.is_abandoned.load(Relaxed) => open,
            State::Unopened(source) => open(Input::new(as_text(source)?, self.sees_pauses), settings)?,
            _ => return Ok(None),
        };
        let (input, container) = &mut *open;
        let mut cut = Cut::from(Batch::new(most, settings.keep_going));
        if settings.extract && matches!(container, Container::Text(_)) {
            cut.parsed.push(Ok(extracted(input.read_all()?, settings)?));
            return Ok(Some(cut));
        }
        loop {
            input.parse(|stretch| {
                match (stretch.line, container.cut(stretch, if self.shortcuts { most } else { 0 })) {
                    (line, Some(bytes)) => {
                        let (bytes, container, shared) = (bytes.to_vec(), container.clone(), self.shared.clone());
                        cut.unparsed = Some(Box::new(Unparsed { bytes, line, container, shared }));
                    }
                    (_, None) => container.read(stretch, settings, &mut cut.parsed, self.shortcuts),
                }
            });
            self.taken = input.taken;
            match (cut.unparsed.is_some() || cut.parsed.len() > 0, input.more) {
                (true, _) => break,
                (false, More::Nothing) => return Ok(None),
                (false, _) => input.fill()?,
            }
        }
        if !cut.parsed.is_final() {
            self.state = State::Open(open);
        }
        Ok(Some(cut))
    }

    /// The records and the complaints, one by one.
    pub fn into_items(mut self) -> impl Iterator<Item = Result<Record, Complaint>> + 'a {
        std::iter::from_fn(move || self.cut(64)).flat_map(|cut| cut.parse().into_items())
    }

    /// The records and the errors, without the warnings that belong to no record.
    pub fn into_records(self) -> impl Iterator<Item = Result<Record, ReadError>> + 'a {
        self.into_items().filter_map(|item| match item {
            Ok(record) => Some(Ok(record)),
            Err(Complaint::Damage(damage)) => Some(Err(damage.error)),
            Err(Complaint::Warning(_)) => None,
        })
    }
}

fn open<'a>(mut input: Input<'a>, settings: &Settings) -> Result<Box<(Input<'a>, Container)>, ReadError> {
    loop {
        input.fill()?;
        match input.parse(|stretch| detect(stretch, settings)) {
            Ok(container) => return Ok(Box::new((input, container))),
            Err(Unknown::Refused(error)) => return Err(error),
            Err(Unknown::Starved) => {}
        }
    }
}

/// The last whole grid of a text, or else an empty one.
fn extracted(text: &[u8], settings: &Settings) -> Result<Record, Cause> {
    let side = settings.given.side().or(settings.assumed.as_ref().map(|rules| rules.side())).unwrap_or(9);
    let empty = || Ok(Record::new(Puzzle::empty(&Settled::default().rules(settings, None, side)?), Layout::Block, 1));
    last_grid(text, settings, None).map_or_else(empty, Ok)
}
