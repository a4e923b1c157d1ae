//! One question in play: its board, its hints, and the verdict on each answer.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Ask, Kind, Verdict, example};
use crate::engine::exercise::Grade;
use crate::lesson::words;
use crate::ui::controls::button::{Button, button};
use crate::ui::markup::html::{Html, Piece, html};
use crate::ui::markup::icon::icon;
use crate::ui::runtime::action::Action;
use crate::ui::runtime::env::{Answer, Slip, env};
use crate::ui::runtime::saved::saved;
use crate::ui::runtime::signal::Signal;
use crate::ui::runtime::view::{Shown, View, group, live, markup, text, views};

/// What was done with a question before its board was last cleared.
#[derive(Clone)]
pub struct Earlier {
    pub story: Html,
    pub is_answered: bool,
}

/// Whoever keeps the score.
pub trait Scorer: Sync {
    fn earlier(&self, attempt: Attempt) -> Option<Earlier>;
    fn hinted(&self, attempt: Attempt);
    /// Says what the answer has earned.
    fn answered(&self, attempt: Attempt, answer: &Answer) -> Html;
    /// Whether a student may see a twin question worked through.
    fn shows_examples(&self) -> bool {
        false
    }
    /// Work on a long question that outlasts the tab, if the scorer keeps any.
    fn kept_work(&self, _: Attempt) -> Option<String> {
        None
    }
    fn keep_work(&self, _: Attempt, _work: &str) {}
    /// The main control after a right answer.
    fn onward(&self, _: Attempt, move_on: Action) -> View {
        next_question(move_on)
    }
    /// The quiet controls under a question.
    fn foot(&self, attempt: Attempt, move_on: Action) -> Vec<View>;
}

/// For a question that is only looked at: on paper, or as an example.
pub(super) struct Unmarked;

impl Scorer for Unmarked {
    fn earlier(&self, _: Attempt) -> Option<Earlier> {
        None
    }

    fn hinted(&self, _: Attempt) {}

    fn answered(&self, _: Attempt, _: &Answer) -> Html {
        Html::default()
    }

    fn foot(&self, _: Attempt, _: Action) -> Vec<View> {
        Vec::new()
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct State {
    verdict: Option<Verdict>,
    /// What the verdict meant for mastery.
    credit: Html,
    /// Why there was nothing to mark.
    reminder: Option<Html>,
    hints: usize,
    is_showing_example: bool,
    #[serde(skip)]
    earlier: Option<Earlier>,
}

#[derive(Clone, Copy)]
pub struct Attempt {
    pub(super) kinds: &'static [Kind],
    pub(super) kind: &'static Kind,
    scorer: &'static dyn Scorer,
    seed: u32,
    state: Signal<State>,
}

impl Attempt {
    pub fn new(kinds: &'static [Kind], kind: &'static Kind, seed: u32, scorer: &'static dyn Scorer) -> Self {
        Self { kinds, kind, scorer, seed, state: saved(State::default()) }
    }

    /// The seed, for details that do not change the question, such as the faces of the cards.
    pub fn seed(self) -> u32 {
        self.seed
    }

    pub fn kind(self) -> &'static str {
        self.kind.name
    }

    /// For a school question.
    pub fn grade(self) -> Grade {
        Grade::of(self.seed)
    }

    /// What was last given to [`keep_work`](Self::keep_work), on any visit.
    pub fn kept_work(self) -> Option<String> {
        self.scorer.kept_work(self)
    }

    pub fn keep_work(self, work: &str) {
        self.scorer.keep_work(self, work);
    }

    pub fn is_solved(self) -> bool {
        self.state.with_untracked(|state| state.verdict.as_ref().is_some_and(|verdict| verdict.right))
    }

    pub fn has_verdict(self) -> bool {
        self.state.with_untracked(|state| state.verdict.is_some())
    }

    #[cfg(test)]
    pub(super) fn verdict(self) -> Option<Verdict> {
        self.state.get().verdict
    }

    /// `given` is the student's answer in a few plain words or numbers, for a gradebook.
    pub fn answer(self, given: impl Piece, verdict: Verdict) {
        self.mark(html!("{}", given), verdict);
    }

    fn mark(self, given: Html, verdict: Verdict) {
        if self.is_solved() {
            return env().focus(".verdict");
        }
        let slip =
            (!verdict.right).then(|| Slip { id: verdict.headline.id, name: verdict.headline.words.text() });
        let credit = self
            .scorer
            .answered(self, &Answer { kind: self.kind.name, seed: self.seed, given: given.text(), slip });
        env().narrate(words::verdict_narration(
            outcome(verdict.right),
            &verdict.headline,
            &verdict.detail,
            &credit,
        ));
        self.state.update(|state| {
            *state = State { verdict: Some(verdict), credit, hints: state.hints, ..State::default() }
        });
        env().focus(".verdict");
    }

    /// Says what is missing. It costs no attempt.
    pub fn remind(self, reminder: Html) {
        env().narrate(reminder.clone());
        self.state.update(|state| state.reminder = Some(reminder));
    }

    /// The answer is being changed, so the old verdict no longer describes it.
    pub fn reopen(self) {
        self.state.update(|state| {
            *state = State { hints: state.hints, earlier: state.earlier.take(), ..State::default() }
        });
    }

    /// The hints on show were for a stage that is over. The scorer still knows that they were taken.
    pub fn clear_hints(self) {
        self.state.update(|state| state.hints = 0);
    }

    /// Has the question open by saying what was done with it before, unless a reload has kept the board that shows it.
    pub(super) fn recall(self) {
        self.state.update(|state| {
            state.earlier = self.scorer.earlier(self).filter(|_| state.verdict.is_none() && state.hints == 0)
        });
    }

    pub(super) fn figure(self, ask: Arc<Ask>, move_on: Action) -> View {
        ask.watch.iter().for_each(|watch| watch());
        live(move || {
            let state = self.state.get();
            let show_example = move |is_shown: bool| {
                self.state.update(|state| state.is_showing_example = is_shown);
                env().focus(".question h2");
            };
            if state.is_showing_example {
                return example::view(self, move || show_example(false));
            }
            let example = self
                .scorer
                .shows_examples()
                .then(|| button(words::show_one_first(), move || show_example(true)).class("show-example"));
            let head = html!("<p class=\"label\">{}</p><h2>{}</h2><p>{}</p>", ask.role, ask.title, ask.brief);
            let hint =
                |(level, hint): (usize, &Html)| html!("<li><b>{}</b> {}</li>", words::hint_name(level), hint);
            let stage_hints = (ask.stage_hints)();
            let on_offer = stage_hints.as_ref().unwrap_or(&ask.hints);
            let hints: Html = on_offer[..state.hints].iter().enumerate().map(hint).collect();
            let asking = views![markup("ask", head), group("board", views![(ask.board)()]), example];
            let earlier = state.earlier.clone().map(|Earlier { story, is_answered }| {
                let next =
                    is_answered.then(|| Button::new(words::next_question(), move_on.clone()).icon("next"));
                group("notice earlier", views![text("", story), next])
            });
            let helping = views![
                state.verdict.as_ref().map(|verdict| verdict_view(verdict, &state.credit)),
                (state.hints > 0).then(|| markup("hints", html!("<ol>{}</ol>", hints))),
                state.reminder.clone().map(|reminder| text("problem", reminder)),
                self.actions(&ask, on_offer, &state, move_on.clone()),
                group("question-foot", self.scorer.foot(self, move_on.clone())),
            ];
            group("question", views![earlier, group("asking", asking), group("helping", helping)])
        })
    }

    fn actions(self, ask: &Ask, hints: &[Html], state: &State, move_on: Action) -> View {
        let right = state.verdict.as_ref().map(|verdict| verdict.right);
        let given = state.hints;
        let hint = hints.get(given).filter(|_| right != Some(true)).cloned().map(|hint| {
            let give = move || {
                self.scorer.hinted(self);
                env().narrate(hint.clone());
                self.state.update(|state| state.hints = given + 1);
                env().scroll_to(".hints li:last-child");
            };
            button(words::hint_offer(given), give).icon("hint")
        });
        let reset = ask.retry.clone();
        let retry = move || {
            reset.iter().for_each(|reset| reset());
            self.reopen();
            env().focus(".board :is(input, button)");
        };
        let main = match right {
            Some(true) => self.scorer.onward(self, move_on),
            Some(false) => button(words::try_again(), retry).primary().shown(),
            None => ask.check.clone().map(|check| Button::new((ask.check_label)(), check).primary()).shown(),
        };
        group("actions", views![hint, main])
    }
}

pub(super) fn next_question(move_on: Action) -> View {
    Button::new(words::next_question(), move_on).icon("next").primary().shown()
}

fn outcome(right: bool) -> Html {
    if right { words::right() } else { words::not_yet() }
}

fn verdict_view(verdict: &Verdict, credit: &Html) -> View {
    let trial = match verdict.trial.is_empty() {
        true => Html::default(),
        false => html!("<div class=\"trial stage\">{}</div>", verdict.trial),
    };
    let content = html!(
        "<p class=\"label\">{}{}</p><h3>{}</h3><p>{}</p><p class=\"credit\">{}</p>{}",
        icon(if verdict.right { "tick" } else { "cross" }),
        outcome(verdict.right),
        verdict.headline,
        verdict.detail,
        credit,
        trial,
    );
    markup(if verdict.right { "verdict right" } else { "verdict wrong" }, content)
}
