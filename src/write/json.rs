//! JSON Lines: the user's object as it came, then the tool's keys.

use super::{free_name, named_fields};
use crate::record::{Context, Record, Value};

pub(super) fn object<'a>(out: &mut Vec<u8>, record: &Record, answers: impl Iterator<Item = (&'a str, &'a Value<'a>)>) {
    let fields = named_fields(record);
    if let Context::Object(object) = &record.details().context {
        out.extend_from_slice(object.text.strip_suffix('}').unwrap_or(&object.text).trim_end().as_bytes());
    } else {
        out.push(b'{');
        fields.iter().for_each(|(name, value)| member(out, name, value));
    }
    for (name, value) in answers {
        member(out, &free_name(name, fields.iter().map(|field| field.0)), value);
    }
    out.extend_from_slice(b"}\n");
}

fn member(out: &mut Vec<u8>, name: &str, value: &Value) {
    if out.last() != Some(&b'{') {
        out.push(b',');
    }
    string(out, name);
    out.push(b':');
    match value {
        Value::Empty | Value::Missing => out.extend_from_slice(b"null"),
        Value::Json(json) => out.extend_from_slice(json.as_bytes()),
        Value::Grid(_) | Value::Text(_) | Value::Loose(_) => string(out, &value.to_text()),
    }
}

fn string(out: &mut Vec<u8>, text: &str) {
    // Writing a string to memory cannot fail.
    let _ = serde_json::to_writer(out, text);
}
