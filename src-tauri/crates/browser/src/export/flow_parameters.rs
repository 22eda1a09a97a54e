//! A flow's parameters, and the expressions that put them in the place of the values that they had when it was recorded.

use sb_protocol::tools::quote;

use crate::flows::{is_same_name, joined_words};

/// A shorter value turns up in other texts by chance.
const SHORTEST_TO_SEEK: usize = 3;

pub struct Parameter {
    pub name: String,
    pub example: String,
    pub is_used: bool,
}

pub struct Parameters {
    list: Vec<Parameter>,
    /// Nobody has named any, so each field's value becomes one.
    names_fields: bool,
}

fn identifier(words: &str) -> String {
    let name: String = joined_words(words, "_").chars().take(40).collect();
    if name.starts_with(char::is_alphabetic) { name } else { format!("value{name}") }
}

impl Parameters {
    pub fn new(given: &[(String, String)]) -> Self {
        let mut own = Self { list: Vec::new(), names_fields: given.is_empty() };
        given.iter().for_each(|(name, example)| drop(own.add(name, example, false)));
        own
    }

    pub fn list(&self) -> &[Parameter] {
        &self.list
    }

    pub fn examples(&self) -> Vec<&str> {
        self.list.iter().filter(|it| it.is_used).map(|it| it.example.as_str()).collect()
    }

    fn add(&mut self, words: &str, example: &str, is_used: bool) -> String {
        let plain = identifier(words);
        let mut names = std::iter::once(plain.clone()).chain((2..).map(|number| format!("{plain}_{number}")));
        let name = names.find(|name| self.list.iter().all(|it| !is_same_name(&it.name, name))).unwrap_or_default();
        self.list.push(Parameter { name: name.clone(), example: example.into(), is_used });
        format!("input.{name}")
    }

    /// For what goes into the field with this label.
    pub fn value_of(&mut self, label: &str, text: &str) -> String {
        let is_long = text.chars().count() >= SHORTEST_TO_SEEK;
        let alike = || self.list.iter().enumerate().filter(|(_, it)| it.example == text);
        let own = alike().find(|(_, it)| is_same_name(&it.name, label)).or(alike().find(|(_, it)| !it.is_used));
        match own.or(alike().next().filter(|_| !self.names_fields)).map(|(at, _)| at) {
            Some(at) => {
                self.list[at].is_used = true;
                format!("input.{}", self.list[at].name)
            }
            None if self.names_fields && !text.is_empty() => self.add(label, text, true),
            None if is_long => self.expression(text),
            None => quote(text),
        }
    }

    /// For a box with this label, unless its state is to stay as it was.
    pub fn tick_of(&mut self, label: &str, is_ticked: bool) -> Option<String> {
        if self.names_fields && self.find_in(label).is_none() {
            return Some(self.add(label, &is_ticked.to_string(), true));
        }
        let fits = |it: &Parameter| !it.is_used && sb_driver::is_on(&it.example) == Some(is_ticked);
        let own = self.list.iter().position(|it| fits(it) && is_same_name(&it.name, label));
        let at = own.or_else(|| self.list.iter().position(|it| fits(it) && it.example.parse::<u8>().is_err()))?;
        let parameter = self.list.get_mut(at)?;
        parameter.is_used = true;
        Some(format!("input.{}", parameter.name))
    }

    /// For a text that the flow must not hold.
    pub fn secret(&mut self, name: &str) -> String {
        self.add(name, "", true)
    }

    /// The first parameter whose value stands in a text as whole words, and where.
    fn find_in(&self, text: &str) -> Option<(usize, usize)> {
        let is_in_word = |beside: Option<char>| beside.is_some_and(|it| it.is_ascii_alphanumeric());
        let place = |example: &str| {
            let is_whole = |at: &usize| {
                !is_in_word(text[..*at].chars().next_back()) && !is_in_word(text[at + example.len()..].chars().next())
            };
            let is_sought = (example.len() >= SHORTEST_TO_SEEK && sb_driver::is_on(example).is_none())
                || (!self.names_fields && text == example);
            text.match_indices(example).map(|(at, _)| at).find(is_whole).filter(|_| is_sought && !example.is_empty())
        };
        let found = self.list.iter().enumerate().filter_map(|(index, it)| Some((index, place(&it.example)?)));
        found.min_by_key(|(index, at)| (*at, usize::MAX - self.list[*index].example.len()))
    }

    /// The parameter that a text shows, if it shows one.
    pub fn shown_in(&self, text: &str) -> Option<String> {
        self.find_in(text).map(|(index, _)| format!("input.{}", self.list[index].name))
    }

    pub fn expression(&mut self, text: &str) -> String {
        self.joined(text, |name| format!("input.{name}"))
    }

    /// A value that was typed later may be in an address by chance, so only named parameters count.
    pub fn address(&mut self, url: &str) -> String {
        let path_start = url.find("//").and_then(|at| Some(at + 2 + url[at + 2..].find('/')?)).unwrap_or(url.len());
        let (origin, rest) = url.split_at(path_start);
        if self.names_fields || self.find_in(rest).is_none() {
            return quote(url);
        }
        format!("{} + {}", quote(origin), self.joined(rest, |name| format!("encodeURIComponent(input.{name})")))
    }

    fn joined(&mut self, mut text: &str, reference: impl Fn(&str) -> String) -> String {
        let mut parts = Vec::new();
        while let Some((index, at)) = self.find_in(text) {
            let parameter = &mut self.list[index];
            parameter.is_used = true;
            parts.extend((at > 0).then(|| quote(&text[..at])));
            parts.push(reference(&parameter.name));
            text = &text[at + parameter.example.len()..];
        }
        parts.extend((parts.is_empty() || !text.is_empty()).then(|| quote(text)));
        parts.join(" + ")
    }
}
