//! The words and the picture for collecting like terms.

use super::prelude::*;
use super::{Tested, words};
use crate::engine::algebra::{Collect, CollectSlip, Polynomial, Term, written};
use crate::props::algebra::{formula, heaps, set_out};

impl<const LETTERS: usize> Challenge for Collect<LETTERS> {
    fn title() -> Html {
        words::collect()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let letters = ["c", "ab"][LETTERS - 1];
        let (symbols, answer) = (written(&self.0), self.answer());
        let alike = |first: usize| {
            let terms: Vec<Term> = self.0.iter().copied().skip(first).step_by(2).collect();
            let total = Polynomial::of(terms.clone()).unwrap_or_default();
            html!(
                "<span class=\"whole-sum\">{} = {}</span>",
                set_out(&written(&terms), letters),
                formula(&total, letters)
            )
        };
        let problem = Problem {
            attempt,
            title: words::simplify(set_out(&symbols, letters)),
            brief: words::collect_them(),
            hints: [
                html!("{} {}", words::like_terms(), words::sign_goes_with_it()),
                words::begin_with(alike(0)),
                words::collected_in_parts(alike(0), alike(1), formula(&answer, letters)),
            ],
        };
        let heap = |&term: &Term| {
            html!(
                "<li>{}</li>",
                Polynomial::of([term]).and_then(|term| heaps(&term, letters)).unwrap_or_default()
            )
        };
        let picture = html!(
            "<ul class=\"term-heaps\" aria-hidden=\"true\">{}</ul>",
            self.0.iter().map(heap).collect::<Html>()
        );
        let tested = Tested { letters, symbols, value: answer, example: Tested::EXAMPLE };
        problem.in_letters(picture, tested, move |given| {
            self.mark(given).map(|slip| match slip {
                CollectSlip::Joined => (words::joined_unlike_terms(), words::only_like_terms()),
                CollectSlip::SignIgnored => (words::lost_a_minus(), words::sign_goes_with_it()),
                CollectSlip::LoneLetterMissed => (words::missed_a_lone_letter(), words::lone_letter_is_one()),
                CollectSlip::Squared => (words::squared_by_adding(), words::adding_counts_letters()),
            })
        })
    }
}
