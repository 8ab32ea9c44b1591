//! A sign of life on the terminal, for work that takes over a second.

use std::io::IsTerminal;
use std::sync::Barrier;
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget};

use crate::budget::Progress;
use crate::prose;

const SHOW_AFTER: Duration = Duration::from_secs(1);
const TICK_EVERY: Duration = Duration::from_millis(100);

/// Does `work`, and meanwhile shows how many `noun`s `progress` has counted.
pub fn watching<T>(progress: Progress, noun: &str, work: impl FnOnce() -> T) -> T {
    showing(progress, noun, |_| work())
}

/// As [`watching`], for `work` that prints as it goes, and must suspend the spinner to do so.
pub fn showing<T>(progress: Progress, noun: &str, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let spinner = &ProgressBar::new_spinner();
    spinner.set_draw_target(ProgressDrawTarget::hidden());
    if !std::io::stderr().is_terminal() {
        return work(spinner);
    }
    let (working, finished) = mpsc::channel::<()>();
    let started = Instant::now();
    // A thread reserves address space as it starts, which the work must not count as free.
    let has_started = &Barrier::new(2);
    thread::scope(|scope| {
        let watcher = thread::Builder::new().spawn_scoped(scope, move || {
            has_started.wait();
            if finished.recv_timeout(SHOW_AFTER) != Err(Timeout) {
                return;
            }
            spinner.set_draw_target(ProgressDrawTarget::stderr());
            while finished.recv_timeout(TICK_EVERY) == Err(Timeout) {
                spinner.set_message(format!(
                    "{} so far, in {} s",
                    prose::count(progress.done(), noun),
                    started.elapsed().as_secs()
                ));
                spinner.tick();
            }
            spinner.finish_and_clear();
        });
        // If no thread can start, the work goes on unwatched.
        if watcher.is_ok() {
            has_started.wait();
        }
        let _working = working;
        work(spinner)
    })
}
