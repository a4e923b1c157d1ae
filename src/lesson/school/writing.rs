//! Answers in letters: the field, its keys, and testing what was written with a number.

use super::{Judged, Problem, words};
use crate::engine::algebra::{self, Expression, MOST_LETTERS, Polynomial, Symbol};
use crate::engine::question::Mark;
use crate::lesson::challenge::{Ask, Attempt, Headline};
use crate::lesson::prelude::*;
use crate::props::algebra::{set_out, substituted};
use crate::props::paper::rub_out_key;
use crate::ui::markup::html::joined;
use crate::ui::runtime::action::Act;

const ID: &str = "algebra";

/// A field for algebra.
#[derive(Clone, Copy)]
pub struct Writing {
    entry: Entry,
    letters: &'static str,
}

impl Writing {
    pub fn new(attempt: Attempt, letters: &'static str) -> Self {
        Self { entry: attempt.field(ID).without_keyboard(), letters }
    }

    pub fn is_begun(self) -> bool {
        !self.entry.text().is_empty()
    }

    pub fn clear(self) {
        self.entry.set(String::new());
        env().focus("#algebra");
    }

    /// What was written, if it is an answer. One that cannot be read, or is `right` but not finished, is not:
    /// the pupil is told why, and it costs nothing.
    pub fn read(self, right: &Polynomial) -> Option<Expression> {
        let problem = match algebra::read(&self.entry.text(), self.letters) {
            Err(cause) => words::not_algebra(cause, self.letters),
            Ok(written) => match written.unfinished().filter(|_| written.value() == right) {
                Some(left_to_do) => words::unfinished(left_to_do),
                None => return Some(written),
            },
        };
        self.entry.refuse(problem);
        None
    }

    /// The field, what it is read as, and its keys. Enter submits.
    pub fn view(self, label: Html, submit: impl Act) -> View {
        let read_as =
            algebra::read(&self.entry.text(), self.letters).ok().filter(|_| !self.entry.is_refused());
        let echo = read_as.map(|written| words::read_as(set_out(written.symbols(), self.letters)));
        let press = move |typed: &str| {
            env().type_into(ID, typed);
            env().narrate(html!("{}", self.entry.text()));
        };
        let key = |symbol: char| {
            let class = if symbol.is_ascii_digit() { "btn digit" } else { "btn" };
            button(html!("{}", String::from(symbol)), move || press(&String::from(symbol)))
                .class(class)
                .repeats()
                .shown()
        };
        let mut keys: Vec<View> =
            "12345+−67890()".chars().chain(self.letters.chars()).chain(['×']).map(key).collect();
        keys.extend(views![
            button(words::squared(), move || press("²")).repeats(),
            rub_out_key(move || press("")),
        ]);
        let field = self.entry.number_field(label, submit);
        group(
            "writing",
            views![
                field,
                text("echo", echo.unwrap_or_default()),
                named_group("symbol-keys", words::keys(), keys)
            ],
        )
    }
}

/// Something to be simplified.
#[derive(Clone)]
pub struct Tested {
    pub letters: &'static str,
    /// As the question writes it.
    pub symbols: Vec<Symbol>,
    pub value: Polynomial,
    /// The numbers to try first.
    pub example: [i128; MOST_LETTERS],
}

impl Tested {
    /// Small, and none of them 0, 1 or 2, which make different things agree.
    pub const EXAMPLE: [i128; MOST_LETTERS] = [3, 5, 7];

    pub fn judged(&self, written: &Expression, mark: Mark<(Headline, Html)>) -> Judged {
        self.beside(words::your_answer(), written.symbols(), written.value(), mark)
    }

    /// Puts the same numbers into the question and into what is called `name`. If the two differ, it finds numbers that show it.
    pub fn beside(
        &self,
        name: Html,
        symbols: &[Symbol],
        value: &Polynomial,
        mark: Mark<(Headline, Html)>,
    ) -> Judged {
        let values = self.value.told_apart_at(value, self.example);
        let row = |name: Html, symbols: &[Symbol], value: &Polynomial| {
            let value = value.at(values).map_or_else(words::too_big_to_show, |value| html!("{}", value));
            html!(
                "<tr><th scope=\"row\">{}</th><td>{}</td><td class=\"serif\">{}</td></tr>",
                name,
                substituted(symbols, values),
                value
            )
        };
        let tried = |(place, value): (usize, i128)| {
            html!("{} = {}", set_out(&[Symbol::Letter(place)], self.letters), value)
        };
        let tried = joined(values.into_iter().take(self.letters.len()).enumerate().map(tried), ", ");
        Judged {
            result: if self.value == *value { words::they_agree(tried) } else { words::they_differ(tried) },
            mark,
            picture: html!(
                "<table class=\"tested\">{}{}</table>",
                row(words::the_question(), &self.symbols, &self.value),
                row(name, symbols, value)
            ),
        }
    }
}

impl Problem {
    /// Marks what is in `writing`, unless it is not yet an answer.
    pub fn check(
        &self,
        writing: Writing,
        tested: &Tested,
        mark: &dyn Fn(Polynomial) -> Mark<(Headline, Html)>,
    ) {
        if let Some(written) = writing.read(&tested.value) {
            let verdict = self.verdict(tested.judged(&written, mark(written.value().clone())));
            self.attempt.answer(set_out(written.symbols(), tested.letters), verdict);
        }
    }

    /// With a field for algebra under `picture`.
    pub fn in_letters(
        self,
        picture: Html,
        tested: Tested,
        mark: impl Fn(Polynomial) -> Mark<(Headline, Html)> + Clone + Send + Sync + 'static,
    ) -> Ask {
        let (problem, writing) = (self.clone(), Writing::new(self.attempt, tested.letters));
        let check = move || problem.check(writing, &tested, &mark);
        let submit = check.clone();
        self.on(move || {
            group(
                "",
                views![
                    markup("picture", picture.clone()),
                    writing.view(words::your_answer(), submit.clone())
                ],
            )
        })
        .checked_by(check)
    }
}
