//! The bytes at hand, and whether more are to come.

/// What comes after the bytes at hand.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum More {
    Coming,
    /// The source had no more for now. Its writer may be waiting for an answer.
    Paused,
    Nothing,
}

#[derive(Clone, Copy)]
pub(crate) struct Stretch<'a> {
    pub bytes: &'a [u8],
    /// The number of the line that the bytes start in.
    pub line: u64,
    pub more: More,
}

impl<'a> Stretch<'a> {
    /// A text that is all there.
    pub fn whole(bytes: &'a [u8], line: u64) -> Stretch<'a> {
        Stretch { bytes, line, more: More::Nothing }
    }

    /// Takes this many bytes, which hold this many line ends.
    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        (self.bytes, self.line) = (&self.bytes[bytes..], self.line + lines);
    }

    /// Takes this many bytes, and counts their line ends.
    pub fn take(&mut self, length: usize) -> &'a [u8] {
        let taken = &self.bytes[..length];
        self.skip(length, line_ends(taken));
        taken
    }

    /// Takes a line that ends at LF, CR or CRLF, and gives it without its end.
    #[inline]
    pub fn take_line(&mut self) -> Option<&'a [u8]> {
        let Some(end) = memchr::memchr2(b'\n', b'\r', self.bytes) else {
            let is_last = self.more == More::Nothing && !self.bytes.is_empty();
            return is_last.then(|| std::mem::take(&mut self.bytes));
        };
        let line = &self.bytes[..end];
        self.skip(end + 1 + usize::from(self.bytes[end..].starts_with(b"\r\n")), 1);
        Some(line)
    }

    /// Takes up to `most` lines, for as long as each fits, given the bytes after it.
    #[inline]
    pub fn take_lines(&mut self, most: usize, fits: impl Fn(&[u8], &[u8]) -> bool) -> Option<&'a [u8]> {
        let (start, mut ahead) = (self.bytes, *self);
        for _ in 0..most {
            match ahead.take_line() {
                Some(line) if fits(line, ahead.bytes) => *self = ahead,
                _ => break,
            }
        }
        Some(&start[..start.len() - self.bytes.len()]).filter(|taken| !taken.is_empty())
    }
}

pub(crate) fn line_ends(bytes: &[u8]) -> u64 {
    let ends = memchr::memchr2_iter(b'\n', b'\r', bytes);
    ends.filter(|&at| bytes[at] == b'\r' || at == 0 || bytes[at - 1] != b'\r').count() as u64
}

/// The bytes without the line ends after them.
pub(crate) fn without_line_end(mut bytes: &[u8]) -> &[u8] {
    while let [rest @ .., b'\n' | b'\r'] = bytes {
        bytes = rest;
    }
    bytes
}
