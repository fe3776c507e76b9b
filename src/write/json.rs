//! JSON Lines: the user's object as it came, then the tool's keys.

use super::field::{Subject, Value, free_name};
use super::line;
use crate::record::{Context, Record};

/// A record as `--to jsonl` has it, for a place inside other JSON.
pub(crate) fn as_object(record: &Record) -> String {
    let mut bytes = Vec::new();
    object(&mut bytes, Subject::Record(record), std::iter::empty());
    String::from_utf8_lossy(bytes.trim_ascii_end()).into_owned()
}

/// An object that has just these members.
pub(crate) fn object_of<'a>(members: impl Iterator<Item = &'a (&'a str, Value<'a>)>) -> String {
    let mut bytes = vec![b'{'];
    members.for_each(|(name, value)| member(&mut bytes, name, value));
    String::from_utf8_lossy(&bytes).into_owned() + "}"
}

pub(super) fn object<'a>(out: &mut Vec<u8>, subject: Subject, answers: impl Iterator<Item = (&'a str, &'a Value<'a>)>) {
    let fields = subject.fields();
    if let Context::Object(object) = subject.context() {
        out.extend_from_slice(object.text.strip_suffix('}').unwrap_or(&object.text).trim_end().as_bytes());
    } else {
        out.push(b'{');
        fields.iter().for_each(|(name, value)| member(out, name, value));
    }
    if let Some(rules) = subject.unstated_rules() {
        member(out, &free_name("rules", &fields), &Value::Text(rules.to_string().into()));
    }
    answers.for_each(|(name, value)| member(out, &free_name(name, &fields), value));
    out.extend_from_slice(b"}\n");
}

fn member(out: &mut Vec<u8>, name: &str, value: &Value) {
    if out.last() != Some(&b'{') {
        out.push(b',');
    }
    write(out, name);
    out.push(b':');
    match value {
        Value::Empty | Value::Missing => write(out, &()),
        Value::Json(json) => out.extend_from_slice(json.as_bytes()),
        // A grid's symbols need no escapes.
        Value::Grid(puzzle, symbols) => {
            out.push(b'"');
            line::word(out, puzzle, *symbols, b'.');
            out.push(b'"');
        }
        Value::Text(_) | Value::Cell(_) | Value::Loose(_) => write(out, &String::from_utf8_lossy(&value.to_bytes())),
    }
}

fn write(out: &mut Vec<u8>, value: &(impl serde::Serialize + ?Sized)) {
    // Writing to memory cannot fail.
    let _ = serde_json::to_writer(out, value);
}
