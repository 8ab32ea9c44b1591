//! The views that are networks of states. Their size decides between labelled layers and rings.

use super::label::{self, Cards};
use super::scene::{Drawing, Label, Look, Mark, Outline, Shape, point};
use super::style::{self, PANEL, Role, START, WHITE};
use super::{Key, Labels, Plan, layers, rings, spacing};
use crate::view::{Contact, Content, Forest, NodeId, View};
use crate::{describe, prose};

/// The widest layer that can be read on a slide, as squares and as small boards.
const READABLE_SQUARES: usize = 26;
const READABLE_BOARDS: usize = 10;
/// The most states that are labelled unasked, and on request.
const READABLE_STATES: usize = 160;
const MOST_LABELS: usize = 2500;
/// The longest side of a board that is drawn within a state.
const LARGEST_BOARD: usize = 16;

pub fn plan(content: &Content, wanted: Option<Labels>) -> Plan {
    let mut forest = Forest::of(content);
    let (labels, note) = choose_labels(content, &forest, wanted);
    let cards = (labels != Labels::None).then(|| Cards::new(content, labels));
    let alone = forest.trees.len() == 1;
    // The layers of a full directed graph ignore its arrows, so they are not steps from the start.
    let step = Some(describe::step_noun(&content.game))
        .filter(|_| alone && (content.is_rooted() || !content.is_directed()));

    let has_goal = |tree: &Vec<Vec<NodeId>>| {
        tree.iter().flatten().any(|&node| content.node(node).contact == Contact::Goal)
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
        spacing::pack(panels.collect(), 6.0)
    };

    let mut hints = Vec::new();
    match (&cards, step) {
        _ if !alone => hints
            .push(format!("a panel for each of {}", prose::count(forest.trees.len(), "component"))),
        (None, Some(step)) => {
            hints.push(format!("ring n: n {} from the start", prose::plural(step)));
        }
        _ => {}
    }
    if cards.is_some() && content.space.turns().len() > 1 {
        hints.push(
            if content.is_pursuit() {
                "* moves next; the winner, in plies"
            } else {
                "* moves next"
            }
            .to_owned(),
        );
    }
    Plan {
        drawing,
        font: label::FONT,
        legend: legend(content, cards.is_some()),
        how_to_read: (!hints.is_empty()).then(|| hints.join("; ")),
        // All the edges of these views matter equally; in the others the tree stands out.
        strong: vec![matches!(content.view, View::Tree | View::Shortest); content.nodes.len()],
        parents: forest.parents,
        in_rows: cards.is_some(),
        note,
    }
}

/// The states as dots with no positions, for a graph that no picture could show.
pub fn unplaced(content: &Content, node: NodeId) -> Mark {
    Mark { node, at: point(0.0, 0.0), look: rings::look(content, node, 4.0), label: Label::None }
}

fn choose_labels(
    content: &Content,
    forest: &Forest,
    wanted: Option<Labels>,
) -> (Labels, Option<String>) {
    let (states, widest, board) =
        (content.nodes.len(), forest.widest_layer(), content.game.board());
    let side = board.rows().max(board.cols());
    let size = prose::count(states, "state");
    let closer_look = match closer_depth(content) {
        Some(depth) => format!("--depth {depth} or --view shortest gives a closer look"),
        None => "--view shortest or --view moves gives a closer look".to_owned(),
    };
    let closer_look = if content.view == View::Shortest {
        "--depth N gives a closer look".to_owned()
    } else {
        closer_look
    };
    match wanted {
        Some(Labels::None) => (Labels::None, None),
        Some(_) if states > MOST_LABELS => {
            (Labels::None, Some(format!("labels dropped: {size} are too many; {closer_look}")))
        }
        Some(Labels::Boards) if side > LARGEST_BOARD => (
            Labels::Squares,
            Some(format!("labels are squares: boards are drawn up to {LARGEST_BOARD} a side")),
        ),
        Some(labels) => (labels, None),
        None if content.view == View::Shortest
            && widest <= READABLE_BOARDS
            && side <= 8
            && forest.trees[0].len() <= 6 =>
        {
            (Labels::Boards, None)
        }
        // Shortest meetings say little without their narrow labels, so they may spread further.
        None if content.view == View::Shortest
            && !content.is_pursuit()
            && widest <= 2 * READABLE_SQUARES
            && states <= 2 * READABLE_STATES =>
        {
            (Labels::Squares, None)
        }
        None if widest <= READABLE_SQUARES && states <= READABLE_STATES => (Labels::Squares, None),
        None => {
            let anyway =
                if states <= MOST_LABELS { ", and --labels squares keeps them" } else { "" };
            (
                Labels::None,
                Some(format!("labels dropped: {size} are too many to read; {closer_look}{anyway}")),
            )
        }
    }
}

/// The greatest depth at which the view would keep its labels.
fn closer_depth(content: &Content) -> Option<usize> {
    let mut layers = [0; READABLE_STATES];
    for depth in content
        .nodes
        .iter()
        .filter_map(|node| node.depth)
        .filter(|&depth| (depth as usize) < READABLE_STATES)
    {
        layers[depth as usize] += 1;
    }
    let mut total = 0;
    let readable = layers.iter().take_while(|&&states| {
        total += states;
        (1..=READABLE_SQUARES).contains(&states) && total <= READABLE_STATES
    });
    readable.count().checked_sub(1).filter(|&depth| depth > 0)
}

fn on_panel(tree: Drawing, has_start: bool) -> Drawing {
    let mut panel = Drawing::new(tree.size);
    let fill = if has_start { START.towards(WHITE, 0.72) } else { PANEL };
    panel.shape(tree.size * 0.5, Look::filled(Shape::Box, tree.size, fill));
    panel.paste(tree, point(0.0, 0.0));
    panel
}

fn legend(content: &Content, cards: bool) -> Vec<(Key, String)> {
    let is_used = |role: &Role| content.ids().any(|node| Role::of(content, node) == *role);
    // Plain states need no explaining, unless there are two kinds of them.
    let explained =
        Role::ALL.into_iter().filter(|&role| role != Role::Reached || is_used(&Role::Unreached));
    let key = |role: Role| match role.card(point(20.0, 14.0)) {
        _ if !cards => role.dot(8.0),
        look if look.outline == Outline::Double => {
            Look { size: point(14.0, 8.0), width: 1.2, ..look }
        }
        look if role == Role::Unreached => look.stroked(style::RULE, 1.5),
        look => look,
    };
    explained.filter(is_used).map(|role| (Key::Node(key(role)), role.caption(content))).collect()
}
