//! `jointgraph generate`

use std::path::PathBuf;

use clap::Args;

use super::diagnostics::note;
use super::verify::TaskArgs;
use super::{output, spinner};
use crate::error::{Error, Result};
use crate::{prose, verify};

/// Write test files with their answers
#[derive(Args)]
#[command(after_help = "\
Examples:
  jointgraph generate -o tests && oj test -d tests -c ./a.out
  jointgraph generate --problem edge-chase --seed 7 -o tests")]
pub struct Generate {
    /// The folder for 01.in, 01.out, ...
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Replace files of the same names
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    task: TaskArgs,
}

impl Generate {
    pub fn run(self) -> Result<()> {
        let mut reference = self.task.reference()?;
        let pack = spinner::watching(reference.solver.progress(), "state", || {
            verify::test_pack(&mut reference)
        })?;
        let path = |number: usize, extension| self.output.join(format!("{number:02}.{extension}"));
        let files = || {
            (1..).zip(&pack).flat_map(|(number, (input, answer))| {
                [(path(number, "in"), input), (path(number, "out"), answer)]
            })
        };
        if let Some((taken, _)) =
            files().find(|(path, _)| !self.force && path.symlink_metadata().is_ok())
        {
            return Err(Error::input(format!("{} exists already", taken.display()))
                .with_help("choose another folder, or add --force"));
        }
        output::create_folder(&self.output)?;
        files().try_for_each(|(path, text)| output::write_file(&path, text))?;
        note(&format!("wrote {} to {}", prose::count(pack.len(), "test"), self.output.display()));
        let leftover = path(pack.len() + 1, "in");
        if leftover.exists() {
            note(&format!(
                "the files from {} on are older, and no part of this pack",
                leftover.display()
            ));
        }
        Ok(())
    }
}
