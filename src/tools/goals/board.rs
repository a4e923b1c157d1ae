//! One goal as a question: write each line, add or change steps, and then make the claim.

use std::sync::Arc;

use leptos::prelude::untrack;

use super::play::{Play, Stage};
use super::{later, words};
use crate::engine::algebra::Line;
use crate::engine::workshop::goals::{Freedom, Goal, line_of};
use crate::engine::workshop::{Claim, Operand, Script, Step, formulas};
use crate::lesson::challenge::{Ask, Attempt};
use crate::lesson::prelude::*;
use crate::lesson::school::{Writing, line};
use crate::lesson::words as common;
use crate::props::algebra::{formula, heaps, set_out};
use crate::tools::workshop::formula::letters;
use crate::tools::workshop::words as bench;
use crate::ui::markup::icon::icon;

#[derive(Clone)]
pub struct Board {
    pub goal: Arc<Goal>,
    pub attempt: Attempt,
    pub letters: &'static str,
    /// A [`Play`], as it is written.
    work: Signal<String>,
    stage: Signal<Stage>,
    pub writing: Writing,
    pub number: Entry,
    pub operation: Signal<usize>,
    /// 0 is a number, and the rest are the lines in order.
    pub operand: Signal<usize>,
    pub claim: Signal<Option<usize>>,
    /// Whether Check was pressed before its code had arrived.
    is_waiting: Signal<bool>,
}

pub fn ask(index: usize, goal: Goal, attempt: Attempt) -> Ask {
    let letters = letters(goal.start.secrets().len());
    let (title, brief) = words::aim(index, &goal);
    let hints = [words::nudge(index), words::method(index), worked(&goal, letters)];
    let on_paper =
        (html!("{} {}", brief, words::on_paper(goal.freedom)), steps_on_paper(&goal.start, letters));
    let board = Board {
        goal: Arc::new(goal),
        attempt,
        letters,
        work: saved(attempt.kept_work().unwrap_or_default()),
        stage: saved(Stage::Lines),
        writing: Writing::new(attempt, letters),
        number: attempt.field("number"),
        operation: saved(0),
        operand: saved(0),
        claim: saved(None),
        is_waiting: Signal::new(false),
    };
    let [drawn, checked, hinted, watched, named, retried] = [(); 6].map(|()| board.clone());
    Ask::new(title, brief, hints, move || drawn.view())
        .playing(words::you_do_the_algebra())
        .checked_by(move || checked.check())
        .hinted_by(move || hinted.line().map(|to_write| line::hints(&to_write, letters)))
        .watched_by(move || {
            let board = watched.clone();
            effect(move || board.prepare_to_check());
        })
        .check_called(move || named.check_label())
        .reset_by(move || retried.stage.set(Stage::Lines))
        .on_paper(on_paper.0, on_paper.1)
}

/// One way to reach the goal, with every line in letters.
fn worked(goal: &Goal, letters: &str) -> Html {
    let line = |(line, value): (usize, _)| {
        html!("<br>{} {}. ", words::step_gives(&goal.solution, line), formula(&value, letters))
    };
    let lines: Html = formulas(&goal.solution).into_iter().flatten().enumerate().map(line).collect();
    words::worked(lines, bench::claim(goal.claim))
}

fn row(script: &Script, line: usize, value: Html) -> Html {
    html!(
        "<span class=\"number\">{}</span> <span>{}</span> <span>{}</span>",
        line + 1,
        bench::step(script, line),
        value
    )
}

fn steps_on_paper(script: &Script, letters: &str) -> Html {
    let line = |(line, value): (usize, Option<_>)| {
        let given = value
            .filter(|_| matches!(script.steps()[line], Step::Think(_)))
            .map(|secret| formula(&secret, letters));
        html!("<div>{}</div>", row(script, line, given.unwrap_or_default()))
    };
    html!(
        "<div class=\"working\">{}</div>",
        formulas(script).into_iter().enumerate().map(line).collect::<Html>()
    )
}

impl Board {
    pub fn play(&self) -> Play {
        Play::read(&self.goal, &self.work.get())
    }

    pub fn stage(&self) -> Stage {
        self.play().stage(&self.goal, self.stage.get())
    }

    /// The line to be written now.
    pub fn line(&self) -> Option<Line> {
        let play = self.play();
        line_of(&play.script, play.written()).filter(|_| self.stage() == Stage::Lines && !play.is_stuck())
    }

    pub fn go_to(&self, stage: Stage) {
        self.attempt.reopen();
        self.number.set(String::new());
        self.operand.set(0);
        self.stage.set(stage);
        env().focus(".goal-play :is(input, .actions button)");
    }

    pub fn keep(&self, play: Play) {
        self.work.set(play.write());
        self.attempt.keep_work(&play.write());
        self.attempt.clear_hints();
        self.go_to(Stage::Lines);
        self.writing.clear();
    }

    fn check_label(&self) -> Html {
        match self.stage() {
            Stage::Lines if self.play().is_all_written() => words::make_my_claim(),
            Stage::Lines => common::check(),
            Stage::Adding => words::add_this_step(),
            Stage::Changing(_) => words::change_it(),
            Stage::Claiming => words::test_my_claim(),
        }
    }

    /// A press that comes before the checking code waits for it.
    pub fn check(&self) {
        match later::fetch() {
            Ok(later) => (later.check)(self),
            Err(_) => self.is_waiting.set(true),
        }
    }

    /// Sends for the checking code as soon as the pupil begins.
    fn prepare_to_check(&self) {
        let is_waiting = self.is_waiting.get();
        if (is_waiting || self.writing.is_begun() || self.stage() != Stage::Lines)
            && let Ok(later) = later::fetch()
            && is_waiting
        {
            self.is_waiting.set(false);
            untrack(|| (later.check)(self));
        }
    }

    fn take_back(&self) {
        let play = self.play();
        if let Ok(shorter) = play.link().removing(play.script.steps().len() - 1) {
            let written = play.written().min(shorter.script.steps().len());
            self.keep(Play::new(shorter.script, written));
        }
    }

    /// With one secret it may come back, and with two they may be told apart.
    pub fn claims(&self) -> [Claim; 3] {
        [
            Claim::Always(0),
            Claim::Multiple(0),
            if self.letters.len() == 1 { Claim::Equals(0) } else { Claim::Reveals },
        ]
    }

    /// Those written so far, and the one being written. A pupil who may change a line sees them all.
    fn rows(&self) -> View {
        let (play, stage) = (self.play(), self.stage());
        let can_change =
            self.goal.freedom == Freedom::Change && stage == Stage::Lines && self.line().is_none();
        let shown = match stage {
            Stage::Changing(line) => line + 1,
            _ if can_change => usize::MAX,
            _ => play.written() + 1,
        };
        let draw = |(line, value): (usize, Option<_>)| {
            let value = value.filter(|_| line < play.written());
            let picture = value
                .as_ref()
                .filter(|_| line + 1 == play.written())
                .and_then(|value| heaps(value, self.letters));
            let shown = match (value, play.script.steps()[line]) {
                (None, _) => html!("?"),
                (Some(value), Step::Apply(..)) => html!("{}{}", icon("tick"), formula(&value, self.letters)),
                (Some(value), _) => formula(&value, self.letters),
            };
            let content = row(&play.script, line, shown);
            let board = self.clone();
            match play.script.steps()[line] {
                Step::Apply(_, Operand::Number(_)) if can_change => {
                    button(words::change_line(content), move || board.go_to(Stage::Changing(line)))
                        .class("changeable")
                        .shown()
                }
                _ => markup("", html!("{}{}", content, picture.unwrap_or_default())),
            }
        };
        named_group(
            "working",
            bench::lines(),
            formulas(&play.script).into_iter().enumerate().take(shown).map(draw).collect(),
        )
    }

    fn view(&self) -> View {
        let (play, board) = (self.play(), self.clone());
        let submit = move || board.check();
        let link = |label: Html, press: fn(&Self)| {
            let board = self.clone();
            button(label, move || press(&board))
        };
        let is_own = play.script.steps().len() > self.goal.start.steps().len();
        let take_back = is_own.then(|| link(words::take_back(), Self::take_back).icon("back").quiet());
        let controls = match (self.stage(), self.line(), self.goal.freedom) {
            (_, Some(line), _) => {
                let label = words::write_line(play.written() + 1, set_out(&line.symbols(), self.letters));
                views![
                    self.writing.view(label, submit),
                    take_back.map(|take_back| group("actions", views![take_back]))
                ]
            }
            (Stage::Lines, _, Freedom::Change) => {
                views![text(
                    "note",
                    if play.is_stuck() {
                        words::does_not_divide(play.written() + 1)
                    } else {
                        words::change_or_claim()
                    }
                )]
            }
            (Stage::Lines, ..) => {
                views![group(
                    "actions",
                    views![
                        link(words::add_a_step(), |board| board.go_to(Stage::Adding)).icon("plus"),
                        take_back
                    ]
                )]
            }
            _ => later::fetch().map_or_else(|waiting| vec![waiting], |later| (later.controls)(self)),
        };
        // At the other stages, the controls themselves are what is waited for.
        let is_waiting = self.is_waiting.get() && self.stage() == Stage::Lines;
        let waiting = is_waiting.then(later::fetch).and_then(Result::err);
        group("stack goal-play", [self.rows()].into_iter().chain(controls).chain(waiting).collect())
    }
}
