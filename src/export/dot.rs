//! DOT, one statement a line.
//!
//! The positions are in the file, so plain `dot` draws it in moments. Captions and the legend are
//! the graph's `_background`, so the only nodes are states.

use std::borrow::Cow;
use std::io::{self, Write};

use rustc_hash::FxHashSet;

use super::edges::{EdgeText, Names};
use super::markup::{Short, escaped};
use super::xdot::{self, flipped};
use crate::picture::scene::{
    BOARD_CELL, BOARD_FONT, BOARD_SPACING, Colour, Label, Look, Mark, Outline, Pen, Shape,
};
use crate::picture::style::{INK, LABEL_FONT, Role, TITLE_FONT, WHITE};
use crate::picture::{self, PATH_PEN, Picture, Route};
use crate::prose;
use crate::view::{Content, NodeId, View};

/// Graphviz takes the sizes of nodes in inches.
const POINTS_AN_INCH: f32 = 72.0;
/// The length of an arrowhead whose `arrowsize` is 1.
const UNIT_ARROW: f32 = 10.0;

/// How much of the view goes with its picture.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// The nodes and edges that are not drawn are there, but invisible.
    Whole,
    /// Only what is drawn, which spares Graphviz the rest.
    Seen,
}

pub fn write(
    content: &Content,
    picture: &Picture,
    extent: Extent,
    out: &mut impl Write,
) -> io::Result<()> {
    let names = &Names::of(content, identifier);
    let (title_at, title) = &picture.title;
    write_head(content, &title.text, title.size, out)?;
    let title_at = flipped(picture, *title_at);
    let background = xdot::background(picture);
    writeln!(out, "// To lay the graph out afresh, delete the next line.")?;
    writeln!(out, r#"graph [layout=nop2, pad=0, lp="{title_at}", _background={background}];"#)?;
    write_nodes(content, names, picture.page.marks.iter().cloned(), Some(picture), out)?;
    write_links(content, names, picture, out)?;
    // A matrix is a table, and no drawing of a graph.
    if extent == Extent::Whole && content.selection.view != View::Matrix {
        write_unseen(content, names, picture, out)?;
    }
    writeln!(out, "}}")
}

/// A graph that no picture could show.
pub fn write_unplaced(content: &Content, title: &str, out: &mut impl Write) -> io::Result<()> {
    let names = &Names::of(content, identifier);
    write_head(content, title, TITLE_FONT, out)?;
    let marks = content.ids().map(|node| picture::unplaced(content, node));
    write_nodes(content, names, marks, None, out)?;
    let path = format!(" [class=path, {}]", pen_attributes(PATH_PEN));
    let after = |from, to, text: &mut Vec<u8>| {
        if content.is_on_path(from, to) {
            text.extend(path.as_bytes());
        }
        text.extend(b";\n");
    };
    EdgeText { before: "", between: joint(content), separator: "" }
        .write(content, names, after, out)?;
    writeln!(out, "}}")
}

fn write_head(content: &Content, title: &str, font: f32, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{} jointgraph {{", if content.is_directed() { "digraph" } else { "graph" })?;
    let title = quoted(title);
    let font = font_attributes(font);
    writeln!(out, "graph [label={title}, labelloc=t, {font}, outputorder=edgesfirst];")
}

fn joint(content: &Content) -> &'static str {
    if content.is_directed() { " -> " } else { " -- " }
}

/// Each run of links with one pen sets it as the default, which keeps most lines bare.
fn write_links(
    content: &Content,
    names: &Names,
    picture: &Picture,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut line = Vec::new();
    for run in picture.page.links.chunk_by(|a, b| a.pen == b.pen) {
        writeln!(out, "edge [{}];", pen_attributes(run[0].pen))?;
        for link in run {
            let spline = link.route.map(|route| spline(picture, &route));
            let class = content.is_on_path(link.from, link.to).then_some("class=path");
            line.clear();
            write!(line, "{}{}{}", names.get(link.from), joint(content), names.get(link.to))?;
            end_statement([class, spline.as_deref()], &mut line);
            out.write_all(&line)?;
        }
    }
    Ok(())
}

/// The nodes that have no mark, and the edges that have no link.
fn write_unseen(
    content: &Content,
    names: &Names,
    picture: &Picture,
    out: &mut impl Write,
) -> io::Result<()> {
    let middle = flipped(picture, picture.page.size * 0.5);
    for node in content.ids().filter(|&node| picture.mark(node).is_none()) {
        writeln!(out, r#"{} [pos="{middle}", style=invis];"#, names.get(node))?;
    }
    let key = |from: NodeId, to: NodeId| {
        if content.is_directed() { (from, to) } else { (from.min(to), from.max(to)) }
    };
    let seen: FxHashSet<_> =
        picture.page.links.iter().map(|link| key(link.from, link.to)).collect();
    let mut unseen =
        content.edges().filter(|&(from, to)| !seen.contains(&key(from, to))).peekable();
    if unseen.peek().is_some() {
        writeln!(out, "// To see the edges that the picture leaves out, delete the next line.")?;
        writeln!(out, "edge [style=invis];")?;
    }
    unseen.try_for_each(|(from, to)| {
        writeln!(out, "{}{}{};", names.get(from), joint(content), names.get(to))
    })
}

fn spline(picture: &Picture, route: &Route) -> String {
    let has_arrow = route.tip != route.curve[3];
    let tip = if has_arrow { format!("e,{} ", flipped(picture, route.tip)) } else { String::new() };
    format!(r#"pos="{tip}{}""#, route.curve.map(|at| flipped(picture, at)).join(" "))
}

/// Appends those of `attributes` that there are, and the end of the line.
fn end_statement<const N: usize>(attributes: [Option<&str>; N], text: &mut Vec<u8>) {
    let mut opening = " [";
    for attribute in attributes.into_iter().flatten() {
        text.extend(std::mem::replace(&mut opening, ", ").as_bytes());
        text.extend(attribute.as_bytes());
    }
    text.extend(if opening == ", " { "];\n" } else { ";\n" }.as_bytes());
}

fn font_attributes(size: f32) -> String {
    format!(r#"fontname=Helvetica, fontsize={}, fontcolor="{INK}""#, Short(size))
}

/// The commonest look is the default, and each node lists only how it differs.
fn write_nodes(
    content: &Content,
    names: &Names,
    marks: impl Iterator<Item = Mark> + Clone,
    picture: Option<&Picture>,
    out: &mut impl Write,
) -> io::Result<()> {
    let Some(usual) = majority(marks.clone().map(|mark| (mark.look, Role::of(content, mark.node))))
    else {
        return Ok(());
    };
    let defaults = look_attributes(usual);
    let font = font_attributes(picture.map_or(LABEL_FONT, |picture| picture.font));
    let look = defaults.join(", ");
    writeln!(out, r#"node [label="", {font}, fixedsize=shape, margin=0, {look}];"#)?;

    // Nodes of one look tend to come in runs, and large graphs have few looks.
    let mut known: Vec<((Look, Role), String)> = Vec::new();
    let mut line = Vec::new();
    for mark in marks {
        let style = (mark.look, Role::of(content, mark.node));
        let index = known.iter().rposition(|(other, _)| *other == style).unwrap_or_else(|| {
            let own = look_attributes(style)
                .into_iter()
                .filter(|attribute| !defaults.contains(attribute));
            known.push((style, prose::join(own, ", ")));
            known.len() - 1
        });
        let position = picture.map(|picture| format!(r#"pos="{}""#, flipped(picture, mark.at)));
        let label = label_attributes(&mark.label);
        let own = Some(&*known[index].1).filter(|own| !own.is_empty());
        let clear = matches!(mark.label, Label::Inset(..)).then_some("fillcolor=transparent");
        line.clear();
        line.extend(names.get(mark.node).as_bytes());
        end_statement([position.as_deref(), label.as_deref(), own, clear], &mut line);
        out.write_all(&line)?;
    }
    Ok(())
}

/// The item that makes up more than half, if one does (Boyer and Moore); else any.
fn majority<T: PartialEq>(items: impl Iterator<Item = T>) -> Option<T> {
    let vote = |(leader, lead): (Option<T>, usize), item| match leader {
        Some(leader) if leader == item => (Some(leader), lead + 1),
        Some(leader) if lead > 0 => (Some(leader), lead - 1),
        _ => (Some(item), 1),
    };
    items.fold((None, 0), vote).0
}

fn look_attributes((look, role): (Look, Role)) -> Vec<String> {
    let shape = match look.shape {
        Shape::Box | Shape::RoundedBox => "box",
        Shape::Circle => "circle",
        Shape::Diamond => "diamond",
        Shape::Triangle => "triangle",
    };
    let rounded = if look.shape == Shape::RoundedBox { ",rounded" } else { "" };
    let dashed = if look.outline == Outline::Dashed { ",dashed" } else { "" };
    vec![
        format!(r#"class="{}""#, role.class()),
        format!("shape={shape}"),
        format!(r#"style="filled{rounded}{dashed}""#),
        format!("width={:.3}", look.size.x / POINTS_AN_INCH),
        format!("height={:.3}", look.size.y / POINTS_AN_INCH),
        format!(r#"fillcolor="{}""#, look.fill.unwrap_or(WHITE)),
        format!(r#"color="{}""#, look.stroke),
        format!("penwidth={}", Short(look.width)),
        format!("peripheries={}", look.layers().count()),
    ]
}

fn pen_attributes(pen: Pen) -> String {
    let arrow = if pen.arrow > 0.0 {
        format!("arrowhead=normal, arrowsize={}", Short(pen.arrow / UNIT_ARROW))
    } else {
        "arrowhead=none".to_owned()
    };
    let style = if pen.is_dashed { "dashed" } else { "solid" };
    format!(
        r#"color="{}{:02X}", penwidth={}, style={style}, {arrow}"#,
        pen.colour,
        (pen.opacity * f32::from(u8::MAX)).round() as u8,
        Short(pen.width)
    )
}

fn label_attributes(label: &Label) -> Option<String> {
    let tinted = |(text, colour): &(String, _)| {
        format!(r#"<font color="{colour}">{}</font>"#, escaped(text))
    };
    Some(match label {
        Label::None => return None,
        Label::Plain(text, INK) => format!("label={}", quoted(text)),
        Label::Plain(text, colour) => format!(r#"label={}, fontcolor="{colour}""#, quoted(text)),
        Label::Tinted(parts) => format!("label=<{}>", parts.iter().map(tinted).collect::<String>()),
        // The inset and its ground are in the background, and show through.
        Label::Inset(_, caption) => format!("label={}, labelloc=b", quoted(caption)),
        Label::Board(rows, caption) => {
            let row = |cells: &Vec<_>| {
                format!("<tr>{}</tr>", cells.iter().map(board_cell).collect::<String>())
            };
            // The board has a table of its own, or a wide caption would stretch it.
            let board = table(0.0, &rows.iter().map(row).collect::<String>());
            let caption = prose::join(caption.lines().map(escaped), "<br/>");
            let rows = format!("<tr><td>{board}</td></tr><tr><td>{caption}</td></tr>");
            format!("label=<{}>", table(BOARD_SPACING, &rows))
        }
    })
}

fn table(spacing: f32, rows: &str) -> String {
    format!(r#"<table border="0" cellspacing="{spacing}" cellpadding="0">{rows}</table>"#)
}

fn board_cell((fill, letters): &(Colour, String)) -> String {
    let text = match &**letters {
        "" => String::new(),
        _ => format!(r#"<font color="white" point-size="{BOARD_FONT}">{letters}</font>"#),
    };
    format!(r#"<td width="{BOARD_CELL}" height="{BOARD_CELL}" bgcolor="{fill}">{text}</td>"#)
}

/// `id`, in quotes unless it is a plain word. A backslash is doubled, as one could escape the quote.
fn identifier(id: &str) -> Cow<'_, str> {
    const KEYWORDS: [&str; 6] = ["graph", "digraph", "subgraph", "strict", "node", "edge"];
    let is_word = id.starts_with(|c: char| c.is_ascii_alphabetic())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && !KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(id));
    if is_word {
        return id.into();
    }
    format!("\"{}\"", id.replace('\\', "\\\\").replace('"', "\\\"")).into()
}

fn quoted(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;").replace('\n', "\\n")
    )
}
