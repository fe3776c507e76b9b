//! A short cut for solved grids, where all 23,328 ways to choose and order a first row spell 123456789.
//!
//! The second row decides. Follow each of its digits to its column in the first row, and call that column the
//! *image* of the digit's own. Then the second row spells where each column's image stands, and the rules leave it
//! only two shapes:
//!
//! ```text
//! 123 456 789      Each stack's images fill one other stack.
//! 456 789 ...      The first stack, in any order, fixes the rest.
//!
//! 123 456 789      Two images of each stack are in the next stack, and one is in the stack before.
//! 457 189 ...      The 1 needs two columns that are each other's image, and they fix the rest.
//! ```

use super::draft::Draft;
use super::line::{self, BYTES, IN_PLACE, look_up, vector};
use super::sheet::Sheet;
use crate::bits::ones;
use fearless_simd::{prelude::*, u8x16};

/// For each column: its stack, and the next column around that stack.
const STACK: u128 = 0x02_02_02_01_01_01_00_00_00;
const NEIGHBOUR: u128 = 0x06_08_07_03_05_04_00_02_01;

/// Adds the drafts of two rows that start 123456789 456789, or failing that 457189.
/// The grid must be full, with no repeat in a line. It gets nothing if a box has one, or if it is one
/// of the very few that have neither shape.
#[inline(always)]
pub(super) fn first_rows<S: Simd>(sheet: &Sheet<S>, drafts: &mut Vec<Draft<S>>) {
    let simd = sheet.lines[0].simd;
    let (stack, neighbour) = (vector(simd, STACK), vector(simd, NEIGHBOUR));

    // Each line with the next one around its band, as the first row and the second.
    let mut images = [stack; 18];
    let (mut same_stack, mut whole_stacks) = (0, 0);
    for (first, images) in images.iter_mut().enumerate() {
        *images = columns_in(sheet.lines[first], sheet.lines[next_in_band(first)]);
        let stacks = look_up(stack, *images);
        same_stack |= nine(stacks.simd_eq(stack));
        whole_stacks |= u32::from(nine(stacks.simd_eq(look_up(stacks, neighbour))) == 0x1ff) << first;
    }
    if same_stack != 0 {
        return;
    }

    drafts.reserve(if whole_stacks == 0 { 48 } else { 108 });
    for first in ones(if whole_stacks == 0 { 0o777_777 } else { whole_stacks }) {
        let second = next_in_band(first);
        // Twice more around the band is once back, which gives each image's column.
        let (images, origins) = (images[first], look_up(images[second], images[next_in_band(second)]));
        if whole_stacks != 0 {
            add_whole_stacks(sheet, [first, second], images, drafts);
            add_whole_stacks(sheet, [second, first], origins, drafts);
            continue;
        }
        // A pair of columns that are each other's image stays one when the two rows change places.
        let mut paired = nine(images.simd_eq(origins));
        while paired != 0 {
            let column = paired.trailing_zeros() as u8;
            paired &= !(1 << column | 1 << images[usize::from(column)]);
            drafts.push(labelled(sheet, [first, second], around_pair(images, column)));
            drafts.push(labelled(sheet, [second, first], around_pair(origins, column)));
        }
    }
}

const fn next_in_band(line: usize) -> usize {
    line / 3 * 3 + (line + 1) % 3
}

#[inline(always)]
fn nine<S: Simd>(mask: fearless_simd::mask8x16<S>) -> u32 {
    mask.to_bitmask() as u32 & 0x1ff
}

/// For each digit of `other`, its column in `line`.
#[inline(always)]
fn columns_in<S: Simd>(line: u8x16<S>, other: u8x16<S>) -> u8x16<S> {
    let mut columns = u8x16::splat(line.simd, 0);
    for column in 1..9 {
        let column = u8x16::splat(line.simd, column);
        columns = other.simd_eq(look_up(line, column)).select(column, columns);
    }
    columns
}

/// The draft of these two lines, in this order of columns, in which the first spells 123456789.
#[inline(always)]
fn labelled<S: Simd>(sheet: &Sheet<S>, [first, second]: [usize; 2], columns: u8x16<S>) -> Draft<S> {
    let mut draft = Draft::new(first, columns);
    let digits = draft.digits(sheet);
    for (label, byte) in (1..).zip(BYTES) {
        draft.label(digits, byte, label);
    }
    draft.followed_by(second)
}

/// Adds the 18 orders of columns that make the second row start with 456789.
#[inline(always)]
fn add_whole_stacks<S: Simd>(sheet: &Sheet<S>, rows: [usize; 2], images: u8x16<S>, drafts: &mut Vec<Draft<S>>) {
    let simd = images.simd;
    for stack in [0, 3, 6] {
        for order in [0x00_01_02, 0x00_02_01, 0x01_00_02, 0x01_02_00, 0x02_00_01, 0x02_01_00] {
            let left = vector(simd, (order + stack * 0x01_01_01) * 0x1_0000_0001_0000_0001);
            let middle = look_up(images, left);
            let columns = line::from_stacks([left, middle, look_up(images, middle)]);
            drafts.push(labelled(sheet, rows, columns));
        }
    }
}

/// The order of columns that makes the second row start with 457189, from a column that is its image's image.
/// Each name stands for a column, in all bytes of a vector.
#[inline(always)]
fn around_pair<S: Simd>(images: u8x16<S>, column: u8) -> u8x16<S> {
    let simd = images.simd;
    let (next, goes_to) = (vector(simd, NEIGHBOUR), look_up(vector(simd, STACK), images));
    let (previous, own) = (look_up(next, next), u8x16::simd_from(simd, IN_PLACE));
    // The neighbour whose image is in the same stack, if there is one, and the other neighbour.
    let with_next = goes_to.simd_eq(look_up(goes_to, next));
    let companion = with_next.select(next, previous);
    let goes_forward = goes_to.simd_eq(look_up(goes_to, companion));

    let a = look_up(goes_forward.select(own, images), u8x16::splat(simd, column));
    let (b, c) = (look_up(companion, a), look_up(with_next.select(previous, next), a));
    let (d, e) = (look_up(images, a), look_up(images, b));
    let f = look_up(next, d) ^ look_up(previous, d) ^ e;
    line::from_columns([a, b, c, d, e, f, look_up(images, c), look_up(images, e), look_up(images, f)])
}
