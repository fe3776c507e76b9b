//! How a tool ends.

/// The exit statuses, as grep's. The greater one wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Default)]
pub enum Status {
    #[default]
    Fine = 0,
    /// Some answer was No, or the like.
    Negative = 1,
    Trouble = 2,
}

/// A status, or a message about why the tool could not start or go on.
pub type Exit = Result<Status, String>;
