//! Drawings, written once for any rules and for both formats.
//!
//! | layer | files |
//! |---|---|
//! | documents | [`booklet`], [`sheet`], [`walk`] |
//! | their parts | [`contents`], [`chapter`], [`tiling`], [`page`], [`paper`], [`entry`], [`words`] |
//! | one board | [`board`], [`shapes`], [`outline`], [`marks`] |
//! | the surface | [`canvas`], [`text`], [`glyphs`], [`font`] |
//! | file formats | [`svg`]; [`pdf`] with [`objects`] and [`subset`] |

mod board;
mod booklet;
mod canvas;
mod chapter;
mod contents;
mod entry;
mod font;
mod glyphs;
mod marks;
mod objects;
mod outline;
mod page;
mod paper;
mod pdf;
mod shapes;
mod sheet;
mod subset;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod tiling;
mod walk;
mod words;

pub(crate) use booklet::Booklet;
pub(crate) use entry::{Entry, Part};
pub(crate) use font::{Font, Fonts};
pub(crate) use glyphs::check_text;
pub(crate) use paper::Paper;
pub(crate) use sheet::{cropped, svg_of_all};
pub(crate) use svg::TALLEST;
pub(crate) use walk::{Figure, WalkThrough};
