//! The records in one value of JSON. An object that is no record itself is searched downwards, in order.

use super::error::{DEPTH_LIMIT, ReadError, damaged, quoted, too_deep};
use super::fields::{self, Field, Fields, Role, is_meant_as_grid};
use super::input::{Input, line_ends};
use super::settings::Settings;
use super::stated::Stated;
use super::{Damage, Item, text};
use crate::link;
use crate::record::{Context, Members, Object, Record, unquoted};
use nom::Offset;
use serde_json::value::RawValue;

/// Adds the records of a value that starts at this input. If it is an object, its members are known already.
pub fn records(json: &str, members: Option<Members>, input: Input, items: &mut Vec<Item>) {
    let (mut search, before) = (Search { json, place: 0, line: input.line, settings: input.settings }, items.len());
    match &members {
        Some(members) => search.object(json, members, &Stated::default(), 0, items),
        // As an element of a list, two grids are a puzzle and its solution.
        None if !json.contains("\":") => search.grids(json, format!("[{json}]").as_bytes(), &Stated::default(), items),
        None => search.value(json, &Stated::default(), 0, items),
    }
    if items.len() == before {
        let no_grid = || damaged(format!("expected a grid or an object, found {}", quoted(json)));
        items.push(Err(search.damage(json, members.map_or_else(no_grid, |_| fields::no_column()))));
    }
}

struct Search<'a> {
    json: &'a str,
    /// The last place in it that was asked about, and its line.
    place: usize,
    line: u64,
    settings: &'a Settings,
}

impl Search<'_> {
    fn line_of(&mut self, part: &str) -> u64 {
        let (old, new) = (self.place, self.json.offset(part));
        let lines = line_ends(&self.json.as_bytes()[old.min(new)..old.max(new)]);
        (self.place, self.line) = (new, if new < old { self.line - lines } else { self.line + lines });
        self.line
    }

    fn damage(&mut self, json: &str, error: ReadError) -> Box<Damage> {
        let context = Object::parse(json).map_or(Context::None, Context::Object);
        Damage::new(error.on_line(self.line_of(json)), json.as_bytes(), context)
    }

    fn value(&mut self, json: &str, stated: &Stated, depth: usize, items: &mut Vec<Item>) {
        if depth > DEPTH_LIMIT {
            items.push(Err(self.damage(json, too_deep())));
        } else if let Ok(members) = serde_json::from_str::<Members>(json) {
            self.object(json, &members, stated, depth, items);
        } else if let (true, Ok(elements)) = (json.contains("\":"), serde_json::from_str::<Vec<&RawValue>>(json)) {
            let (before, mut without) = (items.len(), None);
            for element in elements.iter().map(|element| element.get()) {
                let count = items.len();
                self.value(element, stated, depth + 1, items);
                without = without.or(Some(element).filter(|_| items.len() == count));
            }
            // Among records, an element with none is damaged.
            items.extend(without.filter(|_| items.len() > before).map(|it| Err(self.damage(it, fields::no_column()))));
        } else {
            self.grids(json, unquoted(json).as_bytes(), stated, items);
        }
    }

    /// The grids of a string or a list, if it is meant to have any.
    fn grids(&mut self, json: &str, text: &[u8], stated: &Stated, items: &mut Vec<Item>) {
        match text::all(text, self.settings, stated.rules.as_ref()) {
            Ok(records) => items.extend(records.into_iter().map(|mut record| {
                record.line = self.line_of(json);
                stated.apply(&mut record).map(|()| record).map_err(|error| self.damage(json, error))
            })),
            Err(error) if is_meant_as_grid(text) || (text.starts_with(b"[[[") && text.len() > 300) => {
                items.push(Err(self.damage(json, damaged(error.cause))));
            }
            Err(_) => {}
        }
    }

    fn object(&mut self, json: &str, members: &Members, stated: &Stated, depth: usize, items: &mut Vec<Item>) {
        let has = |key: &str, part: &str| members.0.iter().any(|(name, value)| name == key && value.contains(part));
        let is_link = has("grid", "{") && has("size", "");
        let found = if is_link { self.link(json, stated) } else { self.record(members, stated, depth, items) };
        let item = found.map_err(|error| self.damage(json, error)).transpose();
        items.extend(item.map(|item| {
            item.map(|mut record| {
                record.details_mut().context = if is_link { Context::None } else { Context::Object(Object::new(json)) };
                Record { line: self.line_of(json), ..record }
            })
        }));
    }

    /// The JSON of f-puzzles, as it is inside a link.
    fn link(&self, json: &str, stated: &Stated) -> Result<Option<Record>, ReadError> {
        let mut record = link::from_json(json).map_err(damaged)?;
        self.settings.rules_for(record.puzzle.rules().side(), Some(record.puzzle.rules()))?;
        stated.apply(&mut record).map(|()| Some(record))
    }

    /// Whether a value is an object, or a list of more than one grid's cells.
    fn is_nested(&self, json: &str) -> bool {
        let grids = || text::all(json.as_bytes(), self.settings, None);
        let has_many = || grids().is_ok_and(|grids| grids.len() > 1 || grids[0].details().solution.is_some());
        json.starts_with('{') || (json.starts_with('[') && (json.contains('{') || has_many()))
    }

    /// The object's own record. If it holds many instead, they are added to the items.
    fn record(
        &mut self,
        members: &Members,
        stated: &Stated,
        depth: usize,
        items: &mut Vec<Item>,
    ) -> Result<Option<Record>, ReadError> {
        let (settings, mut nested) = (self.settings, Vec::new());
        let texts: Vec<_> = members.0.iter().map(|(_, json)| unquoted(json)).collect();
        let all = members.0.iter().enumerate().map(|(place, (name, json))| {
            let mut role = fields::role(name, settings);
            // With --extract, a reply may be any JSON, such as a list of messages.
            if role != Role::Rules && !(role == Role::Reply && settings.extract) && self.is_nested(json) {
                nested.push((place, std::mem::replace(&mut role, Role::Passed)));
            }
            Field { name, role, text: texts[place].as_bytes() }
        });
        let all: Vec<Field> = all.collect();
        let fields = Fields::new(&all, stated.clone(), settings)?;
        let (own, has_answer) = (fields.puzzles(), fields.answers().next().is_some());
        let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
        let is_named = own.first().is_some_and(|&place| all[place].role == Role::Puzzle);
        if !is_named && (own.len() > 1 || !nested.is_empty()) {
            nested.extend(own.iter().map(|&place| (place, Role::Other)));
            nested.sort_unstable_by_key(|member| member.0);
            for (place, role) in nested.into_iter().filter(|member| member.1 != Role::Passed) {
                let found = if matches!(role, Role::Solution | Role::Reply) { &mut answers } else { &mut puzzles };
                self.value(members.0[place].1, &fields.stated.inherited(), depth + 1, found);
            }
        }
        if answers.is_empty() && puzzles.len() <= own.len() && (puzzles.len() < 2 || has_answer) {
            if own.is_empty() && !has_answer && depth > 0 {
                return Ok(None);
            }
            fields::require_columns(all.iter().map(|field| field.role), settings)?;
            return fields.record(&own).map(Some);
        } else if has_answer && puzzles.len() == 1 {
            return fields.with_answer(Some(puzzles.remove(0).map_err(|damage| damage.error)?)).map(Some);
        }
        items.extend(paired(puzzles, answers, has_answer, settings)?);
        Ok(None)
    }
}

/// Many puzzles under one key pair with as many solutions under another.
fn paired(
    puzzles: Vec<Item>,
    answers: Vec<Item>,
    has_one_answer: bool,
    settings: &Settings,
) -> Result<Vec<Item>, ReadError> {
    let (count, solved) = (puzzles.len(), answers.len() + usize::from(has_one_answer));
    if count == 0 || solved == 0 || !settings.with_solutions {
        return Ok(if puzzles.is_empty() { answers } else { puzzles });
    } else if count != answers.len() {
        return Err(damaged(format!("there are {count} puzzles and {solved} solutions, so they do not pair up")));
    }
    let pair = |(puzzle, answer): (Item, Item)| {
        let mut record = puzzle?;
        record.details_mut().solution = Some(answer?.puzzle);
        record.set_rules(&record.puzzle.rules().clone());
        Ok(record)
    };
    Ok(puzzles.into_iter().zip(answers).map(pair).collect())
}
