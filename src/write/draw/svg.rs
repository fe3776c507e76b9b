//! A canvas that becomes an SVG file, which is written as it is drawn.

use super::canvas::{Align, Canvas, Colour, Paint, Point, Segment, Sink, Type, rounded};
use std::fmt::{self, Write};

/// The most pixels that a side may have for cairo, which librsvg and so many viewers draw with.
pub(crate) const TALLEST: f32 = 32_767.0;

pub(super) struct Svg<'a> {
    out: Sink<'a>,
    unsent: String,
}

impl<'a> Svg<'a> {
    pub fn new(size: Point, title: &str, out: Sink<'a>) -> Svg<'a> {
        let (width, height, title) = (rounded(size.x), rounded(size.y), escaped(title));
        let fonts = "'DejaVu Sans Condensed', Helvetica, Arial, sans-serif";
        let unsent = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"{fonts}\" stroke-linecap=\"square\" \
             xml:space=\"preserve\">\n<title>{title}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n"
        );
        Svg { out, unsent }
    }

    pub fn finish(mut self) {
        self.unsent += "</svg>\n";
        (self.out)(self.unsent.as_bytes());
    }

    fn put(&mut self, text: fmt::Arguments) {
        let _ = self.unsent.write_fmt(text);
        if self.unsent.len() >= 64 << 10 {
            (self.out)(self.unsent.as_bytes());
            self.unsent.clear();
        }
    }
}

impl Canvas for Svg<'_> {
    fn path(&mut self, segments: &[Segment], paint: Paint) {
        self.put(format_args!("<path d=\""));
        for segment in segments {
            match segment {
                Segment::Move(to) => self.put(format_args!("M{to}")),
                Segment::Line(to) => self.put(format_args!("L{to}")),
                Segment::Curve([first, second, to]) => self.put(format_args!("C{first} {second} {to}")),
                Segment::Close => self.put(format_args!("Z")),
            }
        }
        match paint {
            Paint::Fill(colour) => self.put(format_args!("\" fill=\"{colour}\"")),
            Paint::Stroke(colour, width) | Paint::Dashed(colour, width, _) => {
                self.put(format_args!("\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{}\"", rounded(width)));
            }
        }
        if let Some([dash, gap]) = paint.dashes() {
            self.put(format_args!(" stroke-dasharray=\"{dash} {gap}\" stroke-dashoffset=\"{}\"", rounded(dash / 2.0)));
        }
        self.put(format_args!("/>\n"));
    }

    fn text(&mut self, at: Point, style: Type, text: &str) {
        let anchor = match style.align {
            Align::Left => "",
            Align::Centre => " text-anchor=\"middle\"",
            Align::Right => " text-anchor=\"end\"",
        };
        let weight = if style.bold { " font-weight=\"bold\"" } else { "" };
        let ([x, y, size], colour) = ([at.x, at.y, style.size].map(rounded), style.colour);
        if !text.is_empty() {
            self.put(format_args!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{colour}\"{weight}{anchor}>"));
            self.put(format_args!("{}</text>\n", escaped(text)));
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", rounded(self.x), rounded(self.y))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// The text as XML character data. What XML cannot hold at all becomes the replacement character.
fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_a_text_stays_text() {
        assert_eq!(escaped("</text>&é\u{7}"), "&lt;/text&gt;&amp;é\u{fffd}");
    }
}
