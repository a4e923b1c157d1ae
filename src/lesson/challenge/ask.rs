//! A question as a trick words and draws it, for the screen or for paper.

use std::sync::Arc;

use super::attempt::Unmarked;
use super::{Attempt, Kind, Verdict};
use crate::lesson::words;
use crate::ui::controls::field::Entry;
use crate::ui::markup::html::Html;
use crate::ui::runtime::action::{Act, Action};
use crate::ui::runtime::view::{View, group, markup, views};

/// A question, as the student meets it.
pub struct Ask {
    pub(super) role: Html,
    pub(super) title: Html,
    pub(super) brief: Html,
    pub(super) hints: [Html; 3],
    pub(super) stage_hints: Box<dyn Fn() -> Option<[Html; 3]> + Send + Sync>,
    pub(super) board: Box<dyn Fn() -> View + Send + Sync>,
    pub(super) check: Option<Action>,
    pub(super) check_label: Box<dyn Fn() -> Html + Send + Sync>,
    pub(super) retry: Option<Action>,
    pub(super) watch: Option<Action>,
    solution: Vec<Action>,
    paper: Option<(Html, Html)>,
    key: Option<Html>,
}

impl Ask {
    /// `hints` climb: a nudge, a stronger hint, the worked answer. `board` draws what is answered with.
    pub fn new(
        title: Html,
        brief: Html,
        hints: [Html; 3],
        board: impl Fn() -> View + Send + Sync + 'static,
    ) -> Self {
        Self {
            role: words::you_are_the_magician(),
            title,
            brief,
            hints,
            stage_hints: Box::new(|| None),
            board: Box::new(board),
            check: None,
            check_label: Box::new(words::check),
            retry: None,
            watch: None,
            solution: Vec::new(),
            paper: None,
            key: None,
        }
    }

    /// For a question in which the student is not the magician.
    pub fn playing(self, role: Html) -> Self {
        Self { role, ..self }
    }

    /// Adds a Check button, for a board on which one tap is not yet an answer.
    pub fn checked_by(self, check: impl Act) -> Self {
        Self { check: Some(Arc::new(check)), ..self }
    }

    /// Renames Check, on a board where it does something else at some stages.
    pub fn check_called(self, label: impl Fn() -> Html + Send + Sync + 'static) -> Self {
        Self { check_label: Box::new(label), ..self }
    }

    /// Gives a stage of the board hints of its own. Call [`Attempt::clear_hints`] when the stage changes.
    pub fn hinted_by(self, hints: impl Fn() -> Option<[Html; 3]> + Send + Sync + 'static) -> Self {
        Self { stage_hints: Box::new(hints), ..self }
    }

    /// Adds a field under the board, for an answer that is a number in `range`. What cannot be read
    /// costs no attempt.
    pub fn typed(
        self,
        attempt: Attempt,
        label: Html,
        range: (u32, u32),
        judge: impl Fn(u32) -> Verdict + Send + Sync + 'static,
    ) -> Self {
        self.with_field(attempt, label, range, Arc::new(judge))
    }

    fn with_field(
        self,
        attempt: Attempt,
        label: Html,
        (low, high): (u32, u32),
        judge: Arc<dyn Fn(u32) -> Verdict + Send + Sync>,
    ) -> Self {
        let (entry, scene) = (attempt.field("answer"), self.board);
        let check = move || {
            entry.read(low, high).into_iter().for_each(|answer| attempt.answer(answer, judge(answer)))
        };
        let submit = check.clone();
        let board =
            Box::new(move || group("", views![scene(), entry.number_field(label.clone(), submit.clone())]));
        Self { board, ..self }.checked_by(check)
    }

    /// What a worksheet prints in place of the brief and the board, when the board takes several turns.
    pub fn on_paper(self, brief: Html, picture: Html) -> Self {
        Self { paper: Some((brief, picture)), ..self }
    }

    /// What a worksheet's key prints, when the worked hint speaks of the screen or is not the whole answer.
    pub fn keyed(self, key: Html) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Sets up the board's effects each time that it is shown. They must end with the page, which the question outlives.
    pub fn watched_by(self, watch: impl Act) -> Self {
        Self { watch: Some(Arc::new(watch)), ..self }
    }

    /// Adds a move that puts the right answer, or its working, on the board of a worked example.
    pub fn solved_by(mut self, solve: impl Act) -> Self {
        self.solution.push(Arc::new(solve));
        self
    }

    /// Makes those moves. `false` if there are none.
    pub(super) fn solve(&self) -> bool {
        self.solution.iter().for_each(|solve| solve());
        !self.solution.is_empty()
    }

    /// What "Try again" does to the board, besides clearing the verdict.
    pub fn reset_by(self, retry: impl Act) -> Self {
        Self { retry: Some(Arc::new(retry)), ..self }
    }
}

impl Attempt {
    /// A field for an answer. Editing it takes the verdict away.
    pub fn field(self, id: &'static str) -> Entry {
        Entry::new(id).on_edit(move || self.reopen())
    }
}

/// A question for a worksheet. Its board is only to be looked at.
pub struct PrintedQuestion {
    pub title: Html,
    pub brief: Html,
    pub board: View,
    /// Worked, for the key.
    pub answer: Html,
}

impl PrintedQuestion {
    /// If it `is_answered`, a board that can show its answer does.
    pub fn of(kinds: &'static [Kind], kind: &'static Kind, seed: u32, is_answered: bool) -> Self {
        let ask = kind.ask(seed, Attempt::new(kinds, kind, seed, &Unmarked));
        if is_answered {
            ask.solve();
        }
        let Ask { title, brief, hints: [_, _, worked], board, paper, key, .. } = ask;
        let (brief, board) = match paper {
            Some((brief, picture)) => {
                (brief, group("", views![markup("", picture), group("writing-room", Vec::new())]))
            }
            None if kind.is_graded => (brief, group("", views![board(), group("writing-room", Vec::new())])),
            None => (brief, board()),
        };
        Self { title, brief, board, answer: key.unwrap_or(worked) }
    }
}
