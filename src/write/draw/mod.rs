//! Drawings, written once for any rules and for both formats.
//!
//! | layer | files |
//! |---|---|
//! | documents | [`booklet`], [`sheet`], [`walk`] |
//! | their parts | [`layout`], [`page`], [`paper`], [`entry`] |
//! | one board | [`board`], [`outline`], [`marks`] |
//! | the surface | [`canvas`], [`font`] |
//! | file formats | [`svg`]; [`pdf`] with [`objects`] and [`subset`] |

mod board;
mod booklet;
mod canvas;
mod entry;
mod font;
mod layout;
mod marks;
mod objects;
mod outline;
mod page;
mod paper;
mod pdf;
mod sheet;
mod subset;
mod svg;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use booklet::Booklet;
pub(crate) use entry::{Entry, Part};
pub(crate) use font::lacks;
pub(crate) use paper::{Length, Paper};
pub(crate) use sheet::Sheet;
pub(crate) use walk::{Figure, WalkThrough};

/// A classic figure without a heading.
pub(crate) struct Panel {
    pub marks: crate::Marks,
    pub highlights: crate::grid::Highlights,
    pub text: String,
}

pub(crate) fn panels_svg(panels: &[Panel], first: usize) -> Vec<u8> {
    let figure = |Panel { marks, highlights, text }: &Panel| Figure {
        heading: String::new(),
        marks: marks.into(),
        highlights: highlights.clone(),
        text: text.clone(),
    };
    let mut svg = Vec::new();
    WalkThrough { figures: &panels.iter().map(figure).collect::<Vec<_>>(), first }.svg(&mut |bytes| svg.extend(bytes));
    svg
}
