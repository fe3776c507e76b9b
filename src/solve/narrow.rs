//! Deduction: one sweep over the nine boxes, in every lane at once, with no branch and no shuffle.

use super::board::{FIRST_STACK, beside, chutes, line_of, triads};
use super::lanes::{Vectors, each};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// Strikes out routes that no solution follows. Returns the lanes in which a box cannot be filled.
#[simd]
#[inline(never)]
pub(super) fn sweep<S: Simd>(simd: S, boards: &mut Vectors<S>) -> u32 {
    let mut least = S::u16s::splat(simd, u16::MAX);
    // Diagonal by diagonal, so that neighbours in time share no chute and the CPU can overlap them.
    let (bands, stacks) = chutes(boards).split_at_mut(FIRST_STACK);
    for (band, stack) in [(0, 0), (1, 1), (2, 2), (0, 1), (1, 2), (2, 0), (0, 2), (1, 0), (2, 1)] {
        least = least.min(narrow_box(simd, [&mut bands[band], &mut stacks[stack]]));
    }
    least.simd_eq(0).to_bitmask() as u32
}

#[inline(always)]
fn in_two<S: Simd>([a, b, c]: [S::u16s; 3]) -> S::u16s {
    a & b | (a | b) & c
}

/// A triad that must hold three digits can hold no other. Also returns what is not zero where one must hold more.
#[inline(always)]
fn close_full_triads<S: Simd>(simd: S, triads: [S::u16s; 3]) -> ([S::u16s; 3], S::u16s) {
    let zero = S::u16s::splat(simd, 0);
    let elsewhere = each!(line < 3 => beside::<S>(&triads, line));
    let own = each!(line < 3 => triads[line] & !elsewhere[line]);
    // Only the widest vectors count bits in one instruction.
    if S::u16s::LEN == 32 {
        let counts = each!(line < 3 => own[line].count_ones());
        (
            each!(line < 3 => counts[line].simd_eq(3).select(own[line], triads[line])),
            (counts[0] | counts[1] | counts[2]) & !3,
        )
    } else {
        let past_two = each!(line < 3 => but_lowest::<S>(but_lowest::<S>(own[line])));
        let past_three = each!(line < 3 => but_lowest::<S>(past_two[line]));
        (
            each!(line < 3 => triads[line] & !past_two[line].simd_eq(0).select(zero, elsewhere[line])),
            past_three[0] | past_three[1] | past_three[2],
        )
    }
}

#[inline(always)]
fn but_lowest<S: Simd>(digits: S::u16s) -> S::u16s {
    digits & (digits - 1)
}

/// The digits in each row of a box's cells, and in each column.
#[inline(always)]
fn gather<S: Simd>(cells: &[S::u16s; 9]) -> [[S::u16s; 3]; 2] {
    [
        each!(r < 3 => cells[3 * r] | cells[3 * r + 1] | cells[3 * r + 2]),
        each!(c < 3 => cells[c] | cells[3 + c] | cells[6 + c]),
    ]
}

#[inline(always)]
fn narrow_box<S: Simd>(simd: S, chutes: [&mut [S::u16s; 6]; 2]) -> S::u16s {
    let zero = S::u16s::splat(simd, 0);
    let lines = each!(way < 2 => triads::<S>(chutes[way], 0));
    let cells = each!(i < 9 => lines[0][i / 3] & lines[1][i % 3]);
    let mut least = cells[0];
    each!(i < 8 => least = least.min(cells[i + 1]));

    let singles = gather::<S>(&each!(i < 9 => but_lowest::<S>(cells[i]).simd_eq(0).select(cells[i], zero)));
    let lines = each!(way < 2 => each!(line < 3 => lines[way][line] & !beside::<S>(&singles[way], line)));
    let [(rows, crowded_rows), (columns, crowded_columns)] = each!(way < 2 => close_full_triads(simd, lines[way]));
    let lines = [rows, columns];

    let placed = !(in_two::<S>(lines[0]) | in_two::<S>(lines[1]));
    let mut accounted = placed.count_ones();
    let open = gather::<S>(&each!(i < 9 => {
        let free = (lines[0][i / 3] & placed & lines[1][i % 3]).simd_eq(0);
        accounted = free.select(accounted + 1, accounted);
        free.select(cells[i], zero)
    }));
    each!(way < 2 => {
        let may = each!(line < 3 => lines[way][line] & (open[way][line] | placed));
        *chutes[way] = each!(route < 6 => {
            let line = line_of(route, 2);
            chutes[way][route / 3 * 3 + line] & may[line]
        });
    });
    (accounted ^ 16 | crowded_rows | crowded_columns).simd_eq(0).select(least, zero)
}
