//! `jointgraph export`

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use clap::{Args, ValueEnum};

use super::diagnostics::note;
use super::input::InputArgs;
use super::options::{self, SearchArgs, one_of};
use super::output::Output;
use super::spinner;
use crate::error::{Error, Result};
use crate::export::{self, Format, Prepared};
use crate::picture::Labels;
use crate::view::View;

/// Write a graph, or a picture of it
#[derive(Args)]
#[command(after_help = "\
Examples:
  jointgraph export --at a5,a1 --view tree | dot -Tsvg > tree.svg
  jointgraph export --size 5 --piece knight --view shortest -o meet.svg
  jointgraph export --size 8 --view graph -o product.graphml")]
pub struct Export {
    /// What to show
    #[arg(long, value_name = "V", default_value = "reachable")]
    #[arg(value_parser = one_of(&View::ALL, View::name))]
    view: View,
    /// By default from the extension of -o, else dot
    #[arg(long, value_name = "F", ignore_case = true)]
    format: Option<FormatArg>,
    /// Write to this file in place of stdout
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Keep the states within N steps of the start
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
    /// What a picture writes on a state
    #[arg(long, value_name = "L")]
    labels: Option<LabelsArg>,
    /// Whose moves --view moves shows [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    of: Option<u8>,
    /// The most edges to write [default: 20M]
    #[arg(long, value_name = "N", value_parser = options::amount)]
    max_edges: Option<u64>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FormatArg {
    #[value(alias = "gv")]
    Dot,
    Json,
    Graphml,
    Csv,
    Svg,
    Png,
    Pdf,
}

#[derive(Clone, Copy, ValueEnum)]
enum LabelsArg {
    Squares,
    Boards,
    None,
}

impl Export {
    pub fn run(self) -> Result<()> {
        let (format, graphviz_flags) =
            match self.format.map_or_else(|| format_of(self.output.as_deref()), Ok)? {
                FormatArg::Dot => (Format::Dot, None),
                FormatArg::Json => (Format::Json, None),
                FormatArg::Graphml => (Format::GraphMl, None),
                FormatArg::Csv => (Format::Csv, None),
                FormatArg::Svg => (Format::Svg, None),
                FormatArg::Png => (Format::Dot, Some(&["-Tpng", "-Gdpi=144", "-Gsize=50,50"][..])),
                FormatArg::Pdf => (Format::Dot, Some(&["-Tpdf"][..])),
            };
        let export = self.configure(format)?;
        let (game, mut solver) = (self.input.games()?.first()?, self.search.solver());
        let output = Output::open(self.output.as_deref())?;
        if graphviz_flags.is_some() && output.is_terminal() {
            return Err(Error::input("a PNG or PDF would garble the terminal")
                .with_help("name a file with -o"));
        }

        let prepared =
            spinner::watching(solver.progress(), "state", || export.prepare(&mut solver, &game))?;
        prepared.note.as_deref().inspect(|text| note(text));
        let is_terminal = output.is_terminal();
        let write = || match graphviz_flags {
            Some(flags) => render(&prepared, flags)
                .and_then(|image| output.write(|out| Ok(out.write_all(&image)?))),
            None => output.write(|out| prepared.write(out)),
        };
        if is_terminal { write() } else { spinner::watching(solver.progress(), "state", write) }
    }

    fn configure(&self, format: Format) -> Result<export::Export> {
        let mut export = export::Export::new(self.view, format);
        if let Some(piece) = self.of {
            if self.view != View::Moves {
                return Err(Error::input(
                    "--of picks the piece for --view moves, and means nothing in other views",
                ));
            }
            export = export.with_piece(usize::from(piece) - 1);
        }
        if let Some(depth) = self.depth {
            export = export.with_depth(depth);
        }
        if let Some(edges) = self.max_edges {
            export = export.with_max_edges(edges);
        }
        Ok(match self.labels {
            Some(LabelsArg::Squares) => export.with_labels(Labels::Squares),
            Some(LabelsArg::Boards) => export.with_labels(Labels::Boards),
            Some(LabelsArg::None) => export.with_labels(Labels::None),
            None => export,
        })
    }
}

fn format_of(path: Option<&Path>) -> Result<FormatArg> {
    let Some(extension) =
        path.and_then(Path::extension).map(|extension| extension.to_string_lossy())
    else {
        return Ok(FormatArg::Dot);
    };
    FormatArg::from_str(&extension, true).map_err(|_| {
        Error::input(format!("no format goes with the extension `.{extension}`"))
            .with_help("use .dot, .gv, .json, .graphml, .csv, .svg, .png or .pdf, or give --format")
    })
}

/// Has Graphviz turn the DOT into an image.
fn render(prepared: &Prepared, flags: &[&str]) -> Result<Vec<u8>> {
    if !prepared.is_laid_out() {
        return Err(Error::limit("this view is too large for Graphviz to draw")
            .with_help("keep less with --depth N, or write .svg"));
    }
    let cannot_run = |cause: io::Error| {
        Error::io("cannot run Graphviz's `dot`, which PNG and PDF need", cause)
            .with_help("install Graphviz, or write .svg, which needs nothing")
    };
    let mut command = Command::new("dot");
    let mut dot = command
        .args(flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .map_err(cannot_run)?;
    let drawn = thread::scope(|scope| {
        // If `dot` stops reading, its exit status tells why.
        dot.stdin.take().map(|stdin| scope.spawn(|| prepared.write(stdin).ok()));
        dot.wait_with_output().map_err(cannot_run)
    })?;
    if !drawn.status.success() {
        let complaint = io::Error::other(String::from_utf8_lossy(&drawn.stderr).trim().to_owned());
        return Err(Error::io(format!("Graphviz's `dot` ended with {}", drawn.status), complaint));
    }
    Ok(drawn.stdout)
}
