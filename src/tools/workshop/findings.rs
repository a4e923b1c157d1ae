//! Checks the claim, and looks for claims to suggest, in slices that never hold the page up.

use leptos::prelude::untrack;

use super::draft::draft;
use crate::engine::workshop::{Check, Claim, Link, Survey, Verdict, is_proved};
use crate::lesson::prelude::*;
use crate::ui::runtime::slices::in_slices;

/// Inputs run between looks at the clock.
pub const STRIDE: u32 = 100;
/// With more inputs than this, a claim is suggested only if algebra proves it.
const PATIENCE: u32 = 20_000;

#[derive(Clone, Default)]
pub struct Findings {
    /// Goes up with each new look, so that the slices of an earlier one stop.
    take: u32,
    pub verdict: Option<Verdict>,
    pub is_cancelled: bool,
    /// A number that the last line never goes below.
    pub least: Option<i128>,
    pub survey: Option<Survey>,
    pub suggestions: Vec<Claim>,
}
declare_state!(Findings, "findings", unsaved);

impl Findings {
    pub fn holds(&self) -> bool {
        self.verdict.as_ref().is_some_and(Verdict::holds)
    }
}

pub fn findings() -> Signal<Findings> {
    trick_state()
}

/// How many inputs have passed. It changes with every slice, so only the progress bar follows it.
#[derive(Clone, Copy, Default)]
pub struct Passed(pub u32);
declare_state!(Passed, "passed", unsaved);

pub fn passed() -> Signal<Passed> {
    trick_state()
}

/// Looks again whenever the trick changes, for as long as the page is open.
pub fn watch() {
    let (draft, mut last) = (draft(), None);
    let mut look = move || {
        let Link { script, claim, .. } = draft.link();
        if last.replace((script, claim)) != last {
            untrack(begin);
        }
    };
    look();
    effect(look);
    let findings = findings();
    leptos::prelude::on_cleanup(move || stop(findings));
}

fn stop(findings: Signal<Findings>) {
    findings.update(|found| (found.take, found.is_cancelled) = (found.take + 1, found.verdict.is_none()));
}

pub fn cancel() {
    stop(findings());
}

pub fn begin() {
    let (findings, passed, Link { script, claim, .. }) = (findings(), passed(), draft().link());
    let (before, survey) = (findings.get_untracked(), Survey::of(&script));
    let (take, was_running) = (before.take + 1, passed.get_untracked().0 > 0 && before.verdict.is_none());
    passed.set(Passed(0));
    let mut guesses: Vec<Claim> =
        survey.guesses.iter().rev().copied().filter(|&guess| Some(guess) != claim).collect();
    findings.set(Findings { take, survey: Some(survey), ..Findings::default() });
    let (mut unchecked, mut check, mut trial) = (claim, None, None);
    let stride = move |is_last| {
        if findings.try_with(|found| found.take) != Some(take) {
            return true;
        }
        if let Some(claim) = unchecked.take() {
            check = Some(Check::new(&script, claim));
        }
        if let Some(running) = &mut check {
            let verdict = running.run(STRIDE);
            let (is_over, holds) = (verdict.is_some(), verdict.as_ref().is_some_and(Verdict::holds));
            if is_over || is_last {
                passed.set(Passed(running.passed()));
            }
            if is_over {
                findings.update(|found| (found.verdict, found.least) = (verdict, running.least_result()));
            }
            check.take_if(|_| is_over);
            return holds;
        }
        let Some(&guess) = guesses.last() else { return true };
        let verdict = match script.inputs() > u128::from(PATIENCE) {
            true => is_proved(&script, guess).then_some(Verdict::Proved),
            false => trial.get_or_insert_with(|| Check::new(&script, guess)).run(STRIDE),
        };
        let holds = verdict.as_ref().is_some_and(Verdict::holds);
        if holds {
            findings.update(|found| found.suggestions.push(guess));
        }
        if verdict.is_some() || script.inputs() > u128::from(PATIENCE) {
            (trial, _) = (None, guesses.pop());
        }
        // Either of these makes the rest dull.
        holds && matches!(guess, Claim::Always(_) | Claim::Equals(_))
    };
    // A check that is under way may hold 24 MB, and lets go of it only at its next turn.
    match was_running {
        true => env().after(0, Box::new(|| in_slices(stride))),
        false => in_slices(stride),
    }
}
