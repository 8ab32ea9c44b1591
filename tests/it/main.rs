//! The library and the command, from outside. Tests that need another program are ignored, with the
//! reason; `cargo test -- --ignored` runs them.

#![cfg(feature = "cli")]

mod brute;
#[cfg(unix)]
mod docs;
mod explain;
mod explorer;
mod export;
mod input;
mod limits;
mod meet;
mod pictures;
mod pursuit;
mod support;
mod verify;
