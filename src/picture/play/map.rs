//! The routes on the board or graph, as fully numbered as there is room for.

use itertools::Itertools;

use super::badge::{self, STYLES};
use super::ground::Ground;
use super::itinerary::Itinerary;
use super::seats::Seating;
use super::{Story, courses, ranges, round_numbers, trails};
use crate::describe;
use crate::picture::Key;
use crate::picture::chart::Chart;
use crate::picture::scene::{Drawing, Point, point};
use crate::puzzle::letter;
use crate::view::Ranges;

/// A drawing of decor alone, and what explains it.
pub struct Map {
    pub drawing: Drawing,
    pub captions: Vec<String>,
    pub legend: Vec<(Key, String)>,
}

impl Map {
    pub(super) fn draw(story: Story, chart: &Chart, ranges: &Ranges, room: Point) -> Self {
        let ground = Ground::within(story.puzzle, chart, room);
        let (drawing, captions) = together(story, ground)
            .or_else(|| piece_by_piece(story, chart, room))
            .unwrap_or_else(|| with_milestones(story, ground));
        let mut map = Self { drawing, captions, legend: legend(story) };
        ranges::mark(&mut map, ground, ranges);
        map.legend.extend(ground.legend());
        map
    }
}

/// All the routes on one ground, with every step numbered.
fn together(story: Story, ground: Ground) -> Option<(Drawing, Vec<String>)> {
    let drawing = numbered(story, ground, &story.puzzle.pieces().collect_vec())?;
    Some((drawing, Vec::from_iter((story.steps() > 0).then(|| numbering(story)))))
}

/// A ground for each piece, for routes that would bury one another.
fn piece_by_piece(story: Story, chart: &Chart, room: Point) -> Option<(Drawing, Vec<String>)> {
    const GAP: Point = point(0.0, 12.0);
    let pieces = story.puzzle.start().len();
    let share =
        |columns: usize| point(room.x / columns as f32, room.y / pieces.div_ceil(columns) as f32);
    let cell = |&columns: &usize| chart.cell_within(share(columns));
    let columns = (1..=pieces).rev().max_by(|one, other| cell(one).total_cmp(&cell(other)))?;
    let ground = Ground::within(story.puzzle, chart, share(columns));

    let mut drawing = Drawing::default();
    for piece in story.puzzle.pieces() {
        let panel = numbered(story, ground, &[piece])?;
        let pitch = panel.size + GAP;
        let corner = point((piece % columns) as f32 * pitch.x, (piece / columns) as f32 * pitch.y);
        let end = corner + panel.size;
        drawing.size = point(drawing.size.x.max(end.x), end.y);
        drawing.paste(panel, corner);
    }
    let apart = "The routes would bury one another, so each is drawn by itself.";
    Some((drawing, vec![numbering(story), apart.to_owned()]))
}

/// The routes of these `pieces` with a badge on every stop, if there is room for that.
fn numbered(story: Story, ground: Ground, pieces: &[usize]) -> Option<Drawing> {
    const MOST_STEPS: u32 = 200;
    if story.steps() == 0 || story.steps() > MOST_STEPS {
        return None;
    }
    let itinerary = Itinerary::of(story, pieces);
    let seating = Seating::fitted(&itinerary, ground)?;
    let mut drawing = ground.draw(pieces);
    courses::draw(&mut drawing, &seating, ground, story.revealed);
    seating.draw(&mut drawing, story.revealed);
    Some(drawing)
}

/// Plain lines, numbered at round intervals. A play of no steps is its start alone.
fn with_milestones(story: Story, ground: Ground) -> (Drawing, Vec<String>) {
    const MOST_MILESTONES: u32 = 12;
    let mut drawing = ground.draw(&story.puzzle.pieces().collect_vec());
    let mut captions = Vec::from_iter(trails::draw(&mut drawing, story, ground));

    let intervals = round_numbers().skip_while(|every| story.steps() / every > MOST_MILESTONES);
    for every in intervals.take_while(|&every| every < story.steps()) {
        if let Some(seating) = Seating::fitted(&Itinerary::milestones(story, every), ground) {
            seating.draw(&mut drawing, story.revealed);
            captions.push(format!("The routes are numbered every {}.", story.count(every)));
            return (drawing, captions);
        }
    }
    let ends = Itinerary::milestones(story, story.steps().max(1));
    Seating::forced(&ends, ground).draw(&mut drawing, story.revealed);
    if story.steps() > 0 {
        captions.push("There is room to mark only the ends of the routes.".to_owned());
    }
    (drawing, captions)
}

fn numbering(story: Story) -> String {
    let step = describe::step_noun(story.puzzle);
    format!("A letter marks where a piece starts, and a number where it stands after that {step}.")
}

fn legend(story: Story) -> Vec<(Key, String)> {
    const KEY_LINE: f32 = 3.0;
    let moves = |&piece: &usize| !story.path.iter().map(|at| at[piece]).all_equal();
    let route =
        |piece| (Key::Edge(badge::pen(piece, KEY_LINE)), format!("{}'s route", letter(piece)));
    // More pieces than styles have their letters on their badges.
    let routes = story.puzzle.pieces().filter(moves).filter(|_| story.path[0].len() <= STYLES);
    let meeting = story
        .meeting()
        .map(|_| (Key::Node(badge::meeting_key()), describe::goal_noun(story.puzzle).to_owned()));
    routes.map(route).chain(meeting).collect()
}
