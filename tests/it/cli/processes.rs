//! `verify` among signals and other processes. The solver sends the signals, so nothing is timed.

use std::fs;
use std::process::{Command, Stdio};
use std::sync::Arc;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::program::{Desk, SOLVE, WITH_FILES};
use super::run::feed;
use crate::support::{assert_has, text};

const ENDING: [Signal; 4] = [Signal::SIGHUP, Signal::SIGINT, Signal::SIGQUIT, Signal::SIGTERM];
const PATIENT: &str = "--time-limit 60s";
const AS_PID_1: [&str; 4] = ["unshare", "--map-root-user", "-pf", "--mount-proc"];

/// Leaves a child in the solver's group, one in a group of its own, and one in a session of its own.
fn leaves_children(desk: &Desk) -> String {
    let log = desk.path("pids");
    let log = log.display();
    let child = format!(r#"sh -c 'echo $$ >> "{log}"; echo; exec sleep 60'"#);
    format!("for under in '' 'timeout 60' setsid; do ($under {child} &) | read started; done")
}

fn logged(desk: &Desk, name: &str) -> Vec<Pid> {
    let log = fs::read_to_string(desk.path(name)).unwrap();
    log.lines().map(|line| Pid::from_raw(line.parse().unwrap())).collect()
}

fn is_alive(process: Pid) -> bool {
    kill(process, None).is_ok()
}

#[track_caller]
fn assert_nothing_is_left(desk: &Desk) {
    assert!(!logged(desk, "pids").into_iter().any(is_alive));
    desk.assert_no_scratch_folder();
}

/// The exit status and stdout of `verify` when `launcher` starts it.
fn launch(desk: &Desk, launcher: &[&str], flags: &str, script: &str) -> (Option<i32>, String) {
    // These tests may have been started with a signal ignored. A handler is not inherited.
    for signal in ENDING {
        signal_hook::flag::register_conditional_default(signal as i32, Arc::new(true.into()))
            .unwrap();
    }
    let verify = desk.command(&format!("{PATIENT} {flags}"), &["sh", "-c", script]);
    let mut command = Command::new("env");
    command.args(launcher).arg(verify.get_program()).args(verify.get_args());
    let output = feed(command.current_dir(desk.path(".")).env("TMPDIR", desk.path("tmp")), "");
    (output.status.code(), text(&output.stdout))
}

fn works_here(launcher: &[&str]) -> bool {
    let status = Command::new("env").args(launcher).arg("true").stderr(Stdio::null()).status();
    let works = status.unwrap().success();
    if !works {
        eprintln!("skipped: `env {}` does not work here", launcher.join(" "));
    }
    works
}

#[test]
fn no_child_outlives_a_run_however_that_ends() {
    for (end, verdict) in [(SOLVE, "ok"), ("exit 1", "crash"), ("yes", "output-limit")] {
        let desk = Desk::new();
        desk.verify(PATIENT, &["sh", "-c", &format!("{}; {end}", leaves_children(&desk))], verdict);
        assert_nothing_is_left(&desk);
    }
}

#[test]
fn no_child_outlives_a_timeout() {
    let desk = Desk::new();
    fs::write(desk.path("pids"), "").unwrap();
    let hangs = format!("{}; sleep 60", leaves_children(&desk));
    desk.verify("--time-limit 100ms", &["sh", "-c", &hangs], "timeout");
    assert_nothing_is_left(&desk);
}

#[test]
fn a_signal_leaves_nothing_and_shows_in_the_exit_status() {
    for signal in ENDING.map(|signal| signal as i32) {
        let desk = Desk::new();
        let script = format!("{}; kill -{signal} $PPID; sleep 60", leaves_children(&desk));
        assert_eq!(launch(&desk, &[], WITH_FILES, &script), (Some(128 + signal), String::new()));
        assert_nothing_is_left(&desk);
    }
}

#[test]
fn a_signal_that_is_ignored_stays_ignored() {
    let ignoring = ["sh", "-c", r#"trap '' HUP INT QUIT; exec "$@""#, "sh"];
    let pesters = "for signal in HUP INT QUIT; do kill -$signal $PPID $$; done";
    let desk = Desk::new();
    assert_eq!(launch(&desk, &ignoring, "", &format!("{pesters}; {SOLVE}")).0, Some(0));
    let ends = format!("{pesters}; kill -TERM $PPID; sleep 60");
    assert_eq!(launch(&desk, &ignoring, "", &ends).0, Some(143));
}

#[test]
fn verdicts_are_true_with_sigchld_ignored_and_as_pid_1() {
    let launchers: [&[&str]; 3] = [&["--ignore-signal=CHLD"], &AS_PID_1, &AS_PID_1[..3]];
    for launcher in launchers.into_iter().filter(|launcher| works_here(launcher)) {
        let desk = Desk::new();
        assert_eq!(launch(&desk, launcher, "", SOLVE).0, Some(0));
        let (status, report) = launch(&desk, launcher, "", "exit 7");
        assert_eq!(status, Some(1));
        assert_has(&report, "exit status: 7");
    }
}

#[test]
fn pid_1_keeps_no_zombies_and_ends_on_a_signal() {
    if works_here(&AS_PID_1) {
        // A zombie can be signalled until it is collected.
        let script = "orphan=$(true & echo $!); while kill -0 $orphan; do sleep 0.01; done; \
                      kill -TERM 1; sleep 60";
        assert_eq!(launch(&Desk::new(), &AS_PID_1, "", script).0, Some(143));
    }
}

#[test]
fn processes_that_no_solver_started_are_left_alone() {
    // The shell that becomes `verify` has a child, and a grandchild that the solver makes an orphan.
    let shell = r#"
        sleep 60 >/dev/null 2>&1 & echo $! > others
        mkfifo ready
        sh -c 'sleep 60 & echo $! >> others; echo $$ > ready; wait' >/dev/null 2>&1 &
        cat ready > parent
        exec "$@""#;
    let desk = Desk::new();
    let orphans_it = "kill $(cat parent); while kill -0 $(cat parent); do sleep 0.01; done";
    let script = format!("{orphans_it}; {}; {SOLVE}", leaves_children(&desk));
    let (status, report) = launch(&desk, &["sh", "-c", shell, "sh"], "", &script);

    let were_alive = logged(&desk, "others").into_iter().map(|pid| kill(pid, Signal::SIGKILL));
    assert_eq!(Vec::from_iter(were_alive), [Ok(()); 2]);
    assert_eq!(status, Some(0), "{report}");
    assert_nothing_is_left(&desk);
}
