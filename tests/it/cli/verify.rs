//! `verify` and `generate`. The command itself, under other rules, serves as a wrong solver.

use std::fs;

use serde_json::Value;

use super::run::{BINARY, feed, jointgraph, refusal, stdout};
use crate::support::{assert_has, text};

fn verify(flags: &str, solver: &[&str], verdict: &str) -> Value {
    let output = feed(jointgraph(&format!("verify --json {flags} --")).args(solver), "");
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", text(&output.stderr)));
    assert_eq!(report["verdict"], verdict, "{report}");
    assert_eq!(output.status.code(), Some(i32::from(verdict != "ok")));
    report
}

fn solver(flags: &str) -> Vec<&str> {
    [BINARY, "solve"].into_iter().chain(flags.split_whitespace()).collect()
}

fn field<'a>(report: &'a Value, key: &str) -> &'a str {
    report["counterexample"][key].as_str().unwrap()
}

#[test]
fn right_solvers_pass_and_the_coverage_is_stated() {
    let report = verify("--size 3x5", &solver(""), "ok");
    assert_has(&report["coverage"].to_string(), "every placement (105) on an empty board");
    assert_eq!([&report["hint"], &report["counterexample"]], [&Value::Null; 2]);

    for (size, rules) in [
        ("3x4", "--piece king --piece knight --answer moves"),
        ("2x3", "--piece rook --walls --game duel"),
        ("2x3", "--piece wazir --moves lockstep"),
    ] {
        verify(&format!("--size {size} {rules}"), &solver(rules), "ok");
    }
    verify("--problem edge-chase --size 3", &solver("--problem edge-chase"), "ok");
    assert_has(&verify("--size 11", &solver(""), "ok")["coverage"].to_string(), "a sample of");
}

#[test]
fn a_wrong_solver_gets_a_minimal_case_and_its_mistake_named() {
    for (fault, hint) in
        [("--walls", "as a wall"), ("--wait", "parity"), ("--piece knight", "knights")]
    {
        let report = verify("--size 3x5", &solver(fault), "wrong-answer");
        let input = field(&report, "input");
        let answers =
            |input: &str| [stdout("solve", input), stdout(&format!("solve {fault}"), input)];
        assert!(input.starts_with("1\n"));
        assert_eq!(answers(input), [field(&report, "expected"), field(&report, "actual")]);
        for (at, _) in input.match_indices('#') {
            let [right, given] = answers(&format!("{}.{}", &input[..at], &input[at + 1..]));
            assert_eq!(right, given, "a # can still go from\n{input}");
        }
        assert_has(report["hint"].as_str().unwrap(), hint);
    }
}

#[test]
fn the_other_reading_of_edge_chase_is_recognised() {
    let report = verify(
        "--problem edge-chase --size 4",
        &solver("--problem edge-chase --game chase"),
        "wrong-answer",
    );
    assert!(field(&report, "input").starts_with("3\n"));
    assert_has(report["hint"].as_str().unwrap(), "--game chase");
}

#[test]
fn a_mistake_that_matches_no_neighbour_gets_no_hint() {
    assert_eq!(verify("", &solver("--piece 0,4"), "wrong-answer")["hint"], Value::Null);
}

#[test]
fn the_report_explains_and_saves_the_case() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.in"), "1\nK....\n.....\n..K..\n").unwrap();
    for number in ["01", "02"] {
        let output = feed(
            jointgraph("verify --cases mine.in --save cases --")
                .args(solver("--wait"))
                .current_dir(&folder),
            "",
        );
        for part in [
            "Expected: NO",
            "Actual:   YES",
            "a b c d e",
            "opposite parity",
            "verify --cases mine.in --save cases -- ",
        ] {
            assert_has(&text(&output.stdout), part);
        }
        let read = |extension| {
            fs::read_to_string(folder.path().join(format!("cases/failure-{number}.{extension}")))
                .unwrap()
        };
        assert_eq!(stdout("solve", read("in")), read("out"));
    }
}

#[test]
fn a_source_file_is_met_with_how_to_run_it() {
    assert_has(&refusal(2, "verify -- sol.cpp", ""), "g++");
    assert_has(&refusal(2, "verify ./sol fast", ""), "-- ./sol fast");
    assert_has(&refusal(2, "verify -- sol.py", ""), "python3 sol.py");
}

#[test]
fn a_pack_is_seeded_right_and_never_overwrites_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |flags: &str| {
        feed(jointgraph(&format!("generate --size 3 {flags}")).current_dir(&folder), "")
            .status
            .code()
    };
    let pack = |name: &str| {
        let read = |number: u32, extension| {
            fs::read_to_string(folder.path().join(format!("{name}/{number:02}.{extension}")))
        };
        (1..)
            .map_while(|number| read(number, "in").ok().zip(read(number, "out").ok()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [generate("-o a"), generate("-o b"), generate("-o b --seed 2")],
        [Some(0), Some(0), Some(2)]
    );
    assert!(pack("a") == pack("b"));
    assert_eq!(generate("-o b --seed 2 --force"), Some(0));
    assert!(pack("a") != pack("b"));
    assert!(pack("a").iter().all(|(input, answers)| stdout("solve", input) == *answers));
}

#[cfg(unix)]
mod misbehaving {
    use super::*;

    fn script(flags: &str, script: &str, verdict: &str) -> Value {
        verify(flags, &["sh", "-c", script, BINARY], verdict)
    }

    #[test]
    fn each_way_of_failing_has_its_verdict() {
        assert_has(field(&script("", "kill -SEGV $$", "crash"), "detail"), "SIGSEGV");
        assert_has(field(&script("", "echo oops >&2; exit 7", "crash"), "stderr"), "oops");
        assert_has(field(&script("", "true", "bad-output"), "detail"), "0 answers for 1 board");
        assert_has(field(&script("", "echo maybe", "bad-output"), "detail"), "`maybe`");
        script("", "yes", "output-limit");
        script(
            "--size 2",
            r#""$0" solve | tr 'A-Z\n' 'a-z\r'; head -c 200000 /dev/zero >&2"#,
            "ok",
        );
    }

    #[test]
    fn a_fault_that_needs_two_boards_keeps_two() {
        let stays_yes = r#""$0" solve | awk '/YES/ { met = 1 } { print met ? "YES" : "NO" }'"#;
        let report = script("", stays_yes, "wrong-answer");
        assert!(field(&report, "input").starts_with("2\n"));
        assert_has(report["hint"].as_str().unwrap(), "after an earlier one");
    }

    #[test]
    fn a_count_that_is_off_by_one_is_named() {
        let one_more = r#""$0" solve --answer moves | awk '{ print ($1 < 0 ? -1 : $1 + 1) }'"#;
        let report = script("--size 3x5 --answer moves", one_more, "wrong-answer");
        assert_has(report["hint"].as_str().unwrap(), "one move too many");
    }

    #[test]
    fn a_solver_that_fails_only_once_is_reported_as_such() {
        let folder = tempfile::tempdir().unwrap();
        let once = format!(r#"mkdir '{}/ran' && echo YES || "$0" solve"#, folder.path().display());
        let report = script("", &once, "wrong-answer");
        assert_eq!(
            (&report["counterexample"]["repeatable"], field(&report, "actual")),
            (&Value::Bool(false), "YES\n")
        );
    }

    #[test]
    fn an_edge_chase_failure_shrinks_to_the_smallest_size() {
        let small_array =
            r#"read n; [ "$n" -le 4 ] && { echo "$n"; cat; } | "$0" solve --problem edge-chase"#;
        assert!(
            field(&script("--problem edge-chase --size 9", small_array, "crash"), "input")
                .starts_with("5\n")
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn the_example_solvers_are_right_and_wrong() {
    verify("", &["python3", "examples/solvers/right.py"], "ok");
    let report = verify("", &["python3", "examples/solvers/wrong.py"], "wrong-answer");
    assert_has(report["hint"].as_str().unwrap(), "equal shortest distances");
}
