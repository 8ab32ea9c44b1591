//! SVG, drawn directly.

use std::io::{self, Write};

use super::edges::Names;
use super::markup::{Short, escaped};
use crate::picture::scene::{
    Anchor, BOARD_CELL, BOARD_FONT, Colour, Decor, Label, Look, Mark, Outline, Pen, Point, Shape,
    Text, point,
};
use crate::picture::style::{INK, Role, WHITE};
use crate::picture::{LINE_HEIGHT, Picture, Route, Weight};
use crate::prose;
use crate::view::Content;

pub fn write(
    content: &Content,
    names: &Names,
    picture: &Picture,
    out: &mut impl Write,
) -> io::Result<()> {
    let (Point { x: width, y: height }, (title_at, title)) = (picture.page.size, &picture.title);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"
  viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" role="img">"#
    )?;
    writeln!(out, "<title>{}</title>", escaped(&title.text))?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{WHITE}"/>"#)?;
    text(out, *title_at, title)?;
    for (at, decor) in &picture.page.decor {
        match decor {
            Decor::Shape(look) => shape(out, *at, *look)?,
            Decor::Text(words) => text(out, *at, words)?,
        }
        writeln!(out)?;
    }
    for weight in Weight::ALL.into_iter().filter(|_| picture.has_edges()) {
        edges(out, content, picture, weight)?;
    }

    for mark in picture.stacked_marks() {
        let (class, name) = (Role::of(content, mark.node).class(), names.get(mark.node));
        write!(out, r#"<g class="node {class}"><title>{name}</title>"#)?;
        shape(out, mark.at, mark.look)?;
        label(out, mark, picture.font)?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

/// Each edge is an element of its own, so that where many cross, the shade deepens.
fn edges(
    out: &mut impl Write,
    content: &Content,
    picture: &Picture,
    weight: Weight,
) -> io::Result<()> {
    let Pen { colour, opacity, width, arrow } = picture.pen(weight);
    let class = if weight == Weight::Path { "edges path" } else { "edges" };
    writeln!(
        out,
        r#"<g class="{class}" stroke="{colour}" stroke-opacity="{opacity:.3}" stroke-width="{width}"
  fill="{colour}" fill-opacity="{opacity:.3}">"#
    )?;
    for (from, to) in
        content.edges().filter(|&(from, to)| picture.weight(content, from, to) == weight)
    {
        let Route { curve, tip } = picture.route(from, to, weight);
        match curve.map(xy) {
            [start, control, _, end] if start == control => {
                write!(out, r#"<path d="M{start}L{end}"/>"#)?
            }
            [start, a, b, end] => write!(out, r#"<path fill="none" d="M{start}C{a} {b} {end}"/>"#)?,
        }
        if arrow > 0.0 {
            let (base, along) = (curve[3], (tip - curve[3]).unit());
            let wing = point(-along.y, along.x) * (0.35 * arrow + 0.3 * width);
            let [tip, left, right] = [tip, base + wing, base - wing].map(xy);
            write!(out, r#"<path stroke="none" d="M{tip}L{left}L{right}Z"/>"#)?;
        }
        writeln!(out)?;
    }
    writeln!(out, "</g>")
}

fn xy(at: Point) -> String {
    format!("{} {}", Short(at.x), Short(at.y))
}

fn shape(out: &mut impl Write, at: Point, look: Look) -> io::Result<()> {
    for look in look.layers() {
        let (corner, size) = (at - look.size * 0.5, look.size);
        match look.shape {
            Shape::Circle => write!(
                out,
                r#"<circle cx="{}" cy="{}" r="{}""#,
                Short(at.x),
                Short(at.y),
                Short(size.x / 2.0)
            )?,
            Shape::Diamond | Shape::Triangle => write!(
                out,
                r#"<path d="M{}Z""#,
                prose::join(look.corners(at).into_iter().map(xy), "L")
            )?,
            Shape::Box | Shape::RoundedBox => {
                write!(
                    out,
                    r#"<rect x="{}" y="{}" width="{}" height="{}""#,
                    Short(corner.x),
                    Short(corner.y),
                    Short(size.x),
                    Short(size.y)
                )?;
                if look.shape == Shape::RoundedBox {
                    write!(
                        out,
                        r#" rx="{}""#,
                        Short((size.y / 4.0).min(if look.fill.is_some() { 7.0 } else { 11.0 }))
                    )?;
                }
            }
        }
        write!(out, r#" fill="{}""#, look.fill.map_or("none".to_owned(), |fill| fill.to_string()))?;
        if look.width > 0.0 {
            write!(out, r#" stroke="{}" stroke-width="{}""#, look.stroke, Short(look.width))?;
        }
        write!(
            out,
            "{}/>",
            if look.outline == Outline::Dashed { r#" stroke-dasharray="4 2.5""# } else { "" }
        )?;
    }
    Ok(())
}

fn text(out: &mut impl Write, at: Point, text: &Text) -> io::Result<()> {
    markup_text(out, at, text, &escaped(&text.text))
}

/// Writes `markup` in the size, colour and alignment of `style`.
fn markup_text(out: &mut impl Write, at: Point, style: &Text, markup: &str) -> io::Result<()> {
    let anchor = match style.anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let (x, y, size, colour) =
        (Short(at.x), Short(at.y + style.drop()), Short(style.size), style.colour);
    write!(
        out,
        r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}" text-anchor="{anchor}">{markup}</text>"#
    )
}

fn label(out: &mut impl Write, mark: &Mark, font: f32) -> io::Result<()> {
    match &mark.label {
        Label::None => Ok(()),
        Label::Plain(words, colour) => lines(out, mark.at, words, font, *colour),
        Label::Tinted(parts) => {
            let spans = parts.iter().map(|(words, colour)| {
                format!(r#"<tspan fill="{colour}">{}</tspan>"#, escaped(words))
            });
            markup_text(
                out,
                mark.at,
                &Text::new("", font, INK, Anchor::Middle),
                &spans.collect::<String>(),
            )
        }
        Label::Board(rows, caption) => {
            let board = point(rows[0].len() as f32, rows.len() as f32) * BOARD_CELL;
            let caption_height = caption.lines().count() as f32 * font * LINE_HEIGHT + 1.0;
            let corner = mark.at - (board + point(0.0, caption_height - 2.0)) * 0.5;
            for (row, cells) in rows.iter().enumerate() {
                for (column, (fill, letters)) in cells.iter().enumerate() {
                    let at = corner + point(column as f32 + 0.5, row as f32 + 0.5) * BOARD_CELL;
                    shape(out, at, Look::filled(Shape::Box, point(BOARD_CELL, BOARD_CELL), *fill))?;
                    lines(out, at, letters, BOARD_FONT, WHITE)?;
                }
            }
            lines(out, mark.at + point(0.0, board.y / 2.0 + 2.0), caption, font, INK)
        }
    }
}

/// Lines of text, centred on `at`.
fn lines(
    out: &mut impl Write,
    at: Point,
    words: &str,
    font: f32,
    colour: Colour,
) -> io::Result<()> {
    let middle = (words.lines().count() as f32 - 1.0) / 2.0;
    words.lines().enumerate().try_for_each(|(index, line)| {
        text(
            out,
            at + point(0.0, (index as f32 - middle) * font * LINE_HEIGHT),
            &Text::new(line, font, colour, Anchor::Middle),
        )
    })
}
