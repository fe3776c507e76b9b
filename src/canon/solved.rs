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

use super::line::{IN_PLACE, look_up};
use super::search::{Draft, Lines};
use fearless_simd::{prelude::*, u8x16};

const ORDERS_OF_THREE: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Adds the first rows that can be followed by 456789, or if there is none, by 457189.
/// A very few grids have neither, and get nothing.
#[inline(always)]
pub(super) fn first_rows<S: Simd>(simd: S, lines: &Lines<S>, drafts: &mut Vec<Draft<S>>) {
    let mut column_of = [[0; 16]; 18];
    for (columns, line) in column_of.iter_mut().zip(lines) {
        for column in 0..9 {
            columns[usize::from(line[column] & 15)] = column as u8;
        }
    }
    let mut whole_stacks = 0;
    for band in 0..6 {
        let stack = |column| column_of[3 * band][usize::from(lines[3 * band + 1][column] & 15)] / 3;
        whole_stacks |= u8::from((stack(0) == stack(1)) & (stack(1) == stack(2))) << band;
    }

    for first in 0..18 {
        if whole_stacks != 0 && whole_stacks >> (first / 3) & 1 == 0 {
            continue;
        }
        for step in [1, 2] {
            let second = first / 3 * 3 + (first + step) % 3;
            let images = look_up(u8x16::simd_from(simd, column_of[first]), lines[second]);
            if whole_stacks != 0 {
                for stack in [0, 3, 6] {
                    for order in ORDERS_OF_THREE {
                        drafts.push(Draft::new(simd, first, following(&images.into(), order.map(|i| stack + i))));
                    }
                }
                continue;
            }
            let mut mutual = look_up(images, images).simd_eq(u8x16::simd_from(simd, IN_PLACE)).to_bitmask() & 0x1ff;
            while mutual != 0 {
                let column = mutual.trailing_zeros() as u8;
                mutual &= !(1 << column | 1 << images[usize::from(column)]);
                drafts.push(Draft::new(simd, first, around_pair(&images.into(), column)));
            }
        }
    }
}

/// The order of columns that starts with this stack, and makes the second row start with 456789.
#[inline(always)]
fn following(images: &[u8; 16], [a, b, c]: [u8; 3]) -> [u8; 9] {
    let image = |column: u8| images[usize::from(column & 15)];
    [a, b, c, image(a), image(b), image(c), image(image(a)), image(image(b)), image(image(c))]
}

/// The order of columns that makes the second row start with 457189, from a column that is its image's image.
#[inline(always)]
fn around_pair(images: &[u8; 16], column: u8) -> [u8; 9] {
    use std::hint::select_unpredictable as select;
    let image = |column: u8| images[usize::from(column & 15)];
    let neighbour = |column: u8| [1, 2, 0, 4, 5, 3, 7, 8, 6, 0, 0, 0, 0, 0, 0, 0][usize::from(column & 15)];
    let third = |a: u8, b: u8| a / 3 * 9 + 3 - a - b;
    let go_together = |a: u8, b: u8| image(a) / 3 == image(b) / 3;

    let goes_forward = go_together(column, neighbour(column)) | go_together(column, neighbour(neighbour(column)));
    let a = select(goes_forward, column, image(column));
    let b = select(go_together(a, neighbour(a)), neighbour(a), neighbour(neighbour(a)));
    let (c, d, e) = (third(a, b), image(a), image(b));
    let f = third(d, e);
    [a, b, c, d, e, f, image(c), image(e), image(f)]
}
