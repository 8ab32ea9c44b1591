//! Node-link JSON, as NetworkX and d3 have it.
//!
//! Values are kept as slices of the text, which costs no copies and gives each error its place.

use std::borrow::Cow;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::{check_nesting, span_in};
use crate::error::{Error, Result};
use crate::graph::{Graph, GraphBuilder, Site};
use crate::prose;
use crate::read::{Reading, text};

const FORM: &str = r#"node-link JSON is like {"nodes": [{"id": "a"}, {"id": "b"}], "edges": [{"source": "a", "target": "b"}]}"#;

#[derive(Deserialize)]
#[serde(expecting = "an object with nodes and edges")]
struct Document<'a> {
    #[serde(default)]
    directed: bool,
    #[serde(borrow)]
    nodes: Option<Vec<&'a RawValue>>,
    #[serde(borrow, alias = "links")]
    edges: Vec<Edge<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Node<'a> {
    id: Option<&'a RawValue>,
    name: Option<&'a RawValue>,
    color: Option<&'a RawValue>,
    x: Option<&'a RawValue>,
    y: Option<&'a RawValue>,
    pos: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(expecting = "an edge with a source and a target", bound(deserialize = "'de: 'a"))]
struct Edge<'a> {
    source: &'a RawValue,
    target: &'a RawValue,
}

impl<'a> Node<'a> {
    /// A node is an object, or just its id.
    fn of(value: &'a RawValue) -> serde_json::Result<Self> {
        if value.get().starts_with('{') {
            serde_json::from_str(value.get())
        } else {
            Ok(Self { id: Some(value), ..Self::default() })
        }
    }

    fn position(&self) -> Option<[f64; 2]> {
        match self.pos {
            Some(pos) => serde_json::from_str(pos.get()).ok(),
            None => Some([name_of(self.x?)?.parse().ok()?, name_of(self.y?)?.parse().ok()?]),
        }
    }
}

/// A string, a number as it is written, or an array as a tuple, such as `(0, 1)`.
fn name_of(value: &RawValue) -> Option<Cow<'_, str>> {
    fn spelt(value: &Value) -> String {
        match value {
            Value::String(string) => string.clone(),
            Value::Array(items) => format!("({})", items.iter().map(spelt).join(", ")),
            other => other.to_string(),
        }
    }
    let json = value.get();
    match json.as_bytes().first()? {
        b'{' | b'n' => None,
        b'"' if !json.contains('\\') => Some(json.trim_matches('"').into()),
        b'"' | b'[' => serde_json::from_str(json).ok().map(|value| spelt(&value).into()),
        _ => Some(json.into()),
    }
}

pub fn is_likely(text: &str) -> bool {
    let text = text.trim_start();
    let first_item = text.strip_prefix('[').map(str::trim_start);
    text.starts_with('{') || first_item.is_some_and(|item| item.starts_with(['{', '[']))
}

pub fn read(text: &str, directed: bool) -> Result<Reading<Graph>> {
    check_depth(text)?;
    let body = text.trim_start();
    if !body.starts_with('{') {
        let start = text.len() - body.len();
        let place = text::locate(text, start..start);
        return Err(Error::input("expected a JSON object").with_help(FORM).at(place));
    }
    let mut reading = Reading { items: Vec::new(), notes: Vec::new() };
    for document in Deserializer::from_str(text).into_iter::<Document>() {
        let document = document.map_err(|error| malformed(text, &error))?;
        let reader = Reader { text, builder: GraphBuilder::default() };
        reading.items.push(reader.graph(&document, directed, &mut reading.notes)?);
    }
    Ok(reading)
}

fn check_depth(text: &str) -> Result<()> {
    let mut depth = 0_usize;
    let mut is_in_string = false;
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => _ = bytes.next(),
            b'[' | b'{' if !is_in_string => {
                depth += 1;
                check_nesting(depth).map_err(|error| error.at(text::locate_character(text, at)))?;
            }
            b']' | b'}' if !is_in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

fn malformed(text: &str, error: &serde_json::Error) -> Error {
    let line_start = text::start_of_parsed_line(text, error.line());
    let at = text.floor_char_boundary(line_start + error.column().saturating_sub(1));
    let place = format!(" at line {} column {}", error.line(), error.column());
    let cause = prose::printable(error.to_string().trim_end_matches(&place));
    let fault = if error.is_data() {
        Error::input(format!("this is not a node-link graph: {cause}")).with_help(FORM)
    } else if error.is_eof() {
        Error::input("the JSON ends too soon").with_help("the file may have been cut short")
    } else {
        Error::input(format!("this is not valid JSON: {cause}"))
            .with_help("JSON has only double quotes, and no comments, final commas or NaN")
    };
    fault.at(text::locate_character(text, at))
}

struct Reader<'a> {
    text: &'a str,
    builder: GraphBuilder,
}

impl<'a> Reader<'a> {
    fn graph(
        mut self,
        document: &Document<'a>,
        directed: bool,
        notes: &mut Vec<String>,
    ) -> Result<Graph> {
        let directed = directed || document.directed;
        if directed {
            self.builder.direct();
        }
        let values = document.nodes.as_deref().unwrap_or_default();
        let nodes: Vec<_> = values.iter().map(|value| self.node(value)).try_collect()?;
        let has_ids = nodes.iter().any(|node| node.id.is_some());
        self.add_vertices(values, &nodes, has_ids)?;

        let ends = || document.edges.iter().flat_map(|edge| [edge.source, edge.target]);
        let index =
            |end: &RawValue| end.get().parse().ok().filter(|&i: &Site| (i as usize) < nodes.len());
        // Older programs give ids that are words, and yet refer to nodes by index.
        let has_number_id =
            |node: &Node| node.id.and_then(name_of).is_some_and(|id| id.parse::<f64>().is_ok());
        let is_by_index =
            !nodes.iter().any(has_number_id) && ends().all(|end| index(end).is_some());
        if is_by_index && has_ids && !document.edges.is_empty() {
            notes.push("took the ends of edges as indices of nodes, counted from 0".to_owned());
        }
        for edge in &document.edges {
            let mut vertex = |end| match index(end).filter(|_| is_by_index || !has_ids) {
                Some(vertex) => Ok(vertex),
                None => self.vertex_named(end, nodes.len()),
            };
            let from = vertex(edge.source)?;
            let to = vertex(edge.target)?;
            self.builder.edge(from, to, directed)?;
        }
        self.builder.finish()
    }

    /// Vertices are called by their ids; or else by their names, if those tell them apart; or
    /// else by their indices.
    fn add_vertices(&mut self, values: &[&RawValue], nodes: &[Node], has_ids: bool) -> Result<()> {
        let names = nodes.iter().map(|node| node.name.and_then(name_of));
        let has_names = !has_ids && names.flatten().unique().count() == nodes.len();
        for (index, (value, node)) in values.iter().zip(nodes).enumerate() {
            let name = match (has_ids, has_names) {
                (true, _) => node.id.and_then(name_of),
                (false, true) => node.name.and_then(name_of),
                (false, false) => Some(index.to_string().into()),
            };
            let name = name.ok_or_else(|| {
                self.fault("this node has no id", value)
                    .with_help("give every node an `id` that is a string or a number")
            })?;
            let vertex = self.builder.vertex(&name)?;
            if vertex as usize != index {
                let message = format!("an earlier node also has the id {}", prose::quoted(&name));
                return Err(self.fault(message, value).with_help("list each node once"));
            }
            if let Some(colour) = node.color.and_then(name_of) {
                self.builder.colour(vertex, &colour);
            }
            if let Some(position) = node.position() {
                self.builder.position(vertex, position);
            }
        }
        Ok(())
    }

    /// The end of an edge, which is one of the `listed` nodes if there are any. After a
    /// simulation, d3 has the whole node there.
    fn vertex_named(&mut self, end: &'a RawValue, listed: usize) -> Result<Site> {
        let node = self.node(end)?;
        let name = node.id.or(node.name).and_then(name_of);
        let name = name.ok_or_else(|| self.fault("expected a node's id", end).with_help(FORM))?;
        let vertex = self.builder.vertex(&name)?;
        if listed > 0 && vertex as usize >= listed {
            return Err(self
                .fault(format!("there is no node {}", prose::quoted(&name)), end)
                .with_help("add it to `nodes`; nodes without ids are counted from 0"));
        }
        Ok(vertex)
    }

    fn node(&self, value: &'a RawValue) -> Result<Node<'a>> {
        Node::of(value).map_err(|_| {
            self.fault("this node has a key that is repeated or malformed", value).with_help(FORM)
        })
    }

    fn fault(&self, message: impl Into<String>, value: &RawValue) -> Error {
        Error::input(message).at(text::locate(self.text, span_in(self.text, value.get())))
    }
}
