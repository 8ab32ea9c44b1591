//! Runs our own command again in a child, which is not PID 1 and has no children but its solvers.
//! We stay behind as a small `init`, to pass signals on and to collect whatever ends.

use std::convert::Infallible;
use std::os::unix::process::{CommandExt, ExitStatusExt, parent_id};
use std::process::{self, Command};
use std::{env, io};

use nix::sys::prctl;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use signal_hook::consts::SIGCHLD;
use signal_hook::iterator::Signals;

use super::{orphans, signals};

/// The variable that gives the child its relay's process number.
const RELAY: &str = "JOINTGRAPH_RELAY";

/// Returns only in the process that is to run the solvers.
pub fn start_if_needed() {
    if env::var(RELAY).is_ok_and(|relay| relay.parse() == Ok(parent_id())) {
        // The relay cannot pass on a SIGKILL.
        _ = prctl::set_pdeathsig(Signal::SIGTERM);
    } else if orphans::may_meet_strangers() {
        // Without a child we do the work ourselves, and adopt no orphans.
        let Err(_) = relay();
    }
}

fn relay() -> io::Result<Infallible> {
    let mut received = Signals::new(signals::heeded().into_iter().chain([SIGCHLD]))?;
    let mut words = env::args_os();
    let mut command = Command::new(env::current_exe()?);
    command.arg0(words.next().unwrap_or_default()).args(words);
    command.env(RELAY, process::id().to_string());
    let mut child = command.spawn()?;
    let child_id = Pid::from_raw(child.id().cast_signed());
    loop {
        for signal in received.wait().filter(|&signal| signal != SIGCHLD) {
            _ = Signal::try_from(signal).and_then(|signal| kill(child_id, signal));
        }
        orphans::reap_all_but(child_id);
        if let Ok(Some(status)) = child.try_wait() {
            let after_signal = status.signal().map(signals::exit_status_after);
            process::exit(after_signal.or(status.code()).unwrap_or_default());
        }
    }
}
