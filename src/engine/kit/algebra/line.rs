//! One line of working, and the ways in which pupils get it wrong.

use super::{Polynomial, Symbol, Term};
use crate::engine::question::Mark;

/// The four operations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Sign {
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// Something done to the line before.
///
/// ```
/// use sleightless::engine::algebra::{Line, LineSlip, Polynomial, Sign};
/// let line = Line { before: Polynomial::linear(5, 50), sign: Sign::Multiply, by: Polynomial::linear(0, 20) };
/// assert_eq!(line.answer(), Some(Polynomial::linear(100, 1000)));
/// assert_eq!(line.slipped(LineSlip::OnlyFirst), Some(Polynomial::linear(100, 50)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Line {
    pub before: Polynomial,
    pub sign: Sign,
    pub by: Polynomial,
}

/// A mistaken way to do a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineSlip {
    /// 3(n + 4) becomes 3n + 4. Likewise in a division.
    OnlyFirst,
    /// 3(n + 4) becomes n + 12. Likewise in a division.
    OnlyLast,
    /// 3(2n + 4) becomes 5n + 7.
    Added,
    /// −3(n − 4) becomes −3n − 12.
    WrongSign,
    /// n(n + 4) becomes n + 4n.
    NotSquared,
    /// 5n − (n + 4) becomes 5n − n + 4.
    SignKept,
    /// 3n − n becomes 3.
    LetterDropped,
    /// 3n + 4 becomes 7n.
    Joined,
}

impl LineSlip {
    /// All of them.
    pub const ALL: [Self; 8] = [
        Self::OnlyFirst,
        Self::OnlyLast,
        Self::Added,
        Self::WrongSign,
        Self::NotSquared,
        Self::SignKept,
        Self::LetterDropped,
        Self::Joined,
    ];
}

impl Sign {
    fn apply(self, before: &Polynomial, by: &Polynomial) -> Option<Polynomial> {
        match self {
            Self::Add => before.combined(by, i128::checked_add),
            Self::Subtract => before.combined(by, i128::checked_sub),
            Self::Multiply => before.times(by),
            Self::Divide => before.over(by.as_constant()?),
        }
    }
}

impl Line {
    /// `None` if a division is not exact.
    pub fn answer(&self) -> Option<Polynomial> {
        self.sign.apply(&self.before, &self.by)
    }

    /// The line as it is written before it is worked out, such as `20(5s + 50)`.
    pub fn symbols(&self) -> Vec<Symbol> {
        let bracketed = |part: &Polynomial, needs_one: bool| {
            let symbols = part.symbols();
            if needs_one { [&[Symbol::Open], &symbols[..], &[Symbol::Close]].concat() } else { symbols }
        };
        let is_a_sum = |part: &Polynomial| part.terms().len() > 1;
        let by = bracketed(&self.by, is_a_sum(&self.by) || self.by.symbols()[0] == Symbol::Minus);
        let (first, sign, second) = match self.sign {
            Sign::Add => (self.before.symbols(), Some(Symbol::Plus), by),
            Sign::Subtract => (
                bracketed(&self.before, is_a_sum(&self.before) && is_a_sum(&self.by)),
                Some(Symbol::Minus),
                by,
            ),
            Sign::Multiply if is_a_sum(&self.before) => {
                (bracketed(&self.by, is_a_sum(&self.by)), None, bracketed(&self.before, true))
            }
            Sign::Multiply => (self.before.symbols(), Some(Symbol::Times), by),
            Sign::Divide => (bracketed(&self.before, is_a_sum(&self.before)), Some(Symbol::Divide), by),
        };
        first.into_iter().chain(sign).chain(second).collect()
    }

    /// Each term of the line before, and what the multiplication or division makes of it.
    pub fn term_by_term(&self) -> Option<Vec<(Polynomial, Polynomial)>> {
        let both = |term: Term| {
            let term = Polynomial::of([term])?;
            Some((term.clone(), self.sign.apply(&term, &self.by)?))
        };
        self.before.in_writing_order().into_iter().map(both).collect()
    }

    /// What a slip gives, if it can be made here. Questions are drawn by this, so it must never change.
    /// It leaves out a joining that comes to 0, which only [`mark`](Self::mark) names.
    pub fn slipped(&self, slip: LineSlip) -> Option<Polynomial> {
        let (before, by, answer) =
            (self.before.in_writing_order(), self.by.in_writing_order(), self.answer()?);
        let is_shared_out = matches!(self.sign, Sign::Multiply | Sign::Divide) && before.len() > 1;
        let is_negative = |term: &Term| term.coefficient < 0;
        let each =
            |terms: &[Term], change: &dyn Fn(Term) -> Term| Polynomial::of(terms.iter().copied().map(change));
        let plus = |one: Polynomial, other: &[Term]| Polynomial::of(one.terms().iter().chain(other).copied());
        let done_to = |terms: &[Term]| self.sign.apply(&Polynomial::of(terms.iter().copied())?, &self.by);
        match (slip, self.sign) {
            (LineSlip::OnlyFirst, _) if is_shared_out => plus(done_to(&before[..1])?, &before[1..]),
            // With a letter outside, that looks the same as not squaring it.
            (LineSlip::OnlyLast, _) if is_shared_out && self.by.as_constant().is_some() => {
                plus(done_to(&before[1..])?, &before[..1])
            }
            (LineSlip::Added, Sign::Multiply) if !before.iter().chain(&by).any(is_negative) => {
                let more = self.by.as_constant()?;
                each(&before, &|term| Term { coefficient: term.coefficient.saturating_add(more), ..term })
            }
            (LineSlip::WrongSign, _) if is_shared_out && before.iter().chain(&by).any(is_negative) => {
                done_to(&before[..1])?.combined(&done_to(&before[1..])?, i128::checked_sub)
            }
            (LineSlip::NotSquared, Sign::Multiply)
                if answer.highest_power() > self.before.highest_power().max(1) =>
            {
                each(answer.terms(), &|term| Term { powers: term.powers.map(|power| power.min(1)), ..term })
            }
            (LineSlip::SignKept, Sign::Subtract) if by.len() > 1 => {
                plus(self.sign.apply(&self.before, &Polynomial::of([by[0]])?)?, &by[1..])
            }
            (LineSlip::LetterDropped, Sign::Subtract)
                if let [taken @ Term { coefficient: 1, .. }] = by[..] =>
            {
                let is_hit =
                    |term: &Term| term.powers == taken.powers && term.degree() == 1 && term.coefficient > 1;
                before.iter().find(|term| is_hit(term))?;
                each(&before, &|term| {
                    if is_hit(&term) { Term { powers: Default::default(), ..term } } else { term }
                })
            }
            (LineSlip::Joined, _) => joined(&answer).filter(|joined| !joined.terms().is_empty()),
            _ => None,
        }
    }

    /// Marks a line's value. Its form is another matter.
    pub fn mark(&self, value: &Polynomial) -> Mark<LineSlip> {
        let run = |slip| match slip {
            LineSlip::Joined => joined(&self.answer()?),
            _ => self.slipped(slip),
        };
        Mark::of(Some(value.clone()), self.answer(), &LineSlip::ALL, |slip| run(slip).map(Some))
    }
}

/// Two unlike terms, added as if both were like the first.
fn joined(answer: &Polynomial) -> Option<Polynomial> {
    let [first, second] = *answer.terms() else { return None };
    Polynomial::of([first, Term { powers: first.powers, ..second }])
}
