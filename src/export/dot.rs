//! DOT, one statement a line.
//!
//! The positions are in the file, so plain `dot` draws it in moments. Captions and the legend are
//! the graph's `_background`, so the only nodes are states.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::edges::{EdgeText, Names};
use super::markup::{Short, escaped};
use crate::picture::scene::{
    Anchor, BOARD_CELL, BOARD_FONT, Decor, Label, Look, Mark, Outline, Pen, Point, Shape,
};
use crate::picture::style::{INK, Role, WHITE};
use crate::picture::{self, PATH_PEN, Picture, Weight};
use crate::prose;
use crate::view::Content;

pub fn write(
    content: &Content,
    names: &Names,
    picture: Option<&Picture>,
    out: &mut impl Write,
) -> io::Result<()> {
    let (keyword, connector) =
        if content.is_directed() { ("digraph", " -> ") } else { ("graph", " -- ") };
    writeln!(out, "{keyword} jointgraph {{")?;
    let (title, size) =
        (quoted(&picture::title(content)), picture.map_or(22.0, |picture| picture.title.1.size));
    writeln!(
        out,
        r#"graph [label={title}, labelloc=t, fontname=Helvetica, fontsize={size}, fontcolor="{INK}", outputorder=edgesfirst];"#
    )?;
    let edges = EdgeText { before: "", between: connector, separator: "" };

    let Some(picture) = picture else {
        write_nodes(
            content,
            names,
            content.ids().map(|node| picture::unplaced(content, node)),
            None,
            out,
        )?;
        let path = format!(" [class=path, {}];\n", pen_attributes(PATH_PEN));
        edges.write(
            content,
            names,
            |from, to| if content.is_on_path(from, to) { &path } else { ";\n" },
            out,
        )?;
        return writeln!(out, "}}");
    };
    writeln!(out, "// To lay the graph out afresh, delete the next line.")?;
    let label_at = flipped(picture, picture.title.0);
    writeln!(
        out,
        r#"graph [layout=nop, pad=0, lp="{label_at}", _background={}];"#,
        background(picture)
    )?;
    write_nodes(content, names, picture.page.marks.iter().cloned(), Some(picture), out)?;
    if picture.has_edges() {
        let [faint, strong, path] = Weight::ALL.map(|weight| pen_attributes(picture.pen(weight)));
        // The commoner kind is the default, which keeps most lines bare.
        let is_tree_like =
            matches!(content.view, crate::view::View::Tree | crate::view::View::Shortest);
        writeln!(out, "edge [{}];", if is_tree_like { &strong } else { &faint })?;
        let strong = if is_tree_like { ";\n".to_owned() } else { format!(" [{strong}];\n") };
        let endings = [";\n".to_owned(), strong, format!(" [class=path, {path}];\n")];
        edges.write(
            content,
            names,
            |from, to| &endings[picture.weight(content, from, to) as usize],
            out,
        )?;
    }
    writeln!(out, "}}")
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
    let font = Short(picture.map_or(13.0, |picture| picture.font));
    writeln!(
        out,
        r#"node [label="", fontname=Helvetica, fontsize={font}, fontcolor="{INK}", fixedsize=shape, margin=0, {}];"#,
        defaults.join(", ")
    )?;

    // Nodes of one look tend to come in runs, and large graphs have few looks.
    let mut known: Vec<((Look, Role), String)> = Vec::new();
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
        let parts = [
            position.as_deref(),
            label.as_deref(),
            Some(&*known[index].1).filter(|own| !own.is_empty()),
        ];
        out.write_all(names.get(mark.node).as_bytes())?;
        let mut opening = " [";
        for part in parts.into_iter().flatten() {
            out.write_all(std::mem::replace(&mut opening, ", ").as_bytes())?;
            out.write_all(part.as_bytes())?;
        }
        out.write_all(if opening == ", " { b"];\n" } else { b";\n" })?;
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
        format!("width={:.3}", look.size.x / 72.0),
        format!("height={:.3}", look.size.y / 72.0),
        format!(r#"fillcolor="{}""#, look.fill.unwrap_or(WHITE)),
        format!(r#"color="{}""#, look.stroke),
        format!("penwidth={}", Short(look.width)),
        format!("peripheries={}", look.layers().count()),
    ]
}

fn pen_attributes(pen: Pen) -> String {
    let arrow = if pen.arrow > 0.0 {
        format!("arrowhead=normal, arrowsize={}", Short(pen.arrow / 10.0))
    } else {
        "arrowhead=none".to_owned()
    };
    format!(
        r#"color="{}{:02X}", penwidth={}, {arrow}"#,
        pen.colour,
        (pen.opacity * 255.0).round() as u8,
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
        Label::Board(rows, caption) => {
            let mut table =
                r#"label=<<table border="0" cellspacing="0" cellpadding="0">"#.to_owned();
            for row in rows {
                table += "<tr>";
                for (fill, letters) in row {
                    _ = write!(
                        table,
                        r#"<td width="{BOARD_CELL}" height="{BOARD_CELL}" bgcolor="{fill}">"#
                    );
                    if !letters.is_empty() {
                        _ = write!(
                            table,
                            r#"<font color="white" point-size="{BOARD_FONT}">{}</font>"#,
                            escaped(letters)
                        );
                    }
                    table += "</td>";
                }
                table += "</tr>";
            }
            // The caption has a table of its own, or a wide one would stretch the board.
            let board = table.split_off("label=<".len()) + "</table>";
            let caption = escaped(caption).replace('\n', "<br/>");
            format!(
                r#"label=<<table border="0" cellspacing="2" cellpadding="0"><tr><td>{board}</td></tr><tr><td>{caption}</td></tr></table>>"#
            )
        }
    })
}

fn quoted(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;").replace('\n', "\\n")
    )
}

/// Graphviz's y runs up.
fn flipped(picture: &Picture, at: Point) -> String {
    format!("{},{}", Short(at.x), Short(picture.page.size.y - at.y))
}

/// The decor in Graphviz's xdot language, as a sum of strings: it refuses one over 16,384 bytes.
fn background(picture: &Picture) -> String {
    let sheet =
        (picture.page.size * 0.5, Decor::Shape(Look::filled(Shape::Box, picture.page.size, WHITE)));
    let mut strings = vec![String::new()];
    for (at, decor) in std::iter::once(&sheet).chain(&picture.page.decor) {
        let operations = xdot(picture, *at, decor);
        match strings.last_mut().filter(|string| string.len() < 8000) {
            Some(string) => *string += &operations,
            None => strings.push(operations),
        }
    }
    prose::join(strings.iter().map(|string| format!("\"{}\"", string.replace('"', "\\\""))), " + ")
}

fn xdot(picture: &Picture, at: Point, decor: &Decor) -> String {
    let text = |text: &dyn ToString| format!("{} -{}", text.to_string().len(), text.to_string());
    let xy = |at: Point| flipped(picture, at).replace(',', " ");
    match decor {
        Decor::Text(words) => {
            let side = match words.anchor {
                Anchor::Start => -1,
                Anchor::Middle => 0,
                Anchor::End => 1,
            };
            // Graphviz lifts text by a fifth of its size.
            let base = xy(Point { y: at.y + words.drop() + 0.2 * words.size, ..at });
            let (font, size, width) =
                (text(&"Helvetica"), Short(words.size), words.width().round());
            format!(
                "c {} F {size} {font} T {base} {side} {width} {} ",
                text(&words.colour),
                text(&words.text)
            )
        }
        Decor::Shape(look) => {
            let layer = |look: Look| {
                let dash = text(&if look.outline == Outline::Dashed { "dashed" } else { "solid" });
                let width = text(&format!("setlinewidth({})", Short(look.width)));
                let fill = look.fill.map(|fill| format!("C {} ", text(&fill))).unwrap_or_default();
                let corners = look.corners(at);
                let outline = match corners.len() {
                    0 => format!(
                        "e {} {} {}",
                        xy(at),
                        Short(look.size.x / 2.0),
                        Short(look.size.y / 2.0)
                    ),
                    count => format!("p {count} {}", prose::join(corners.into_iter().map(xy), " ")),
                };
                let outline =
                    if look.fill.is_some() { prose::capitalized(&outline) } else { outline };
                format!("S {dash} S {width} c {} {fill}{outline} ", text(&look.stroke))
            };
            look.layers().map(layer).collect()
        }
    }
}
