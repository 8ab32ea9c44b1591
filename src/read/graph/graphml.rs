//! GraphML, as yEd, Gephi, igraph and NetworkX write it.

use roxmltree::{Document, Node, ParsingOptions};
use rustc_hash::FxHashSet;

use super::check_nesting;
use crate::error::{Error, Result};
use crate::graph::{Graph, GraphBuilder, Site};
use crate::prose;
use crate::read::{Reading, text};

pub fn is_likely(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

pub fn read(text: &str, directed: bool) -> Result<Reading<Graph>> {
    let document = parse(text)?;
    let root = document.root_element();
    check_depth(root)?;
    let keys = Keys {
        colour: Key::named(root, "color"),
        x: Key::named(root, "x"),
        y: Key::named(root, "y"),
    };
    let graphs = children(root, "graph").map(|graph| read_graph(graph, &keys, directed));
    let items = graphs.collect::<Result<Vec<_>>>()?;
    if items.is_empty() || !root.has_tag_name("graphml") {
        return Err(fault("this XML holds no GraphML graph", root)
            .with_help("GraphML has a `<graph>` inside `<graphml>`"));
    }
    Ok(Reading { items, notes: Vec::new() })
}

fn parse(text: &str) -> Result<Document<'_>> {
    // Entities can make a small file vast. A bare document type, as older files have, cannot.
    let entity = text.find("<!ENTITY");
    let options = ParsingOptions { allow_dtd: entity.is_none(), ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| {
        use roxmltree::Error::{DtdDetected, UnclosedRootNode, UnexpectedDeclaration, UnexpectedEndOfStream};
        let (fault, at) = match error {
            DtdDetected => (
                Error::input("entities that a file defines are not read")
                    .with_help("write their text out in full"),
                entity.unwrap_or(0),
            ),
            UnexpectedDeclaration(position) => (
                Error::input("the XML declaration is not at the very start")
                    .with_help("delete what comes before it, blank lines too"),
                offset_of(text, position),
            ),
            UnclosedRootNode | UnexpectedEndOfStream => (
                Error::input("the XML ends too soon").with_help("the file may have been cut short"),
                text.trim_end().len(),
            ),
            _ => {
                let cause = error.to_string().replace(&format!(" at {}", error.pos()), "");
                let message = format!("this is not valid XML: {}", prose::printable(&cause));
                let help = "close every tag, quote every value, and write `&` and `<` in text as `&amp;` and `&lt;`";
                (Error::input(message).with_help(help), offset_of(text, error.pos()))
            }
        };
        fault.at(text::locate_character(text, at))
    })
}

fn offset_of(text: &str, position: roxmltree::TextPos) -> usize {
    let line_start = text::start_of_parsed_line(text, position.row as usize);
    let before = text[line_start..].chars().take((position.col as usize).saturating_sub(1));
    line_start + before.map(char::len_utf8).sum::<usize>()
}

fn check_depth(root: Node) -> Result<()> {
    let mut pending = vec![(root, 1)];
    while let Some((element, depth)) = pending.pop() {
        check_nesting(depth).map_err(|error| placed(error, element))?;
        pending.extend(element.children().filter(Node::is_element).map(|child| (child, depth + 1)));
    }
    Ok(())
}

fn children<'a>(parent: Node<'a, 'a>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'a>> {
    parent.children().filter(move |child| child.has_tag_name(tag))
}

fn placed(error: Error, element: Node) -> Error {
    error.at(text::locate(element.document().input_text(), element.range()))
}

fn fault(message: impl Into<String>, element: Node) -> Error {
    placed(Error::input(message), element)
}

fn required<'a>(element: Node<'a, 'a>, attribute: &str) -> Result<&'a str> {
    element.attribute(attribute).ok_or_else(|| {
        fault(format!("this {} has no `{attribute}`", element.tag_name().name()), element)
            .with_help(format!("add {attribute}=\"…\""))
    })
}

/// An attribute of nodes.
struct Key<'a> {
    /// NetworkX declares a key for each type of value that the attribute has.
    ids: FxHashSet<&'a str>,
    default: Option<&'a str>,
}

impl<'a> Key<'a> {
    fn named(root: Node<'a, 'a>, name: &str) -> Self {
        let is_wanted = |key: &Node| {
            key.has_tag_name("key")
                && matches!(key.attribute("for"), None | Some("node" | "all"))
                && key.attribute("attr.name").or(key.attribute("id")) == Some(name)
        };
        let keys: Vec<_> = root.descendants().filter(is_wanted).collect();
        Self {
            ids: keys.iter().filter_map(|key| key.attribute("id")).collect(),
            default: keys.iter().find_map(|&key| children(key, "default").next()?.text()),
        }
    }

    fn value(&self, node: Node<'a, 'a>) -> Option<&'a str> {
        let is_mine = |data: &Node| data.attribute("key").is_some_and(|id| self.ids.contains(id));
        let own = children(node, "data").find(is_mine);
        own.map_or(self.default, |data| data.text()).map(str::trim)
    }
}

struct Keys<'a> {
    colour: Key<'a>,
    x: Key<'a>,
    y: Key<'a>,
}

impl<'a> Keys<'a> {
    fn position(&self, node: Node<'a, 'a>) -> Option<[f64; 2]> {
        Some([self.x.value(node)?.parse().ok()?, self.y.value(node)?.parse().ok()?])
    }
}

/// The middle of a node's box in yEd, whose y runs downwards.
fn yed_position(node: Node) -> Option<[f64; 2]> {
    let mut details = children(node, "data").flat_map(|data| data.descendants());
    let geometry = details.find(|element| element.has_tag_name("Geometry"))?;
    let number = |name| geometry.attribute(name)?.parse::<f64>().ok();
    let middle = |start, extent| Some(number(start)? + number(extent).unwrap_or(0.0) / 2.0);
    Some([middle("x", "width")?, -middle("y", "height")?])
}

/// A graph and all the graphs, nodes, edges and hyperedges inside it, in the file's order.
fn members<'a>(graph: Node<'a, 'a>) -> Vec<Node<'a, 'a>> {
    let is_structure = |element: &Node| {
        matches!(element.tag_name().name(), "graph" | "node" | "edge" | "hyperedge")
    };
    let mut members = Vec::new();
    let mut pending = vec![graph];
    while let Some(element) = pending.pop() {
        pending.extend(element.children().rev().filter(is_structure));
        members.push(element);
    }
    members
}

fn read_graph<'a>(graph: Node<'a, 'a>, keys: &Keys<'a>, directed: bool) -> Result<Graph> {
    let members = members(graph);
    let tagged = |tag| members.iter().copied().filter(move |member| member.has_tag_name(tag));
    if let Some(hyperedge) = tagged("hyperedge").next() {
        return Err(fault("a piece cannot move along a hyperedge", hyperedge)
            .with_help("replace it with edges"));
    }

    let mut builder = GraphBuilder::default();
    if directed || graph.attribute("edgedefault") == Some("directed") {
        builder.direct();
    }
    let mut declared = 0;
    for node in tagged("node") {
        let id = required(node, "id")?;
        let vertex = builder.vertex(id)?;
        if vertex < declared {
            let message = format!("an earlier node also has the id {}", prose::quoted(id));
            return Err(fault(message, node).with_help("list each node once"));
        }
        declared += 1;
        if let Some(colour) = keys.colour.value(node) {
            builder.colour(vertex, colour);
        }
        if let Some(position) = keys.position(node).or_else(|| yed_position(node)) {
            builder.position(vertex, position);
        }
    }
    if declared == 0 {
        return Err(fault("this graph has no nodes", graph).with_help("add <node id=\"…\"/>"));
    }
    for edge in tagged("edge") {
        let from = end(edge, "source", &mut builder, declared)?;
        let to = end(edge, "target", &mut builder, declared)?;
        builder.edge(from, to, directed || is_directed(edge))?;
    }
    builder.finish()
}

fn end(edge: Node, which: &str, builder: &mut GraphBuilder, declared: Site) -> Result<Site> {
    let id = required(edge, which)?;
    let vertex = builder.vertex(id)?;
    if vertex >= declared {
        return Err(fault(format!("there is no node {}", prose::quoted(id)), edge)
            .with_help("declare it with <node id=\"…\"/>"));
    }
    Ok(vertex)
}

fn is_directed(edge: Node) -> bool {
    match edge.attribute("directed") {
        Some(value) => value == "1" || value.eq_ignore_ascii_case("true"),
        None => {
            edge.ancestors().find_map(|graph| graph.attribute("edgedefault")) == Some("directed")
        }
    }
}
