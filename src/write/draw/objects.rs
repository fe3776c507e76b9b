//! The outer structure of a PDF file: numbered objects, and the table of where each starts (ISO 32000-1, 7.5).
//!
//! `pdf_writer::Pdf` does the same, but holds the whole file until its end.

use super::canvas::Sink;
use pdf_writer::{Chunk, Filter, Ref, Stream};

pub(super) struct Objects<'a> {
    out: Sink<'a>,
    written: usize,
    /// Where each object starts, from number 1.
    offsets: Vec<usize>,
}

impl<'a> Objects<'a> {
    pub fn new(out: Sink<'a>) -> Objects<'a> {
        let mut objects = Objects { out, written: 0, offsets: Vec::new() };
        // The comment tells programs that the file is not text.
        objects.put(b"%PDF-1.7\n%\x80\x80\x80\x80\n\n");
        objects
    }

    /// A number for an object that is to be written later.
    pub fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// Writes the one object that `describe` puts in the chunk.
    pub fn write(&mut self, id: Ref, describe: impl FnOnce(&mut Chunk, Ref)) {
        let mut chunk = Chunk::new();
        describe(&mut chunk, id);
        self.offsets[id.get() as usize - 1] = self.written;
        self.put(chunk.as_bytes());
    }

    pub fn add(&mut self, describe: impl FnOnce(&mut Chunk, Ref)) -> Ref {
        let id = self.reserve();
        self.write(id, describe);
        id
    }

    /// Adds these bytes, compressed.
    pub fn add_stream(&mut self, bytes: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 3);
        self.add(|chunk, id| describe(chunk.stream(id, &packed).filter(Filter::FlateDecode)))
    }

    pub fn finish(mut self, catalog: Ref, info: Ref) {
        let (start, size, catalog, info) = (self.written, self.offsets.len() + 1, catalog.get(), info.get());
        let mut table = format!("xref\n0 {size}\n0000000000 65535 f\r\n");
        table.extend(self.offsets.iter().map(|offset| format!("{offset:010} 00000 n\r\n")));
        table +=
            &format!("trailer\n<< /Size {size} /Root {catalog} 0 R /Info {info} 0 R >>\nstartxref\n{start}\n%%EOF\n");
        self.put(table.as_bytes());
    }

    fn put(&mut self, bytes: &[u8]) {
        self.written += bytes.len();
        (self.out)(bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_points_at_each_object_in_whatever_order_they_were_written() {
        let mut file = Vec::<u8>::new();
        let mut sink = |bytes: &[u8]| file.extend(bytes);
        let mut objects = Objects::new(&mut sink);
        let (late, early) = (objects.reserve(), objects.add_stream(b"bytes", |_| {}));
        objects.write(late, |chunk, id| chunk.indirect(id).primitive(7));
        objects.finish(late, early);

        let text: String = file.iter().map(|&byte| if byte.is_ascii() { byte.into() } else { '?' }).collect();
        let table = &text[text.lines().nth_back(1).unwrap().parse().unwrap()..];
        assert!(table.starts_with("xref\n0 3\n"));
        for (number, entry) in (1..=2).zip(table.lines().skip(3)) {
            assert!(text[entry[..10].parse().unwrap()..].starts_with(&format!("{number} 0 obj")));
        }
    }
}
