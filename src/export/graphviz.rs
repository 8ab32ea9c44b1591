//! PNG and PDF, which Graphviz draws from the DOT.

use std::io::{self, BufWriter};
use std::process::{Command, Stdio};
use std::thread;

use super::dot::{Extent, write};
use super::{MOST_PLACED, Prepared};
use crate::error::{Error, Remedy, Resource, Result};

#[derive(Clone, Copy, Debug)]
pub enum Image {
    Png,
    Pdf,
}

impl Image {
    fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Png => &["-Tpng", "-Gdpi=144", "-Gsize=50,50"],
            Self::Pdf => &["-Tpdf"],
        }
    }
}

impl Prepared {
    /// Has `dot` draw this export, which must be DOT.
    pub fn render(&self, image: Image) -> Result<Vec<u8>> {
        let Some(picture) = &self.picture else {
            let limit = Resource::States.limit(self.content.nodes.len() as f64, MOST_PLACED as f64);
            return Err(Error::over(limit, "this view is too large for Graphviz to draw")
                .with_remedies([Remedy::LessDepth, Remedy::WriteSvg]));
        };
        let cannot_run = |cause: io::Error| {
            Error::io("cannot run Graphviz's `dot`, which PNG and PDF need", cause)
                .with_help("install Graphviz, or write .svg, which needs nothing")
        };
        let mut dot = Command::new("dot")
            .args(image.flags())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(cannot_run)?;
        let drawn = thread::scope(|scope| {
            // If `dot` stops reading, its exit status tells why.
            let feed =
                |stdin| write(&self.content, picture, Extent::Seen, &mut BufWriter::new(stdin));
            dot.stdin.take().map(|stdin| scope.spawn(move || feed(stdin).ok()));
            dot.wait_with_output().map_err(cannot_run)
        })?;
        if !drawn.status.success() {
            let complaint = String::from_utf8_lossy(&drawn.stderr).trim().to_owned();
            let message = format!("Graphviz's `dot` ended with {}", drawn.status);
            return Err(Error::io(message, io::Error::other(complaint)));
        }
        Ok(drawn.stdout)
    }
}
