//! The words and the picture for one line of algebra.

use super::{Tested, words};
use crate::engine::algebra::{Line, LineSlip, Polynomial, Sign, Symbol, Term, written};
use crate::lesson::challenge::Headline;
use crate::lesson::prelude::*;
use crate::props::algebra::{formula, set_out};
use crate::ui::markup::html::joined;

pub fn tested(line: &Line, letters: &'static str) -> Tested {
    Tested {
        letters,
        symbols: line.symbols(),
        value: line.answer().unwrap_or_default(),
        example: Tested::EXAMPLE,
    }
}

pub fn slip(slip: LineSlip, line: &Line, letters: &str) -> (Headline, Html) {
    let by = formula(&line.by, letters);
    let has_a_plain_number =
        || line.answer().unwrap_or_default().terms().iter().any(|term| term.degree() == 0);
    match (slip, line.sign) {
        (LineSlip::OnlyFirst | LineSlip::OnlyLast, Sign::Divide) => {
            (words::divided_one_term(), words::divide_every_term(by))
        }
        (LineSlip::OnlyFirst | LineSlip::OnlyLast, _) => {
            (words::multiplied_one_term(), words::multiply_every_term(by))
        }
        (LineSlip::Added, _) => (words::added_the_multiplier(), words::multiply_every_term(by)),
        (LineSlip::WrongSign, _) => (words::wrong_sign(), words::sign_rules()),
        (LineSlip::NotSquared, _) => (words::lost_the_square(), words::letter_times_itself()),
        (LineSlip::SignKept, _) => (words::took_one_term(), words::take_every_term()),
        (LineSlip::LetterDropped, _) => (words::dropped_the_letter(), words::one_fewer(by)),
        (LineSlip::Joined, _) if has_a_plain_number() => {
            (words::joined_unlike_terms(), words::unlike_terms())
        }
        (LineSlip::Joined, _) => (words::joined_unlike_terms(), words::only_like_terms()),
    }
}

/// A nudge, the method, and the worked solution.
pub fn hints(line: &Line, letters: &str) -> [Html; 3] {
    let (sum, answer) =
        (set_out(&line.symbols(), letters), formula(&line.answer().unwrap_or_default(), letters));
    let by = formula(&line.by, letters);
    match (line.sign, line.term_by_term().filter(|terms| terms.len() > 1)) {
        (Sign::Multiply | Sign::Divide, Some(terms)) => {
            let part = |(term, result): (Polynomial, Polynomial)| {
                let sum = Line { before: term, ..line.clone() };
                html!(
                    "<span class=\"whole-sum\">{} = {}</span>",
                    set_out(&sum.symbols(), letters),
                    formula(&result, letters)
                )
            };
            let parts: Vec<Html> = terms.into_iter().map(part).collect();
            let nudge = if line.sign == Sign::Divide {
                words::divide_every_term(by)
            } else {
                words::multiply_every_term(by)
            };
            [
                nudge,
                words::begin_with(&parts[0]),
                words::worked_in_parts(joined(&parts, ", and "), sum, answer),
            ]
        }
        (Sign::Multiply | Sign::Divide, None) => {
            [words::number_in_front(), words::letter_stays(), words::worked(sum, answer)]
        }
        (Sign::Subtract, _) if line.by.terms().len() > 1 => {
            taking_a_bracket(&line.before.in_writing_order(), &line.by.in_writing_order(), letters)
        }
        _ => [words::like_terms(), words::unlike_terms(), words::worked(sum, answer)],
    }
}

/// The hints for one bracket minus another.
pub fn taking_a_bracket(first: &[Term], second: &[Term], letters: &str) -> [Html; 3] {
    let taken = second.iter().map(|&term| Term { coefficient: -term.coefficient, ..term });
    let opened: Vec<Term> = first.iter().copied().chain(taken).collect();
    let (answer, opened) =
        (Polynomial::of(opened.clone()).unwrap_or_default(), set_out(&written(&opened), letters));
    [
        words::take_every_term(),
        words::without_brackets(&opened),
        words::collected(opened, formula(&answer, letters)),
    ]
}

/// `(first) − (second)`, with each one's terms in the order given.
pub fn one_minus_another(first: &[Term], second: &[Term]) -> Vec<Symbol> {
    use Symbol::{Close, Minus, Open};
    [&[Open], &written(first)[..], &[Close, Minus, Open], &written(second), &[Close]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joined_terms_are_called_a_letter_and_a_number_only_if_they_are() {
        let reply = |by| {
            let line = Line { before: Polynomial::linear(2, 4), sign: Sign::Multiply, by };
            slip(LineSlip::Joined, &line, "s").1
        };
        assert_eq!(reply(Polynomial::linear(0, 3)), words::unlike_terms());
        assert_eq!(reply(Polynomial::linear(3, 0)), words::only_like_terms());
    }
}
