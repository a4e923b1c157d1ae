//! A box in a step's picture for a typed answer, and keys for it that leave the picture in view.

use std::sync::Arc;

use super::{Scene, Task, Turn, words};
use crate::lesson::prelude::*;
use crate::props::paper::rub_out_key;
use crate::ui::runtime::action::{Act, Action};

const LONGEST: usize = 6;
const LARGEST: u32 = 999_999;

/// A step has at most one, which may serve several questions in turn.
#[derive(Clone, Copy)]
pub struct Blank {
    turn: Turn,
    entry: Entry,
    /// What Enter does.
    check: Signal<Option<Action>>,
}

impl Blank {
    pub fn new(turn: Turn) -> Self {
        let entry = Entry::new("step-answer").without_keyboard().on_edit(move || turn.reopen());
        Self { turn, entry, check: Signal::default() }
    }

    pub fn text(self) -> String {
        self.entry.text()
    }

    /// The whole number that it holds; otherwise the student is told why not.
    pub fn read(self) -> Option<u32> {
        let number = self.entry.read(0, LARGEST);
        match self.entry.complaint().filter(|_| number.is_none()) {
            Some(_) if self.text().trim().is_empty() => self.turn.miss(words::fill_the_box()),
            Some(problem) => self.turn.miss(problem),
            None => {}
        }
        number
    }

    /// The wrong answer that is being replied to, for the picture to play out.
    pub fn missed(self) -> Option<u32> {
        let number = self.entry.wide().ok().filter(|_| self.turn.has_missed())?;
        number.try_into().ok().filter(|&number| number <= LARGEST)
    }

    /// Empties it for the next question, which `prompt` asks.
    pub fn ask(self, prompt: Html) {
        self.entry.set(String::new());
        self.turn.go_on(prompt);
        env().focus("#step-answer");
    }

    /// Puts it in the picture. `name` says what belongs in it.
    pub fn draw(self, scene: &mut Scene, centre: (i32, i32), width: i32, name: Html) {
        let submit = move || self.check.get().iter().for_each(|check| check());
        scene.lay(centre, (width, 44), self.entry.number_field(name, submit));
    }

    /// Its keys, for a step that shows them only some of the time.
    pub fn keys(self, letter: Option<&'static str>) -> View {
        let key = |symbol: &'static str| {
            let press = move || {
                // After a wrong answer, a digit begins a new one.
                let is_afresh = self.turn.has_missed() && Some(symbol) != letter;
                let so_far = if is_afresh { String::new() } else { self.text() };
                if so_far.len() < LONGEST {
                    self.turn.reopen();
                    self.entry.set(so_far + symbol);
                }
                env().narrate(html!("{}", self.text()));
            };
            button(html!("{}", symbol), press).repeats().shown()
        };
        let rub_out = move || {
            let mut text = self.text();
            text.pop();
            self.entry.set(text);
        };
        let mut keys: Vec<View> = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"].map(key).into();
        keys.insert(5, rub_out_key(rub_out));
        keys.extend(letter.map(key));
        named_group("keypad", words::keys(), keys)
    }
}

impl Task {
    /// Adds the keys for a blank, with one for a `letter` if there is one. Check and Enter both do `check`.
    pub fn typed_into(self, blank: Blank, letter: Option<&'static str>, check: impl Act + Clone) -> Self {
        blank.check.set(Some(Arc::new(check.clone())));
        self.with_controls(move || blank.keys(letter)).checked_by(check)
    }
}
