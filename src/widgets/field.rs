//! Fields to type in. What cannot be read is kept, with a message that names the cause.

use std::sync::Arc;

use leptos::prelude::*;

use super::button::button;
use super::desk::{desk, kept};
use super::html::{Html, html};
use super::view::{Act, Action, View, group, markup, views};
use super::words;
use crate::engine::typed::{self, Unreadable};

#[derive(Clone, Default)]
struct Typed {
    text: String,
    problem: Html,
}

/// What has been typed into one field.
#[derive(Clone, Copy)]
pub struct Entry {
    id: &'static str,
    /// What to say of a number that is too small or too large, given the limits.
    limits: fn(u32, u32) -> Html,
    typed: RwSignal<Typed>,
}

impl Entry {
    /// `id` must be the only one of its name on the page.
    pub fn new(id: &'static str) -> Self {
        Self { id, limits: words::out_of_range, typed: RwSignal::default() }
    }

    /// The trick's one field whose text outlives the page.
    pub fn kept(id: &'static str) -> Self {
        Self { id, limits: words::out_of_range, typed: kept() }
    }

    pub fn holding(id: &'static str, number: u32) -> Self {
        let entry = Self::new(id);
        entry.set(number.to_string());
        entry
    }

    /// Gives the reason for its limits, in place of merely stating them.
    pub fn explaining(self, limits: fn(u32, u32) -> Html) -> Self {
        Self { limits, ..self }
    }

    fn explain(self, cause: Unreadable, low: u32, high: u32) -> Html {
        if cause == Unreadable::OutOfRange {
            (self.limits)(low, high)
        } else {
            words::unreadable(cause, low, high)
        }
    }

    pub fn text(self) -> String {
        self.typed.get().text
    }

    pub fn set(self, text: String) {
        self.typed.set(Typed { text, problem: Html::default() });
    }

    /// Shows and speaks what is wrong, and leaves the text to be mended.
    pub fn refuse(self, problem: Html) {
        desk().narrate(problem.clone());
        self.typed.update(|typed| typed.problem = problem);
    }

    /// The whole number from `low` to `high` that the field holds; otherwise the student is told why not.
    pub fn read(self, low: u32, high: u32) -> Option<u32> {
        self.parse(low, high).map_err(|cause| self.refuse(self.explain(cause, low, high))).ok()
    }

    /// The same, where the number may be below zero.
    pub fn read_signed(self, low: i32, high: i32) -> Option<i32> {
        let problem = match typed::number(&self.text()).and_then(|number| number.whole()) {
            Ok(value) if (low..=high).contains(&value) => return Some(value),
            Ok(_) => words::out_of_range(low, high),
            Err(cause) => words::unreadable(cause, low.max(0) as u32, high as u32),
        };
        self.refuse(problem);
        None
    }

    /// What the student was last told is wrong.
    pub fn complaint(self) -> Option<Html> {
        Some(self.typed.get().problem).filter(|problem| !problem.is_empty())
    }

    fn parse(self, low: u32, high: u32) -> Result<u32, Unreadable> {
        typed::number(&self.text())?.between(low, high)
    }

    /// A labelled field for a number. Enter submits.
    pub fn number_field(self, label: Html, submit: impl Act) -> View {
        self.labelled(label, self.input("numeric", Arc::new(|| ()), Arc::new(submit)))
    }

    /// A labelled field for words. Enter submits.
    pub fn text_field(self, label: Html, submit: impl Act) -> View {
        self.labelled(label, self.input("text", Arc::new(|| ()), Arc::new(submit)))
    }

    /// A number between a minus and a plus. `changed` hears each readable value at once.
    pub fn stepper(
        self,
        label: Html,
        (low, high): (u32, u32),
        changed: impl Fn(u32) + Send + Sync + 'static,
    ) -> View {
        self.stepper_submitting(
            label,
            (low, high),
            Arc::new(changed),
            Arc::new(move || _ = self.read(low, high)),
        )
    }

    /// A [`stepper`](Self::stepper) in which Enter does more than check the number.
    pub fn stepper_submitting(
        self,
        label: Html,
        (low, high): (u32, u32),
        changed: Arc<dyn Fn(u32) + Send + Sync>,
        submit: Action,
    ) -> View {
        let report: Action = Arc::new(move || match self.parse(low, high) {
            Ok(value) => changed(value),
            Err(Unreadable::Empty) => {}
            // Shown but not spoken: the student may be half-way through a longer number.
            Err(cause) => self.typed.update(|typed| typed.problem = self.explain(cause, low, high)),
        });
        let nudge = |name: Html, icon: &str, by: i32| {
            let report = report.clone();
            let press = move || {
                let value = self.parse(low, high).map_or(Some(low), |now| now.checked_add_signed(by));
                let Some(value) = value.filter(|value| (low..=high).contains(value)) else {
                    return self.refuse((self.limits)(low, high));
                };
                self.set(value.to_string());
                desk().narrate(html!("{}", value));
                report();
            };
            button(name, press).icon_only(icon).repeats()
        };
        let (lower, higher) =
            (nudge(words::lower(&label), "minus", -1), nudge(words::higher(&label), "plus", 1));
        self.labelled(label, group("stepper", views![lower, self.input("numeric", report, submit), higher]))
    }

    fn labelled(self, label: Html, control: View) -> View {
        let label = markup("field-label", html!("<label for=\"{}\">{}</label>", self.id, label));
        let problem = html!("<p id=\"{}-problem\">{}</p>", self.id, self.typed.get().problem);
        group("field", vec![label, control, markup("problem", problem)])
    }

    fn input(self, mode: &'static str, edited: Action, submit: Action) -> View {
        let Typed { text, problem } = self.typed.get();
        view! {
            <input
                type="text"
                id=self.id
                inputmode=mode
                autocomplete="off"
                value=text.clone()
                prop:value=text
                aria-invalid=(!problem.is_empty()).then(|| String::from("true"))
                aria-describedby=format!("{}-problem", self.id)
                on:input=move |event| {
                    self.set(event_target_value(&event));
                    edited();
                }
                on:keydown=move |event| {
                    if event.key() == "Enter" && !event.is_composing() && !event.repeat() {
                        // Or the same key would press whichever button takes the focus next.
                        event.prevent_default();
                        submit();
                    }
                }
            />
        }
        .into_any()
    }
}
