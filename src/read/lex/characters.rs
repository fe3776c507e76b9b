//! What each character is to the lexer.
//!
//! It sees one byte for each character, so that a place in a line is its column. ASCII stands for itself.

/// Any letter outside ASCII, any dash outside ASCII, and all else outside it.
pub const LETTER: u8 = 0x80;
const DASH: u8 = 0x81;
const STRAY: u8 = 0x82;

/// The byte that stands for a character.
#[inline]
pub fn simplified(c: char) -> u8 {
    match c {
        '\0'..='\x7f' => c as u8,
        '·' => b'.',
        '─' | '━' | '═' => b'=',
        '\u{2500}'..='\u{257f}' => b'|',
        '！'..='～' => (c as u32 - '！' as u32) as u8 + b'!',
        '\u{2010}'..='\u{2015}' | '−' => DASH,
        '‘'..='”' => b'"',
        '\u{feff}' | '\u{200b}' => b' ',
        _ if c.is_whitespace() => b' ',
        _ if c.is_alphanumeric() => LETTER,
        _ => STRAY,
    }
}

pub const fn is_blank(byte: u8) -> bool {
    matches!(byte, b'0' | b'.' | b'_' | b'-' | b'*' | b'x' | b'X' | b'?' | DASH)
}

/// A digit or a blank.
pub const fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() || is_blank(byte)
}

pub const fn is_letter(byte: u8) -> bool {
    (byte.is_ascii_alphabetic() || byte == LETTER) && !is_blank(byte)
}

pub const fn is_dash(byte: u8) -> bool {
    matches!(byte, b'-' | DASH)
}

/// Editors on DOS ended a file with Ctrl-Z.
pub const fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

pub const fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'!')
}

pub const fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

pub const fn is_bracket(byte: u8) -> bool {
    is_opener(byte) || matches!(byte, b']' | b')' | b'}')
}

/// A character's classes, as bits.
pub const SEPARATOR: u8 = 1;
/// It makes one word with its like: a letter, a digit or a blank.
pub const IN_WORD: u8 = 2;
pub const CELL: u8 = 4;
pub const DIGIT: u8 = 8;
pub const PLUS: u8 = 16;
/// A line with it may have a comment, a list or rules, or be binary.
pub const SPECIAL: u8 = 32;

/// From a table, because digits and dots alternate too randomly for a branch.
#[inline]
pub fn classes(byte: u8) -> u8 {
    static TABLE: [u8; 256] = {
        let (mut table, mut place) = ([0; 256], 0);
        while place < 256 {
            let byte = place as u8;
            let is_mark = matches!(byte, b',' | b';' | b':' | b'/' | b'+' | b'=' | b'"' | b'\'');
            table[place] = SEPARATOR * (is_space(byte) || is_bar(byte) || is_bracket(byte) || is_mark) as u8
                + IN_WORD * ((is_cell(byte) || is_letter(byte)) && byte != DASH) as u8
                + CELL * is_cell(byte) as u8
                + DIGIT * byte.is_ascii_digit() as u8
                + PLUS * (byte == b'+') as u8
                + SPECIAL * (is_bracket(byte) || matches!(byte, b'#' | b'/' | b'%' | b':' | 0)) as u8;
            place += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

#[inline]
pub fn is_separator(byte: u8) -> bool {
    classes(byte) & SEPARATOR != 0
}

#[inline]
pub fn is_in_word(byte: u8) -> bool {
    classes(byte) & IN_WORD != 0
}
