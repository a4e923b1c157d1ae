//! Fields to type in. What cannot be read is kept, with a message that names the cause.

use std::sync::Arc;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::button::button;
use super::words;
use crate::engine::typed::{self, Unreadable};
use crate::ui::markup::html::{Html, html, signed};
use crate::ui::runtime::action::{Act, Action};
use crate::ui::runtime::env::env;
use crate::ui::runtime::saved::saved;
use crate::ui::runtime::signal::Signal;
use crate::ui::runtime::state::named_state;
use crate::ui::runtime::view::{View, group, markup, styled_group, views};

#[derive(Clone, Default, Serialize, Deserialize)]
struct Typed {
    text: String,
    problem: Html,
    /// Whether the problem lies in the text, and not in a step past its limits.
    is_refused: bool,
    #[serde(skip)]
    on_edit: Option<Action>,
}

/// What has been typed into one field.
#[derive(Clone, Copy)]
pub struct Entry {
    id: &'static str,
    /// What to say of a number that is too small or too large, given the limits.
    limits: fn(u32, u32) -> Html,
    /// Which keys a phone offers for a number.
    keys: &'static str,
    typed: Signal<Typed>,
}

impl Entry {
    /// `id` must be the only one of its name on the page.
    pub fn new(id: &'static str) -> Self {
        Self::holding(id, "")
    }

    /// A field that begins with some text.
    pub fn holding(id: &'static str, text: &str) -> Self {
        let typed = saved(Typed { text: text.to_owned(), ..Typed::default() });
        Self { id, limits: words::out_of_range, keys: "numeric", typed }
    }

    /// A field whose text outlives the page.
    pub fn lasting(id: &'static str) -> Self {
        Self { id, limits: words::out_of_range, keys: "numeric", typed: named_state(id) }
    }

    /// Gives the reason for its limits, in place of merely stating them.
    pub fn explaining(self, limits: fn(u32, u32) -> Html) -> Self {
        Self { limits, ..self }
    }

    /// For a number that may be below zero. A phone's number pads have no minus key.
    pub fn signed(self) -> Self {
        Self { keys: "text", ..self }
    }

    /// For a field with keys of its own beside it, which a phone's would cover.
    pub fn without_keyboard(self) -> Self {
        Self { keys: "none", ..self }
    }

    /// For a number that may end in a half.
    pub fn with_point(self) -> Self {
        Self { keys: "decimal", ..self }
    }

    /// `withdraw` takes back whatever was worked out from the text, each time that the text changes.
    pub fn on_edit(self, withdraw: impl Act) -> Self {
        self.on_edit_erased(Arc::new(withdraw))
    }

    fn on_edit_erased(self, withdraw: Action) -> Self {
        self.typed.update_untracked(|typed| typed.on_edit = Some(withdraw));
        self
    }

    fn explain(self, cause: Unreadable, low: i32, high: i32) -> Html {
        match cause {
            Unreadable::Empty if low < 0 => words::type_any_number(),
            Unreadable::OutOfRange if low < 0 => words::out_of_range(signed(low), signed(high)),
            Unreadable::OutOfRange => (self.limits)(low as u32, high as u32),
            _ => words::unreadable(cause, low as u32, high as u32),
        }
    }

    pub fn text(self) -> String {
        self.typed.get().text
    }

    pub fn set(self, text: String) {
        let Some(old) = self.typed.try_with(Clone::clone) else { return };
        old.on_edit.iter().filter(|_| old.text != text).for_each(|withdraw| withdraw());
        self.typed.set(Typed { text, on_edit: old.on_edit, ..Typed::default() });
    }

    /// Shows and speaks what is wrong, and leaves the text to be mended.
    pub fn refuse(self, problem: Html) {
        env().narrate(problem.clone());
        self.complain(problem);
    }

    /// Shows what is wrong without speaking it, since the student may be half-way through typing.
    pub fn complain(self, problem: Html) {
        self.typed.update(|typed| (typed.problem, typed.is_refused) = (problem, true));
    }

    /// Whether the student has been told that the text will not do.
    pub fn is_refused(self) -> bool {
        self.typed.get().is_refused
    }

    /// The whole number from `low` to `high` that the field holds; otherwise the student is told why not.
    pub fn read(self, low: u32, high: u32) -> Option<u32> {
        self.read_signed(low as i32, high.min(i32::MAX as u32) as i32).map(|value| value as u32)
    }

    /// The same, where the number may be below zero.
    pub fn read_signed(self, low: i32, high: i32) -> Option<i32> {
        self.parse(low, high).map_err(|cause| self.refuse(self.explain(cause, low, high))).ok()
    }

    /// The whole number that the field holds, of any size and either sign.
    pub fn wide(self) -> Result<i128, Html> {
        typed::number(&self.text()).and_then(|number| number.wide()).map_err(|cause| match cause {
            Unreadable::Empty => words::type_any_number(),
            Unreadable::OutOfRange => words::far_too_big(),
            cause => words::unreadable(cause, 0, 0),
        })
    }

    /// The same; otherwise the student is told why not.
    pub fn read_wide(self) -> Option<i128> {
        self.wide().map_err(|problem| self.refuse(problem)).ok()
    }

    /// What is wrong, if it holds more than `limit` characters.
    pub fn too_long(self, limit: usize) -> Option<Html> {
        let length = self.text().chars().count();
        (length > limit).then(|| words::too_many_characters(length, limit))
    }

    /// Whether its page has been left.
    pub fn is_gone(self) -> bool {
        self.typed.is_disposed()
    }

    /// What the student was last told is wrong.
    pub fn complaint(self) -> Option<Html> {
        Some(self.typed.get().problem).filter(|problem| !problem.is_empty())
    }

    fn parse(self, low: i32, high: i32) -> Result<i32, Unreadable> {
        typed::number(&self.text())?.between(low, high)
    }

    /// A labelled field for a number. Enter submits.
    pub fn number_field(self, label: Html, submit: impl Act) -> View {
        self.labelled(label, self.input(Some(self.keys), Arc::new(|| ()), Arc::new(submit)))
    }

    /// A labelled field for words. Enter submits.
    pub fn text_field(self, label: Html, submit: impl Act) -> View {
        self.labelled(label, self.input(None, Arc::new(|| ()), Arc::new(submit)))
    }

    /// A labelled field for words that are used as they are typed.
    pub fn edited_text_field(self, label: Html, edited: impl Act) -> View {
        self.labelled(label, self.input(None, Arc::new(edited), Arc::new(|| ())))
    }

    /// A labelled box for several lines.
    pub fn lines_field(self, label: Html) -> View {
        let Typed { text, is_refused, .. } = self.typed.get();
        let lines = view! {
            <textarea
                id=self.id
                rows="6"
                spellcheck="false"
                prop:value=text
                aria-invalid=is_refused.then(|| String::from("true"))
                aria-describedby=format!("{}-problem", self.id)
                on:input=move |event| self.set(event_target_value(&event))
            ></textarea>
        };
        self.labelled(label, lines.into_any())
    }

    /// A [`stepper`](Self::stepper) for any whole number. `changed` may answer with what is wrong with it.
    pub fn wide_stepper(
        self,
        label: Html,
        changed: impl Fn(i128) -> Option<Html> + Send + Sync + 'static,
    ) -> View {
        self.signed().wide_stepper_erased(label, Arc::new(changed))
    }

    fn wide_stepper_erased(
        self,
        label: Html,
        changed: Arc<dyn Fn(i128) -> Option<Html> + Send + Sync>,
    ) -> View {
        let report: Action = Arc::new(move || {
            let problem = self.wide().map_or_else(Some, |value| changed(value));
            problem.into_iter().for_each(|problem| self.complain(problem));
        });
        let nudge = move |by: i32| {
            self.set(self.wide().unwrap_or(0).saturating_add(by.into()).to_string());
            true
        };
        self.nudged(
            label,
            5,
            Arc::new(nudge),
            report,
            Arc::new(move || self.complaint().into_iter().for_each(|problem| self.refuse(problem))),
        )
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
        let (low, high) = (low as i32, high as i32);
        let report: Action = Arc::new(move || match self.parse(low, high) {
            Ok(value) => changed(value as u32),
            Err(Unreadable::Empty) => {}
            Err(cause) => self.complain(self.explain(cause, low, high)),
        });
        let nudge = move |by: i32| {
            let value = self.parse(low, high).map_or(Some(low), |now| now.checked_add(by));
            let value = value.filter(|value| (low..=high).contains(value));
            match value {
                Some(value) => self.set(value.to_string()),
                None => {
                    self.refuse(self.explain(Unreadable::OutOfRange, low, high));
                    self.typed.update(|typed| typed.is_refused = false);
                }
            }
            value.is_some()
        };
        self.nudged(label, high.max(10).ilog10() + 1, Arc::new(nudge), report, submit)
    }

    /// `nudge` changes the text by one, and says whether it could.
    fn nudged(
        self,
        label: Html,
        digits: u32,
        nudge: Arc<dyn Fn(i32) -> bool + Send + Sync>,
        report: Action,
        submit: Action,
    ) -> View {
        let key = |name: Html, icon: &str, by: i32| {
            let (nudge, report) = (nudge.clone(), report.clone());
            let press = move || {
                if nudge(by) {
                    env().narrate(html!("{}", self.text()));
                    report();
                }
            };
            button(name, press).icon_only(icon).repeats()
        };
        let (lower, higher) = (key(words::lower(&label), "minus", -1), key(words::higher(&label), "plus", 1));
        let controls = views![lower, self.input(Some(self.keys), report, submit), higher];
        self.labelled(label, styled_group("stepper", html!("--digits:{}", digits), controls))
    }

    fn labelled(self, label: Html, control: View) -> View {
        let label = markup("field-label", html!("<label for=\"{}\">{}</label>", self.id, label));
        let problem = html!("<p id=\"{}-problem\">{}</p>", self.id, self.typed.get().problem);
        group("field", vec![label, control, markup("problem", problem)])
    }

    /// A field for words has no `keys` of its own.
    fn input(self, keys: Option<&str>, edited: Action, submit: Action) -> View {
        let Typed { text, is_refused, .. } = self.typed.get();
        let write = move |text| {
            self.set(text);
            edited();
        };
        #[cfg(test)]
        crate::ui::runtime::offered::OFFERED
            .with_borrow_mut(|offered| offered.fields.push(std::rc::Rc::new(write.clone())));
        // Until then, its caret is where the browser left it. See `page::type_into`.
        let note_touch = |event: leptos::ev::FocusEvent| {
            _ = event_target::<web_sys::Element>(&event).set_attribute("data-touched", "")
        };
        view! {
            <input
                type="text"
                id=self.id
                inputmode=keys.map(String::from)
                autocomplete="off"
                value=text.clone()
                prop:value=text
                aria-invalid=is_refused.then(|| String::from("true"))
                aria-describedby=format!("{}-problem", self.id)
                on:input=move |event| write(event_target_value(&event))
                on:focus=note_touch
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_field_asks_for_no_narrower_range_than_it_takes() {
        let asked =
            |low| Owner::new().with(|| Entry::new("").explain(Unreadable::Empty, low, 9).into_string());
        assert_eq!([1, -9].map(asked), ["Type a whole number from 1 to 9.", "Type a whole number."]);
    }
}
