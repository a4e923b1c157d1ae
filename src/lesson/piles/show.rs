//! A Try it with three columns: think of a card, point three times, and a count finds it.

use serde::{Deserialize, Serialize};

use super::ROUNDS;
use crate::engine::cards::{Card, shuffled};
use crate::engine::piles::{Column, Packet, first_misfit};
use crate::lesson::show::{Moment, Steps};
use crate::lesson::words;
use crate::props::colours::reveal;
use crate::props::piles::table::{
    ARRIVAL, GATHER, PileTable, Pose, card_picker, column_button, count_frames, deal_frames,
};
use crate::ui::controls::button::button;
use crate::ui::markup::html::{Html, html};
use crate::ui::runtime::animation::Frame;
use crate::ui::runtime::env::env;
use crate::ui::runtime::view::{Shown, View, group};

/// What is particular to one trick. `place` is always where the count will stop.
pub struct Routine {
    pub cards: usize,
    /// The magician: gives the packet at the start and after each answer.
    pub perform: fn(place: usize, answers: &[Column]) -> Vec<Packet>,
    /// What stays in view beside the table.
    pub fact: fn(place: usize) -> Html,
    /// Hands the run to Why it works: none, if the student has denied the card and named no other.
    pub retell: fn(place: usize, followed: Option<Followed>),
}

/// The card for Why it works to follow.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Followed {
    pub card: Card,
    /// How many cards lay above it at first.
    pub start: usize,
    /// Whether the student's answers led to it.
    pub is_own: bool,
}

/// What has happened since the third answer.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Ending {
    Unsaid,
    Counted,
    Disputed,
    /// The card that the student says they meant, unless they have forgotten it.
    Meant(Option<usize>),
}

#[derive(Clone, Serialize, Deserialize)]
struct Play {
    shuffle: u32,
    place: usize,
    /// Whether the student chose the place, and so told the magician something.
    was_called: bool,
    answers: Vec<Column>,
    ending: Ending,
}

#[derive(Clone, Copy)]
pub struct PileShow {
    routine: &'static Routine,
    steps: Steps<Option<Play>>,
}

/// A play, acted out.
struct Table {
    play: Play,
    faces: Vec<Card>,
    packets: Vec<Packet>,
}

impl PileShow {
    pub fn new(routine: &'static Routine) -> Self {
        Self { routine, steps: Steps::resume() }
    }

    /// Shuffles and deals.
    pub fn begin(self, place: usize, was_called: bool) {
        self.steps.restart();
        self.steps.go(Some(Play {
            shuffle: env().seed(),
            place,
            was_called,
            answers: Vec::new(),
            ending: Ending::Unsaid,
        }));
        self.steps.animation.play([&[ARRIVAL][..], &deal_frames(self.routine.cards)].concat());
    }

    /// `opening` is the moment before the deal, and calls [`begin`](Self::begin).
    pub fn figure(self, opening: impl Fn() -> Moment + Send + 'static) -> View {
        self.steps.on_change(move || self.retell());
        self.steps
            .figure(ROUNDS, move |play| play.map_or_else(&opening, |play| self.moment(&self.lay_out(play))))
    }

    fn lay_out(self, play: Play) -> Table {
        let (faces, packets) =
            (shuffled(play.shuffle, self.routine.cards), (self.routine.perform)(play.place, &play.answers));
        Table { play, faces, packets }
    }

    fn answer(self, column: Column) {
        let Some(mut play) =
            self.steps.now().filter(|play| !self.steps.animation.is_playing() && play.answers.len() < ROUNDS)
        else {
            return self.steps.animation.skip();
        };
        play.answers.push(column);
        let then = if play.answers.len() == ROUNDS {
            vec![Frame::Travel(360)]
        } else {
            deal_frames(self.routine.cards).to_vec()
        };
        self.steps.go(Some(play));
        self.steps.animation.play([&GATHER[..], &then].concat());
    }

    fn end(self, ending: Ending) {
        let Some(play) = self.steps.now() else { return };
        self.steps.go(Some(Play { ending, ..play }));
    }

    fn retell(self) {
        let Some(play) = self.steps.now().filter(|play| play.ending != Ending::Unsaid) else { return };
        let table = self.lay_out(play);
        let start = match table.play.ending {
            Ending::Counted => Some(table.found()),
            Ending::Meant(meant) => meant,
            Ending::Unsaid | Ending::Disputed => None,
        };
        let follow = |start| Followed { card: table.faces[start], start, is_own: start == table.found() };
        (self.routine.retell)(table.play.place, start.map(follow));
    }

    fn moment(self, table: &Table) -> Moment {
        let moment = match table.play.ending {
            Ending::Unsaid if table.play.answers.len() < ROUNDS => self.asking(table),
            Ending::Unsaid => self.naming(table),
            Ending::Counted => self.counting(table),
            Ending::Disputed => at_the_count(words::which_card())
                .showing(card_picker(&table.faces, move |card| self.end(Ending::Meant(Some(card)))))
                .closing(button(words::forgot(), move || self.end(Ending::Meant(None))).quiet()),
            Ending::Meant(meant) => table.explanation(meant).closing(self.steps.try_again()),
        };
        moment.with_fact((self.routine.fact)(table.play.place))
    }

    /// The table, part-way through the last gather if that is still playing, and otherwise in `then`.
    fn gathering(self, table: &Table, then: Pose, buttons: Vec<View>) -> View {
        let before = table.packets.len().checked_sub(2).map(|before| table.packets[before].deal(3));
        let pose = match (&before, self.steps.animation.frame()) {
            (Some(deal), frame) => Pose::gathering(frame, deal, table.packet(), then),
            (None, Some(0)) => Pose::Arriving(table.packet()),
            (None, Some(1)) => Pose::Ready(table.packet()),
            _ => then,
        };
        table.lay(pose, self.steps.animation.is_playing(), None).with(buttons)
    }

    fn asking(self, table: &Table) -> Moment {
        let (deal, busy, round) =
            (table.packet().deal(3), self.steps.animation.is_playing(), table.play.answers.len() + 1);
        let column = |column: Column| {
            column_button(column, Html::default(), &deal, &table.faces, move || self.answer(column))
                .waiting(busy)
                .shown()
        };
        let patter = match (round, busy) {
            (1, _) => words::think_of_one(),
            (_, true) => words::gather_and_deal(),
            (2, _) => words::which_now(),
            _ => words::last_time(),
        };
        let narration = match table.play.answers.last() {
            Some(&said) => words::deal_narration(words::column(said), round),
            None => words::first_deal_narration(self.routine.cards),
        };
        let scene = self.gathering(table, Pose::Dealt(table.packet()), Column::ALL.map(column).into());
        Moment::new(round, words::round_of(round, ROUNDS), patter).narrated(narration).showing(scene)
    }

    fn naming(self, table: &Table) -> Moment {
        let (place, animation) = (table.play.place, self.steps.animation);
        let count = move || {
            self.end(Ending::Counted);
            animation.play(count_frames(place));
        };
        let moment = match animation.is_playing() {
            true => at_the_count(words::hands_off()).closing(animation.skip_button()),
            false => {
                at_the_count(words::say_it_aloud()).closing(button(words::said_it(place), count).primary())
            }
        };
        moment.narrated(words::last_gather_narration()).showing(self.gathering(
            table,
            Pose::Counting(table.packet(), 0),
            Vec::new(),
        ))
    }

    fn counting(self, table: &Table) -> Moment {
        let (place, animation) = (table.play.place, self.steps.animation);
        if let Some(counted) = animation.frame().filter(|&frame| frame < place) {
            return at_the_count(if counted + 1 == place {
                words::and_card(place)
            } else {
                words::counting(place)
            })
            .narrated(words::counting(place))
            .showing(table.lay(Pose::Counting(table.packet(), counted), true, None).with(Vec::new()))
            .closing(animation.skip_button());
        }
        let answers = table.play.answers.iter().map(|&column| html!("{}", words::column_title(column)));
        let told =
            table.play.was_called.then(|| words::the_number(place)).into_iter().chain(answers).collect();
        at_the_count(words::found(place, reveal(words::card(table.faces[table.found()]))))
            .showing(
                table
                    .lay(Pose::Revealed(table.packet(), place), animation.is_playing(), None)
                    .with(Vec::new()),
            )
            .revealing(
                self.steps.after_reveal(told, Some(Play { ending: Ending::Disputed, ..table.play.clone() })),
            )
    }
}

fn at_the_count(patter: Html) -> Moment {
    Moment::new(ROUNDS, words::the_count(), patter)
}

impl Table {
    fn packet(&self) -> &Packet {
        &self.packets[self.play.answers.len()]
    }

    fn found(&self) -> usize {
        self.packet().cards()[self.play.place - 1]
    }

    fn lay<'a>(&'a self, pose: Pose<'a>, moving: bool, marked: Option<usize>) -> PileTable<'a> {
        PileTable { faces: &self.faces, columns: 3, pose, moving, marked }
    }

    /// Shows the deal in which an answer first failed to fit the card that was meant.
    fn explanation(&self, meant: Option<usize>) -> Moment {
        let name = |card: usize| words::card(self.faces[card]);
        let misfit = meant.and_then(|card| first_misfit(&self.packets, &self.play.answers, card));
        let (patter, detail) = match (meant, misfit) {
            (None, _) => (words::forgot_patter(), words::forgot_detail()),
            (Some(card), _) if card == self.found() => {
                (words::same_card_patter(), words::same_card_detail(name(card)))
            }
            (Some(card), misfit) => {
                let (round, held) = misfit.unwrap_or((0, self.play.answers[0]));
                let said = words::column(self.play.answers[round]);
                (
                    words::misfit_patter(round + 1),
                    words::misfit_detail(said, name(card), words::column(held), name(self.found())),
                )
            }
        };
        let deal = self.lay(Pose::Dealt(&self.packets[misfit.map_or(0, |(round, _)| round)]), false, meant);
        at_the_count(patter).showing(group("evidence", vec![deal.with(Vec::new())])).noting(detail)
    }
}
