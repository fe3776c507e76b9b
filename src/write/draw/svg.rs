//! A canvas that becomes an SVG file, which is written as it is drawn.

use super::canvas::{Canvas, Ink, Paint, Point, Segment, Sink, Type, rounded};
use std::io::Write;

/// The most pixels that a side may have for cairo, which librsvg and so many viewers draw with.
pub(crate) const TALLEST: f32 = 32_767.0;

/// Where the file goes, and the element that is being written.
struct Svg<'a>(Sink<'a>, Vec<u8>);

/// Writes a file with what `draw` puts on the canvas.
pub(super) fn write_svg(size: Point, title: &str, out: Sink, draw: impl FnOnce(&mut dyn Canvas)) {
    let (width, height, title) = (rounded(size.x), rounded(size.y), escaped(title));
    let fonts = "'DejaVu Sans Condensed', Helvetica, Arial, sans-serif";
    let start = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"{fonts}\" stroke-linecap=\"square\" \
         xml:space=\"preserve\">\n<title>{title}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n"
    );
    out(start.as_bytes());
    draw(&mut Svg(out, Vec::new()));
    out(b"</svg>\n");
}

impl Canvas for Svg<'_> {
    fn path(&mut self, segments: &[Segment], paint: Paint) {
        let Svg(out, element) = self;
        element.splice(.., *b"<path d=\"");
        // Writing to memory cannot fail.
        let _ = segments.iter().try_for_each(|segment| match segment {
            Segment::Move(to) => write!(element, "M{to}"),
            Segment::Line(to) => write!(element, "L{to}"),
            Segment::Curve([first, second, to]) => write!(element, "C{first} {second} {to}"),
            Segment::Close => write!(element, "Z"),
        });
        let _ = match paint {
            Paint::Fill(colour) => write!(element, "\" fill=\"{colour}"),
            Paint::Stroke(colour, width) | Paint::Dashed(colour, width, _) | Paint::Round(colour, width) => {
                write!(element, "\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{}", rounded(width))
            }
        };
        if let Some([dash, gap]) = paint.dashes() {
            let _ = write!(element, "\" stroke-dasharray=\"{dash} {gap}\" stroke-dashoffset=\"{}", rounded(dash / 2.0));
        } else if let Paint::Round(..) = paint {
            element.extend(b"\" stroke-linecap=\"round\" stroke-linejoin=\"round");
        }
        element.extend(b"\"/>\n");
        out(element);
    }

    fn text(&mut self, at: Point, style: Type, text: &str) {
        let anchor = ["", " text-anchor=\"middle\"", " text-anchor=\"end\""][style.align as usize];
        let weight = if style.bold { " font-weight=\"bold\"" } else { "" };
        let ([x, y, size], colour, text) = ([at.x, at.y, style.size].map(rounded), style.colour, escaped(text));
        if !text.is_empty() {
            let attributes = format_args!("x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{colour}\"{weight}{anchor}");
            self.1.clear();
            let _ = writeln!(self.1, "<text {attributes}>{text}</text>");
            self.0(&self.1);
        }
    }
}

prints!(Display for Point, |point| format_args!("{} {}", rounded(point.x), rounded(point.y)));

prints!(Display for Ink, |ink| format_args!("#{:06x}", ink.0));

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
