//! Input that is taken as it comes, some whole lines at a time.

use std::io::{BufRead, BufReader, Read};

use super::files;
use crate::error::Result;
use crate::read::{self, MAX_INPUT};

pub struct Stream {
    reader: BufReader<Box<dyn Read>>,
    name: String,
    lines: Vec<u8>,
}

impl Stream {
    /// Waits for the first lines. `name` is for errors.
    pub fn new(source: Box<dyn Read>, name: &str) -> Result<Self> {
        const BYTES_AT_A_TIME: usize = 1 << 16;
        let reader = BufReader::with_capacity(BYTES_AT_A_TIME, source);
        let mut stream = Self { reader, name: name.to_owned(), lines: Vec::new() };
        stream.advance()?;
        Ok(stream)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The lines at hand. There are none only at the end.
    pub fn lines(&self) -> &[u8] {
        &self.lines
    }

    /// Drops the lines at hand for the next.
    pub fn advance(&mut self) -> Result<()> {
        self.lines.clear();
        self.extend().map(drop)
    }

    /// Waits for one more line, and adds all that have come with it. False at the end.
    pub fn extend(&mut self) -> Result<bool> {
        let added = self.reader.by_ref().take(MAX_INPUT + 1).read_until(b'\n', &mut self.lines);
        let added = added.map_err(|cause| files::unreadable(&self.name, cause))?;
        let waiting = self.reader.buffer();
        let whole = waiting.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        self.lines.extend(&waiting[..whole]);
        self.reader.consume(whole);
        read::check_length(self.lines.len() as u64).map_err(|error| error.in_file(&self.name))?;
        Ok(added > 0)
    }

    /// The lines at hand, and all the rest.
    pub fn into_bytes(mut self) -> Result<Vec<u8>> {
        while self.extend()? {}
        Ok(self.lines)
    }
}
