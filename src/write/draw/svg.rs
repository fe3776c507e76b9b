//! A canvas that becomes an SVG file.

use super::{Align, Canvas, Colour, Paint, Point, Segment, Type, rounded};
use std::fmt::{self, Write};

#[derive(Default)]
pub(super) struct Svg(String);

impl Svg {
    pub fn finish(self, size: Point, title: &str) -> Vec<u8> {
        let (width, height, title) = (rounded(size.x), rounded(size.y), escaped(title));
        let fonts = "'DejaVu Sans Condensed', Helvetica, Arial, sans-serif";
        let head = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"{fonts}\">\n<title>{title}</title>\n\
             <rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n"
        );
        [head.as_bytes(), self.0.as_bytes(), b"</svg>\n"].concat()
    }
}

impl Canvas for Svg {
    fn path(&mut self, segments: &[Segment], paint: Paint) {
        let steps = segments.iter().map(|segment| match segment {
            Segment::Move(to) => format!("M{to}"),
            Segment::Line(to) => format!("L{to}"),
            Segment::Curve([first, second, to]) => format!("C{first} {second} {to}"),
            Segment::Close => "Z".to_owned(),
        });
        let stroke = |colour, width| format!("fill=\"none\" stroke=\"{colour}\" stroke-width=\"{}\"", rounded(width));
        let paint = match paint {
            Paint::Fill(colour) => format!("fill=\"{colour}\""),
            Paint::Stroke(colour, width) => stroke(colour, width),
            Paint::Dashed(colour, width) => {
                format!("{} stroke-dasharray=\"{}\"", stroke(colour, width), rounded(3.0 * width))
            }
        };
        let _ = writeln!(self.0, "<path d=\"{}\" {paint}/>", steps.collect::<String>());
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
            let attributes = format_args!("x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{colour}\"{weight}{anchor}");
            let _ = writeln!(self.0, "<text {attributes}>{}</text>", escaped(text));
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
