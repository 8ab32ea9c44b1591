//! The explorer: one HTML file that holds a game's graph, and a page for playing with it.
//!
//! The page knows no rules. It gets the move tables and the steps that combine them, which is the
//! joint graph in its shortest form, and for a pursuit the value of every state.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::board::{Cell, Square, file_name};
use crate::error::{Error, Result};
use crate::game::{Game, MoveTable};
use crate::piece::Piece;
use crate::search::{Side, Solver};
use crate::space::Space;
use crate::{describe, prose, view};

/// What a browser searches again within about a second of each edit, and a screen can show.
const MOST_STATES: f64 = 600_000.0;
const MOST_ARCS: u128 = 80_000_000;
const LONGEST_SIDE: usize = 32;

const PAGE: &str = include_str!("page/index.html");
const STYLE: &str = include_str!("page/style.css");
/// Each after those that it imports.
const MODULES: [&str; 13] = [
    include_str!("page/dom.js"),
    include_str!("page/graph.js"),
    include_str!("page/search.js"),
    include_str!("page/address.js"),
    include_str!("page/model.js"),
    include_str!("page/verdict.js"),
    include_str!("page/board.js"),
    include_str!("page/plot.js"),
    include_str!("page/matrix.js"),
    include_str!("page/layers.js"),
    include_str!("page/steps.js"),
    include_str!("page/controls.js"),
    include_str!("page/main.js"),
];

/// The board on which the page opens if it is given none. The nearest meeting square is bad.
pub const EXAMPLE: &str = "\
........
......#.
..#.....
....B...
.....#..
..#.....
.......#
A...#...
";

/// `source` names where the board came from, if that was a file.
pub fn page(game: &Game, source: Option<&str>, solver: &mut Solver) -> Result<String> {
    // `<` is the one character that could end the script element early.
    let data = data(game, source, solver)?.to_string().replace('<', "\\u003c");
    // A file cannot import from itself, so the modules are joined into one.
    let lines = MODULES
        .iter()
        .flat_map(|module| module.lines())
        .filter(|line| !line.starts_with("import "));
    let script = prose::join(lines.map(|line| line.strip_prefix("export ").unwrap_or(line)), "\n");
    // The data goes in last, so that nothing in it is taken for a placeholder.
    Ok(PAGE.replacen("/* style */", STYLE, 1).replacen("/* script */", &script, 1).replacen(
        "/* data */",
        &data,
        1,
    ))
}

fn data(game: &Game, source: Option<&str>, solver: &mut Solver) -> Result<Value> {
    let board = game.board();
    if board.rows().max(board.cols()) > LONGEST_SIDE {
        return Err(too_large(
            &format!("a {} board", describe::size(game)),
            &format!("{LONGEST_SIDE} a side"),
        ));
    }
    if game.state_count() > MOST_STATES {
        return Err(too_large(
            &format!("a game of {} states", prose::large(game.state_count())),
            &prose::large(MOST_STATES),
        ));
    }
    let (space, _) = solver.space(game)?;
    if space.arc_count() > MOST_ARCS {
        return Err(too_large(
            &format!("a game of {}", prose::count(space.arc_count(), "step")),
            &prose::large(MOST_ARCS as f64),
        ));
    }

    let sites = space.sites();
    let squares = sites.all().map(|site| sites.square(site));
    let place = |at: Square| json!({"name": at, "file": at.file(), "rank": at.rank()});
    let (tables, turns) = steps(space);
    let mut data = json!({
        "source": source,
        "setting": describe::setting(game),
        "rules": describe::rules(game),
        "rows": board.rows(),
        "files": (0..board.cols() as u16).map(file_name).collect::<Vec<_>>(),
        "sites": squares.map(place).collect::<Vec<_>>(),
        "order": view::matrix_order(space),
        "pieces": game.pieces().map(Piece::noun).collect::<Vec<_>>(),
        "start": game.start().iter().map(|&square| sites.site(square)).collect::<Vec<_>>(),
        "bad": board.squares_of(Cell::Bad).map(|square| sites.site(square)).collect::<Vec<_>>(),
        "tables": tables,
        "turns": turns,
        "pursuit": null,
    });
    if game.play().is_pursuit() {
        let (space, pursuit) = solver.pursuit(game, None)?;
        let sign = |winner| if winner == Side::First { 1 } else { -1 };
        let code = |state| {
            pursuit
                .value(space, state)
                .map_or(0, |value| sign(value.winner) * (i64::from(value.plies) + 1))
        };
        data["pursuit"] = json!({
            "sides": [describe::side(game, Side::First), describe::side(game, Side::Second)],
            "values": (0..space.len()).map(code).collect::<Vec<_>>(),
        });
    }
    Ok(data)
}

/// Each distinct move table, and for each turn its steps, as lists of a piece and its table.
fn steps(space: &Space) -> (Value, Value) {
    let mut tables: Vec<&Arc<MoveTable>> = Vec::new();
    let mut number = |table| {
        tables.iter().position(|known| Arc::ptr_eq(known, table)).unwrap_or_else(|| {
            tables.push(table);
            tables.len() - 1
        })
    };
    let mut turns = vec![Vec::new(); space.turns().len()];
    for (turn, steps) in turns.iter_mut().zip(space.turns()) {
        for step in steps {
            turn.push(
                step.iter()
                    .map(|motion| json!({"piece": motion.piece, "table": number(&motion.table)}))
                    .collect::<Value>(),
            );
        }
    }
    let rows =
        |table: &MoveTable| table.sites().map(|site| json!(table.from(site))).collect::<Value>();
    (tables.into_iter().map(|table| rows(table)).collect(), json!(turns))
}

fn too_large(what: &str, limit: &str) -> Error {
    Error::limit(format!("{what} is too large for a page, whose limit is {limit}")).with_help(
        "use a smaller board or fewer pieces, or draw a part with `jointgraph export \
                    --view shortest`",
    )
}
