//! The views that are networks of states. Their size decides between labelled layers and rings.

use super::label::Cards;
use super::pens::Edges;
use super::scene::{Drawing, Look, Outline, Point, Shape, point};
use super::style::{self, LABEL_FONT, MEDIUM, PANEL, Role, START, WHITE};
use super::{Key, Labels, Plan, Route, Showing, detail, layers, rings, spacing, within};
use crate::puzzle::Status;
use crate::view::{Content, Forest, NodeId, View};
use crate::{describe, prose};

const PANEL_GAP: f32 = 6.0;

pub fn plan(content: &Content, edges: u64, showing: &Showing) -> Plan {
    let mut forest = Forest::of(content);
    let (labels, note) = detail::choose(content, &forest, showing.labels);
    let cards = (labels != Labels::None).then(|| Cards::new(content, labels));
    let alone = forest.trees.len() == 1;
    // The layers of a full directed graph ignore its arrows, so they are not steps from the start.
    let step = Some(describe::step_noun(&content.puzzle))
        .filter(|_| alone && (content.is_rooted() || !content.is_directed()));

    let has_goal = |tree: &Vec<Vec<NodeId>>| {
        tree.iter().flatten().any(|&node| content.node(node).status == Status::Reached)
    };
    forest.trees[1..].sort_by_cached_key(|tree| !has_goal(tree));
    let draw = |tree: &Vec<Vec<NodeId>>| match &cards {
        Some(cards) => layers::draw(tree, &forest.parents, cards, step),
        None => rings::draw(content, tree, &forest.parents, alone, step.is_some()),
    };
    let drawing = if alone {
        draw(&forest.trees[0])
    } else {
        let panels =
            forest.trees.iter().enumerate().map(|(index, tree)| on_panel(draw(tree), index == 0));
        spacing::pack(panels.collect(), PANEL_GAP)
    };

    let mut hints = vec![contents(content, edges)];
    if !alone {
        let components = prose::count(forest.trees.len(), "component");
        hints.push(format!("a panel for each of {components}"));
    } else if let (None, Some(step)) = (&cards, step) {
        hints.push(format!("ring n: n {} from the start", prose::plural(step)));
    }
    if cards.is_some() && content.space.turns().len() > 1 {
        hints.push("* moves next".to_owned());
        hints.extend(content.has_values().then(|| "the winner, in plies".to_owned()));
    }
    let mut plan = Plan {
        drawing,
        font: LABEL_FONT,
        legend: legend(content, cards.is_some()),
        captions: vec![hints.join("; ")],
        notes: Vec::from_iter(note),
        ..Plan::default()
    };
    let is_child = |child: NodeId, parent| forest.parents[child as usize] == parent;
    let edges = Edges {
        is_major: &|from, to| is_child(to, from) || !content.is_directed() && is_child(from, to),
        major: "one way to each state".to_owned(),
        minor: "the other edges".to_owned(),
        path: if content.has_values() { "best play" } else { "a shortest path" }.to_owned(),
        minor_is_always_faint: false,
    };
    edges.ink(content, &mut plan, |from, to, arrow| {
        cards.is_some().then(|| Route::between_rows(from, to, arrow))
    });
    plan
}

/// `BFS tree: 32 states, 31 edges`.
fn contents(content: &Content, edges: u64) -> String {
    let name = match content.selection.view {
        View::Graph => "Product graph",
        View::Tree => "BFS tree",
        View::Shortest if content.nodes.len() == 1 => {
            return "The start alone: there is no play to show".to_owned();
        }
        View::Shortest if content.has_values() => "All best play",
        View::Shortest if content.puzzle.targets().is_some() => "All shortest paths",
        View::Shortest => "All shortest meetings",
        _ => "Reachable",
    };
    let states = prose::count(content.nodes.len(), "state");
    format!("{name}{}: {states}, {}", within(content), prose::count(edges, "edge"))
}

fn on_panel(tree: Drawing, has_start: bool) -> Drawing {
    const WHITE_SHARE: f32 = 0.72;
    let mut panel = Drawing::new(tree.size);
    let fill = if has_start { START.towards(WHITE, WHITE_SHARE) } else { PANEL };
    panel.shape(tree.size * 0.5, Look::filled(Shape::Box, tree.size, fill));
    panel.paste(tree, point(0.0, 0.0));
    panel
}

fn legend(content: &Content, cards: bool) -> Vec<(Key, String)> {
    const DOT: f32 = 8.0;
    const CARD: Point = point(20.0, 14.0);
    /// A card with a double outline is smaller, to leave room for the outer line.
    const INNER_CARD: Point = point(14.0, 8.0);
    const DOUBLE_LINE: f32 = 1.2;

    let is_used = |role: &Role| content.ids().any(|node| Role::of(content, node) == *role);
    // Plain states need no explaining, unless there are two kinds of them.
    let explained =
        Role::ALL.into_iter().filter(|&role| role != Role::Reached || is_used(&Role::Unreached));
    let key = |role: Role| match role.card(CARD) {
        _ if !cards => role.dot(DOT),
        look if look.outline == Outline::Double => {
            Look { size: INNER_CARD, width: DOUBLE_LINE, ..look }
        }
        look if role == Role::Unreached => look.stroked(style::RULE, MEDIUM),
        look => look,
    };
    explained.filter(is_used).map(|role| (Key::Node(key(role)), role.caption(content))).collect()
}
