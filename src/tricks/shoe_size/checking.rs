//! After "That's not it": asks for the secrets, then for each line, until one does not fit.

use super::show::{Show, Step, at_the_end};
use super::{pictures, words};
use crate::engine::digits::Digits;
use crate::engine::shoe_size::magician::LARGEST_SIZE;
use crate::engine::shoe_size::mistakes::{Cause, causes};
use crate::engine::shoe_size::{LINES, Person, Script, Size};
use crate::engine::typed::{self, Part};
use crate::lesson::prelude::*;
use crate::lesson::show::Moment;
use crate::lesson::words as common;
use crate::props::paper::{Emphasis, column_sum, props_on_desk};

/// The greatest age that is believed.
pub const OLDEST: i32 = 125;

/// What the student has owned up to. It is held only in memory.
#[derive(Clone, Serialize, Deserialize)]
pub struct Confession {
    /// Their lines from the size on, in halves.
    lines: Vec<i32>,
    total: i32,
    born: Option<i32>,
    had_birthday: Option<bool>,
}

impl Confession {
    pub fn new(pad: &[u32], total: i32) -> Self {
        Self { lines: pictures::in_halves(pad), total, born: None, had_birthday: None }
    }

    /// The total stands for the last line, once the others are known.
    fn written(&self) -> Vec<i32> {
        self.lines.iter().copied().chain((self.lines.len() == LINES - 1).then_some(2 * self.total)).collect()
    }
}

impl Show {
    pub fn checking(self, known: Confession) -> Moment {
        let script = pictures::todays_script();
        let asking = |patter: Html| at_the_end(patter).showing(markup("", pictures::secrets()));
        let (size, born, had_birthday) = match (known.lines.first(), known.born, known.had_birthday) {
            (None, ..) => {
                return asking(words::which_size()).typing(
                    self.entry.with_point(),
                    words::your_size(),
                    common::next(),
                    move || self.read_line(&known, LARGEST_SIZE.into()),
                );
            }
            (_, None, _) => {
                let read = move || {
                    if let Some(born) = self.entry.read_signed(script.year - OLDEST, script.year) {
                        self.steps.ask(Step::Checking(Confession { born: Some(born), ..known.clone() }));
                    }
                };
                return asking(words::which_year()).noting(words::not_kept()).typing(
                    self.entry,
                    words::born_in(),
                    common::next(),
                    read,
                );
            }
            (_, _, None) => {
                let answer = |label: Html, had: bool| {
                    let known = Confession { had_birthday: Some(had), ..known.clone() };
                    button(label, move || self.steps.ask(Step::Checking(known.clone()))).main()
                };
                return asking(words::had_birthday()).closing(group(
                    "actions options",
                    views![answer(words::yes(), true), answer(words::not_yet(), false)],
                ));
            }
            (Some(&size), Some(born), Some(had_birthday)) => (size, born, had_birthday),
        };
        // Someone born this year has had their birthday.
        let person = |size: Size| Person { size, born, had_birthday: had_birthday || born == script.year };
        let (down, up) = (Size::whole((size / 2) as u8), Size::whole(((size + 1) / 2) as u8));
        let given = if down == up { down } else { Size::and_a_half((size / 2) as u8) };
        let fits = |size: Size| script.total(person(size)) == known.total;
        if given.has_half() && [given, down, up].into_iter().any(fits) {
            let (patter, detail) = match fits(given) {
                true => (words::it_is_the_half(), words::cause(Cause::HalfSize)),
                false => (words::you_rounded(), words::you_rounded_detail()),
            };
            return at_the_end(patter)
                .showing(markup("", pictures::reading(known.total)))
                .noting(detail)
                .closing(self.steps.try_again());
        }
        // Their second line shows whether they rounded a half size.
        let shows = |&size: &Size| known.lines.get(1) == Some(&script.halves(person(size))[1]);
        let person = person([down, up].into_iter().find(shows).unwrap_or(given));
        let mut known = known;
        known.lines[0] = person.size.halves();
        let on_desk = |lines: &[i32], picked, emphasis| {
            props_on_desk(column_sum(&pictures::rows(lines, picked, emphasis)), Vec::new())
        };
        match finding(script, &known, person) {
            Some((patter, detail, misfit)) => {
                // The ring goes round what they wrote.
                let scene = match misfit {
                    Some(line) => on_desk(&known.written()[..=line], line, Emphasis::Faulty),
                    None => on_desk(&script.halves(person), LINES, Emphasis::None),
                };
                at_the_end(patter).showing(scene).noting(detail).closing(self.steps.try_again())
            }
            None => {
                let line = known.lines.len();
                at_the_end(html!("{}", words::WHAT_DID_YOU_GET[line]))
                    .showing(on_desk(&known.lines, line, Emphasis::Secret))
                    .typing(self.entry.with_point(), words::you_got(), common::check_this_line(), move || {
                        self.read_line(&known, 999_999)
                    })
            }
        }
    }

    /// Takes their next line, which may end in a half.
    fn read_line(self, known: &Confession, high: u32) {
        let halves = match typed::number(&self.entry.text()) {
            Ok(number) if number.part() == Part::Other => return self.entry.refuse(words::only_halves()),
            Ok(number) if number.part() == Part::Half => {
                let whole = Digits::written(10, number.digits()).value();
                if number.is_negative() || whole >= high {
                    return self.entry.refuse(common::out_of_range(0, high));
                }
                Some(2 * whole + 1)
            }
            _ => self.entry.read(0, high).map(|whole| 2 * whole),
        };
        if let Some(halves) = halves {
            let lines = [&known.lines[..], &[halves as i32]].concat();
            self.steps.ask(Step::Checking(Confession { lines, ..known.clone() }));
        }
    }
}

/// The patter, the detail and any line to blame, once enough is known.
fn finding(script: Script, known: &Confession, person: Person) -> Option<(Html, Html, Option<usize>)> {
    if known.total == script.total(person) {
        return Some(match causes(script.year, person, known.total).first() {
            Some(&cause) => (words::total_is_right(), words::cause(cause), None),
            None => (words::that_is_it(), words::every_line_fits(), None),
        });
    }
    let (theirs, right) = (known.written(), script.halves(person));
    let Some(line) = theirs.iter().zip(right).position(|(&theirs, right)| theirs != right) else {
        let misheard = || words::told_another(pictures::halves(2 * known.total), script.total(person));
        return (theirs.len() == LINES).then(|| (words::it_is_the_telling(), misheard(), None));
    };
    let other_side = script.halves(Person { had_birthday: !person.had_birthday, ..person });
    let detail = if line == 4 && theirs[line] == other_side[line] {
        words::other_constant(script.constant(person.had_birthday))
    } else {
        words::line_differs(pictures::halves(theirs[line]), pictures::halves(right[line]))
    };
    Some((html!("{}", words::FIRST_MISFIT[line]), detail, Some(line)))
}
