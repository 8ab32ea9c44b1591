//! The signals that ask us to end, after which no solver and no scratch folder may be left.

use std::ffi::c_int;
use std::io;
use std::process;

use super::{group, lock, scratch};

/// What a shell reports for a command that `signal` ended.
pub fn exit_status_after(signal: c_int) -> i32 {
    const FIRST_FOR_SIGNALS: i32 = 128;
    FIRST_FOR_SIGNALS + signal
}

fn clean_up_and_exit(signal: c_int) -> ! {
    // Both locks are held to the end, so that no other run can begin.
    let mut running = lock(&group::RUNNING);
    group::kill(&mut running);
    let mut folder = lock(&scratch::FOLDER);
    *folder = None;
    process::exit(exit_status_after(signal))
}

#[cfg(not(unix))]
pub fn clean_up_on_signals() -> io::Result<()> {
    const SIGINT: c_int = 2;
    ctrlc::set_handler(|| clean_up_and_exit(SIGINT)).map_err(io::Error::other)
}

#[cfg(unix)]
pub fn clean_up_on_signals() -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new(heeded())?;
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            clean_up_and_exit(signal);
        }
    })?;
    Ok(())
}

/// The signals that end us: not those that we were started to ignore, as by `nohup`.
///
/// Asking the system which those are takes `unsafe`. But a shell inherits them, and POSIX forbids
/// it to trap them, so one is told to send itself each signal and to name those that it catches.
#[cfg(unix)]
pub fn heeded() -> Vec<c_int> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    const ENDING: [c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
    const SCRIPT: &str = r#"for signal; do trap "echo $signal" $signal; kill -$signal $$; done"#;

    let mut shell = process::Command::new("/bin/sh");
    shell.env_clear().args(["-c", SCRIPT, "sh"]).args(ENDING.map(|signal| signal.to_string()));
    match shell.output() {
        Ok(output) if output.status.success() => {
            String::from_utf8_lossy(&output.stdout).lines().flat_map(str::parse).collect()
        }
        _ => ENDING.into(),
    }
}

/// While SIGCHLD is ignored, the system throws away the exit status of our children, and of theirs.
/// Any handler undoes that.
pub fn keep_exit_statuses() {
    #[cfg(unix)]
    {
        let unread = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
        _ = signal_hook::flag::register(signal_hook::consts::SIGCHLD, unread);
    }
}
