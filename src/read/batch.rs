//! What the reader gives: records, and what was wrong among them.

use super::error::ReadError;
use crate::record::{Context, Record};

/// A record that cannot be read, with its text so that it can keep its place in the output.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Damage {
    pub error: ReadError,
    pub text: Vec<u8>,
    pub context: Context,
    /// Nothing after it in its file is to be answered.
    pub is_final: bool,
}

#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Complaint {
    Damage(Box<Damage>),
    /// A doubt that belongs to no record. It changes neither the output nor the status.
    Warning(ReadError),
}

#[derive(Default)]
pub(crate) struct Batch {
    pub records: Vec<Record>,
    /// Each with the number of the batch's records that come before it.
    pub complaints: Vec<(usize, Complaint)>,
    pub most: usize,
    keep_going: bool,
}

impl Batch {
    /// An empty batch that wants this many records, or with `usize::MAX` all that there are.
    pub fn new(most: usize, keep_going: bool) -> Batch {
        let records = Vec::with_capacity(if most == usize::MAX { 1 } else { most });
        Batch { records, complaints: Vec::new(), most, keep_going }
    }

    pub fn len(&self) -> usize {
        self.records.len() + self.complaints.len()
    }

    /// Whether its last complaint ends the file.
    pub fn is_final(&self) -> bool {
        matches!(self.complaints.last(), Some((_, Complaint::Damage(damage))) if damage.is_final)
    }

    /// How many more records it wants. A list may give it more than that.
    #[inline]
    pub fn room(&self) -> usize {
        if self.is_final() { 0 } else { self.most.saturating_sub(self.len()) }
    }

    pub fn push(&mut self, item: Result<Record, Complaint>) {
        match item {
            _ if self.is_final() => {}
            Ok(record) => self.records.push(record),
            Err(complaint) => self.complaints.push((self.records.len(), complaint)),
        }
    }

    pub fn damage(&mut self, error: ReadError, text: &[u8], context: Context) {
        let damage = Damage { error, text: text.to_vec(), context, is_final: !self.keep_going };
        self.push(Err(Complaint::Damage(Box::new(damage))));
    }

    pub fn warn(&mut self, warning: ReadError) {
        self.push(Err(Complaint::Warning(warning)));
    }

    /// Takes an error that no reading can resume after.
    pub fn fail(&mut self, error: ReadError) {
        let damage = Damage { error, text: Vec::new(), context: Context::None, is_final: true };
        self.push(Err(Complaint::Damage(Box::new(damage))));
    }

    /// The records and the complaints, in order.
    pub fn into_items(self) -> impl Iterator<Item = Result<Record, Complaint>> {
        let (mut records, mut complaints) =
            (self.records.into_iter().enumerate().peekable(), self.complaints.into_iter().peekable());
        std::iter::from_fn(move || {
            match complaints.next_if(|complaint| records.peek().is_none_or(|next| complaint.0 <= next.0)) {
                Some((_, complaint)) => Some(Err(complaint)),
                None => records.next().map(|(_, record)| Ok(record)),
            }
        })
    }
}

impl From<ReadError> for Batch {
    fn from(error: ReadError) -> Batch {
        let mut batch = Batch::default();
        batch.fail(error);
        batch
    }
}
