//! School questions on the tests for 3 and 9.

use crate::engine::digits::Digits;
use crate::engine::exercise::{Exercise, Grade, chosen, within};
use crate::engine::question::Mark;
use crate::engine::rng::Rng;

/// A number's digits, added once.
pub fn digit_sum(number: u32) -> u32 {
    super::digit_sum(Digits::decimal(number, 1).digits())
}

/// What a number must be a multiple of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Test {
    Three,
    Nine,
    ThreeButNotNine,
}

impl Test {
    /// Whether a digit sum passes it.
    pub fn passes(self, sum: u32) -> bool {
        match self {
            Self::Three => sum.is_multiple_of(3),
            Self::Nine => sum.is_multiple_of(9),
            Self::ThreeButNotNine => Self::Three.passes(sum) && !Self::Nine.passes(sum),
        }
    }
}

/// Which of these pass the test? An answer has a bit for each.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Divides {
    pub test: Test,
    pub candidates: [u32; 6],
}

/// A mistaken test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestSlip {
    /// Only the last digit is looked at, as for 2 and 5.
    LastDigit,
    /// The test for 3 is used alone, where 9 matters.
    OnlyThree,
    /// The digits are thought to have to add to the number itself.
    SumExactly,
}

impl Exercise for Divides {
    const NAME: &'static str = "divides";
    type Answer = u32;
    type Slip = TestSlip;
    const SLIPS: &'static [TestSlip] = &[TestSlip::LastDigit, TestSlip::OnlyThree, TestSlip::SumExactly];

    fn draw(grade: Grade, rng: &mut Rng) -> Option<Self> {
        let (test, sizes) = grade.pick([
            (Test::Three, (41, 400)),
            (Test::Nine, (1000, 9990)),
            (Test::ThreeButNotNine, (10_000, 99_990)),
        ]);
        let mut candidates = [1, 1, 1, 3, 3, 9].map(|step| within(rng, sizes).next_multiple_of(step));
        rng.shuffle(&mut candidates);
        let question = Self { test, candidates };
        let all_differ = (1..candidates.len()).all(|index| !candidates[..index].contains(&candidates[index]));
        let tempts = question.slipped(TestSlip::LastDigit).is_some();
        (all_differ && tempts && (2..=4).contains(&question.answer().count_ones())).then_some(question)
    }

    fn numbers(&self) -> Vec<u32> {
        self.candidates.into()
    }

    fn answer(&self) -> u32 {
        chosen(&self.candidates, |&number| self.test.passes(digit_sum(number)))
    }

    fn slipped(&self, slip: TestSlip) -> Option<u32> {
        let passes = |&number: &u32| match (slip, self.test) {
            (TestSlip::LastDigit, test) => number % 10 > 0 && test.passes(number % 10),
            (TestSlip::OnlyThree, Test::Nine | Test::ThreeButNotNine) => {
                Test::Three.passes(digit_sum(number))
            }
            (TestSlip::SumExactly, Test::Three) => digit_sum(number) == 3,
            (TestSlip::SumExactly, Test::Nine) => digit_sum(number) == 9,
            _ => false,
        };
        Some(chosen(&self.candidates, passes)).filter(|&chosen| chosen > 0)
    }
}

/// Find the largest digit that makes a number a multiple of `divisor`. For 9, only one digit does.
#[derive(Clone, Debug)]
pub struct MakeItDivide {
    /// The digits that can be seen.
    pub known: Vec<u8>,
    /// How many of them come before the gap. It is never 0.
    pub gap: usize,
    /// 3 or 9.
    pub divisor: u32,
}

/// A mistaken way to fill the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GapSlip {
    /// It gets what is left over, and not what is still needed.
    LeftOver,
    /// The digits are made up to a multiple of 10.
    ToTen,
    /// It makes a multiple of 3, where 9 was wanted.
    OnlyThree,
    /// It makes a multiple, but a larger digit does too.
    NotLargest,
}

impl MakeItDivide {
    /// The known digits, added.
    pub fn sum(&self) -> u32 {
        super::digit_sum(&self.known)
    }

    /// The number, with a digit in its gap.
    pub fn with(&self, digit: u32) -> u32 {
        Digits::written(10, &[&self.known[..self.gap], &[digit as u8], &self.known[self.gap..]].concat())
            .value()
    }

    /// Every digit that makes a multiple of `divisor`, smallest first.
    pub fn fitting(&self, divisor: u32) -> impl Iterator<Item = u32> {
        (0..10).filter(move |digit| (self.sum() + digit).is_multiple_of(divisor))
    }
}

impl Exercise for MakeItDivide {
    const NAME: &'static str = "make-it-divide";
    type Answer = u32;
    type Slip = GapSlip;
    const SLIPS: &'static [GapSlip] =
        &[GapSlip::LeftOver, GapSlip::ToTen, GapSlip::OnlyThree, GapSlip::NotLargest];

    fn draw(grade: Grade, rng: &mut Rng) -> Option<Self> {
        let (sizes, divisor) = grade.pick([((11, 99), 9), ((1000, 9999), 9), ((10_000, 99_999), 3)]);
        let known = Digits::decimal(within(rng, sizes), 1).digits().to_vec();
        let question = Self { gap: 1 + rng.index(known.len()), known, divisor };
        (!question.sum().is_multiple_of(9)).then_some(question)
    }

    fn numbers(&self) -> Vec<u32> {
        self.known.iter().map(|&digit| digit.into()).collect()
    }

    fn answer(&self) -> u32 {
        self.fitting(self.divisor).last().unwrap_or_default()
    }

    fn slipped(&self, slip: GapSlip) -> Option<u32> {
        let misses_three = |digit: &u32| *digit == self.answer() || !(self.sum() + digit).is_multiple_of(3);
        match slip {
            GapSlip::LeftOver => Some(self.sum() % self.divisor).filter(misses_three),
            GapSlip::ToTen => self.fitting(10).next().filter(misses_three),
            GapSlip::OnlyThree | GapSlip::NotLargest => {
                let can_be_made = (slip == GapSlip::NotLargest) == (self.divisor == 3);
                self.fitting(3).find(|&digit| can_be_made && digit != self.answer())
            }
        }
    }

    /// Several digits may make a multiple of 3, and each is the same slip.
    fn mark(&self, digit: u32) -> Mark<GapSlip> {
        match Mark::of(digit, self.answer(), Self::SLIPS, |slip| self.slipped(slip)) {
            Mark::Wrong if self.fitting(3).any(|fits| fits == digit) => {
                Mark::Slip(if self.divisor == 3 { GapSlip::NotLargest } else { GapSlip::OnlyThree })
            }
            mark => mark,
        }
    }
}
