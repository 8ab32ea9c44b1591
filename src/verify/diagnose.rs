//! Names the mistake, where the program's answers are exactly those of a neighbouring problem.

use std::time::{Duration, Instant};

use super::cases::Phase;
use super::judge::{Judge, Verdict};
use super::shrink::Shrunk;
use super::task::{Reference, Task};
use crate::board::Cell;
use crate::error::Result;
use crate::game::{Game, Moves, Play, Rules, Sites};
use crate::piece::Piece;
use crate::prose;
use crate::search::{Solver, Walks};

/// How long further runs may take to gather evidence, and about how many boards they cover.
const TIME_ALLOWED: Duration = Duration::from_secs(5);
const EVIDENCE: usize = 1200;

/// A problem that the program may have solved instead.
enum Theory {
    Constant(Option<u32>),
    Rules {
        rules: Rules,
        bad_as: Cell,
    },
    /// The pieces meet only where their shortest distances are equal.
    EqualDistances,
    /// It prints the turns of both sides.
    Plies,
}

/// The first `passed` batches of `phases` were answered rightly.
pub fn diagnose(
    judge: &mut Judge,
    shrunk: &Shrunk,
    phases: &[Phase],
    passed: usize,
) -> Result<Option<String>> {
    let trial = &shrunk.trial;
    if !shrunk.is_repeatable {
        return Ok(Some("It gives different results for the same input. Look for uninitialised memory, randomness or a race.".to_owned()));
    }
    if let Some(wrong) = trial.wrong_case().filter(|&wrong| wrong > 0)
        && judge.try_out(vec![trial.cases[wrong].clone()])?.verdict == Verdict::Ok
    {
        let hint = format!(
            "Board {} is answered rightly alone, and fails only after an earlier one. Reset all state between boards.",
            wrong + 1
        );
        return Ok(Some(hint));
    }
    let (Verdict::WrongAnswer, Some(answers)) = (trial.verdict, trial.answers()) else {
        return Ok(None);
    };

    // The counterexample comes first, because it rules out most theories at once.
    let mut evidence: Vec<_> =
        trial.cases.iter().cloned().zip(answers.into_iter().map(str::to_owned)).collect();
    gather(judge, phases, passed, &mut evidence)?;
    for (theory, finding) in theories(&judge.reference.task) {
        if holds(&theory, &evidence, judge.reference) {
            return Ok(Some(format!(
                "{finding} That fits all {} compared.",
                prose::count(evidence.len(), "answer")
            )));
        }
    }
    Ok(None)
}

/// Adds the answers given so far, and those to a spread of the cases not yet run.
fn gather(
    judge: &mut Judge,
    phases: &[Phase],
    passed: usize,
    evidence: &mut Vec<(Game, String)>,
) -> Result<()> {
    for case in Phase::batches(phases).take(passed).flatten() {
        let answer = judge.reference.task.answer.text(judge.reference.moves(case)?);
        evidence.push((case.clone(), answer.into_owned()));
    }
    let rest: Vec<_> = Phase::batches(phases).skip(passed).collect();
    let stride = rest
        .iter()
        .map(|batch| batch.len())
        .sum::<usize>()
        .div_ceil(EVIDENCE)
        .max(rest.len() / 60)
        .max(1);
    let deadline = Instant::now() + TIME_ALLOWED;
    // The last batches are the most varied, and with few to a run they are the slowest too.
    let mut sample: Vec<_> = rest.into_iter().step_by(stride).collect();
    sample.sort_by_key(|batch| std::cmp::Reverse(batch.len() > 1));
    for batch in sample.into_iter().take_while(|_| Instant::now() < deadline) {
        let trial = judge.try_out(batch.to_vec())?;
        evidence.extend(
            batch.iter().cloned().zip(trial.answers().into_iter().flatten().map(str::to_owned)),
        );
    }
    Ok(())
}

fn theories(task: &Task) -> Vec<(Theory, String)> {
    let (rules, play) = (&task.rules, task.rules.play());
    let bad_as = if task.walls { Cell::Wall } else { Cell::Bad };
    let under = |rules: Rules| Theory::Rules { rules, bad_as };
    let reading = |bad_as| Theory::Rules { rules: rules.clone(), bad_as };
    let constant = |moves| {
        (
            Theory::Constant(moves),
            format!("It prints {} whatever the board.", task.answer.text(moves)),
        )
    };
    let waiting = match (rules.wait(), play) {
        (true, _) => "It does not let a piece wait.",
        (false, Play::Meet(Moves::Together)) => {
            "It ignores parity: it answers as if a piece could wait, but all must arrive at the same time."
        }
        (false, _) => "It answers as if a piece could wait.",
    };

    let mut theories = vec![
        constant(None),
        constant(Some(1)),
        (reading(Cell::Wall), "It treats `#` as a wall. Pieces may cross a bad square and stand on it; only sharing it does not count.".to_owned()),
        (reading(Cell::Bad), "It lets pieces land on `#`, which is a wall here.".to_owned()),
        (reading(Cell::Open), "It ignores `#`.".to_owned()),
        (under(rules.clone().with_wait(!rules.wait())), waiting.to_owned()),
    ];
    if play.is_pursuit() {
        theories.extend([
            (
                under(rules.clone().with_play(Play::Chase)),
                "It solves the chase (--game chase), which the pursuer wins whoever lands on whom."
                    .to_owned(),
            ),
            (
                under(rules.clone().with_play(Play::Duel)),
                "It solves the duel (--game duel), which goes to the side that lands on the other."
                    .to_owned(),
            ),
            (
                Theory::Plies,
                "It counts the turns of both sides, not the first side's alone.".to_owned(),
            ),
        ]);
    } else {
        let finding = "It accepts only squares at equal shortest distances. A piece that is early can lose two moves by going back and forth.";
        theories.push((Theory::EqualDistances, finding.to_owned()));
        theories.extend(Moves::ALL.map(|moves| {
            (
                under(rules.clone().with_play(Play::Meet(moves))),
                format!("It solves --moves {}.", moves.name()),
            )
        }));
    }
    let other_piece = |piece: Piece| {
        (
            format!("It moves the pieces as {}.", prose::plural(&piece.noun())),
            rules.clone().with_pieces(vec![piece]),
        )
    };
    theories
        .extend(Piece::named().map(other_piece).map(|(finding, rules)| (under(rules), finding)));
    theories
}

/// A theory that cannot be worked out, as with rules that do not fit together, does not hold.
fn holds(theory: &Theory, evidence: &[(Game, String)], reference: &mut Reference) -> bool {
    let answer = reference.task.answer;
    evidence.iter().all(|(case, given)| {
        predict(theory, case, reference)
            .is_ok_and(|moves| given.eq_ignore_ascii_case(&answer.text(moves)))
    })
}

fn predict(theory: &Theory, case: &Game, reference: &mut Reference) -> Result<Option<u32>> {
    match theory {
        &Theory::Constant(moves) => Ok(moves),
        Theory::Rules { rules, bad_as } => reference.solver.moves(&Game::new(
            case.board().with_bad_as(*bad_as),
            case.start(),
            rules.clone(),
        )?),
        Theory::EqualDistances => equal_distances(&reference.meaning(case)?, &reference.solver),
        Theory::Plies => {
            reference.solve(case).map(|solution| solution.steps().filter(|_| solution.answer()))
        }
    }
}

fn equal_distances(game: &Game, solver: &Solver) -> Result<Option<u32>> {
    let budget = &mut solver.budget();
    let sites = Sites::new(game.board(), budget)?;
    let walks = Walks::of_each_piece(game, &sites, budget)?;
    let common = |site| {
        walks[0]
            .shortest(site)
            .filter(|&moves| walks.iter().all(|other| other.shortest(site) == Some(moves)))
    };
    Ok(sites
        .all()
        .filter(|&site| game.board().is_open(sites.square(site)))
        .filter_map(common)
        .min())
}
