//! Try it: the app performs, and hears only a number and three columns.

use std::sync::Arc;

use super::replay::{Replay, Source};
use super::words;
use crate::engine::cards::{Card, shuffled};
use crate::engine::cards27::{CARDS, Destination, ROUNDS, Run, magician};
use crate::engine::piles::Column;
use crate::widgets::art::reveal;
use crate::widgets::pile_table::{self, GATHER, PileTable, Pose, column_button, count_beats, deal_beats};
use crate::widgets::prelude::*;
use crate::widgets::stage::{self, Stage};
use crate::widgets::words as common;

/// What has happened since the third answer.
#[derive(Clone, Copy, Default, PartialEq)]
enum Ending {
    #[default]
    Unsaid,
    Counted,
    Disputed,
    /// The card that the student says they meant, unless they have forgotten it.
    Meant(Option<usize>),
}

#[derive(Clone, Default)]
struct Play {
    shuffle: u32,
    destination: Option<Destination>,
    answers: Vec<Column>,
    ending: Ending,
    had_bad_link: bool,
}

#[derive(Clone, Copy)]
struct Show {
    play: RwSignal<Play>,
    replay: RwSignal<Replay>,
    reel: Reel,
}

/// A run with its number called.
struct Table {
    destination: Destination,
    faces: Vec<Card>,
    run: Run,
    ending: Ending,
}

pub fn figure() -> View {
    let show = Show { play: kept(), replay: kept(), reel: Reel::default() };
    stage::on_restart(move || show.restart());
    show.follow_link();
    effect(move || show.follow_link());
    effect(move || {
        if show.table().is_some_and(|table| show.is_revealed(&table)) {
            desk().earn(Page::Try);
        }
    });
    narrate_changes(move || show.narration());
    live(move || show.table().map_or_else(|| show.calling(), |table| show.stage(&table)).shown())
}

impl Show {
    fn table(self) -> Option<Table> {
        let Play { shuffle, destination, answers, ending, .. } = self.play.get();
        let destination = destination?;
        Some(Table {
            destination,
            faces: shuffled(shuffle, CARDS),
            run: magician::perform(destination, &answers),
            ending,
        })
    }

    fn is_revealed(self, table: &Table) -> bool {
        table.ending == Ending::Counted
            && self.reel.frame().is_none_or(|frame| frame >= table.destination.get())
    }

    /// The home page calls a number by linking to `try.html#6`.
    fn follow_link(self) {
        let link = desk().fragment();
        if link.is_empty() {
            return;
        }
        desk().set_fragment("");
        match link.parse::<u32>().ok().and_then(|place| Destination::new(place as usize)) {
            Some(destination) => self.call(destination),
            None => self.play.update(|play| play.had_bad_link = true),
        }
    }

    fn restart(self) {
        self.reel.skip();
        self.play.set(Play::default());
    }

    fn call(self, destination: Destination) {
        self.play.set(Play { shuffle: desk().seed(), destination: Some(destination), ..Play::default() });
        self.reel.play(deal_beats(CARDS).to_vec());
        desk().narrate(words::first_deal_narration(destination.get()));
    }

    fn answer(self, column: Column) {
        if self.reel.is_playing() {
            return self.reel.skip();
        }
        self.play.update(|play| play.answers.push(column));
        let is_last = self.play.get().answers.len() >= ROUNDS;
        let then = if is_last { vec![Beat::Travel(360)] } else { deal_beats(CARDS).to_vec() };
        self.reel.play([&GATHER[..], &then].concat());
    }

    fn end(self, ending: Ending) {
        self.reel.skip();
        self.play.update(|play| play.ending = ending);
        let Some(Table { destination, faces, run, .. }) = self.table() else { return };
        let found = run.card_at(destination);
        let start = if let Ending::Meant(Some(meant)) = ending { meant } else { found };
        let source = if start == found { Source::Own } else { Source::Mended };
        self.replay.set(Replay { card: faces[start], start, destination, source });
    }

    fn undo(self) {
        self.reel.skip();
        self.play.update(|play| match play.ending {
            Ending::Meant(_) => play.ending = Ending::Disputed,
            Ending::Disputed => play.ending = Ending::Counted,
            Ending::Counted => play.ending = Ending::Unsaid,
            Ending::Unsaid => play.destination = play.answers.pop().and(play.destination),
        });
    }

    fn narration(self) -> Html {
        let Some(table) = self.table() else { return words::call_a_number() };
        let (place, answers) = (table.destination.get(), table.run.answers());
        match (table.ending, answers.last()) {
            (Ending::Unsaid, None) => words::first_deal_narration(place),
            (Ending::Unsaid, Some(&said)) if answers.len() < ROUNDS => {
                words::deal_narration(common::column(said), answers.len() + 1)
            }
            (Ending::Unsaid, Some(&said)) => words::last_gather_narration(common::column(said)),
            (Ending::Counted, _) if self.is_revealed(&table) => {
                words::found(place, common::card(table.found()))
            }
            (Ending::Counted, _) => words::counting(place),
            (Ending::Disputed, _) => words::which_card(),
            (Ending::Meant(meant), _) => {
                let (patter, detail) = table.misfit(meant);
                html!("{} {}", patter, detail)
            }
        }
    }

    fn calling(self) -> Stage {
        let call = move |place: usize| Destination::new(place).into_iter().for_each(|place| self.call(place));
        Stage {
            beats: (0, ROUNDS),
            step: words::before_the_deal(),
            fact: Html::default(),
            patter: if self.play.get().had_bad_link { words::bad_link() } else { words::call_a_number() },
            undo: None,
            scene: number_grid(words::your_number(), CARDS, call),
            controls: views![text("note", words::any_will_do())],
        }
    }

    fn stage(self, table: &Table) -> Stage {
        let answered = table.run.answers().len();
        let (patter, scene, controls) = match table.ending {
            Ending::Unsaid if answered < ROUNDS => self.asking(table),
            Ending::Unsaid => self.naming(table),
            Ending::Counted => self.counting(table),
            Ending::Disputed => {
                let forgot = button(words::forgot(), move || self.end(Ending::Meant(None))).quiet();
                let meant = move |card: usize| self.end(Ending::Meant(Some(card)));
                (words::which_card(), pile_table::card_picker(&table.faces, meant), views![forgot])
            }
            Ending::Meant(meant) => self.explaining(table, meant),
        };
        Stage {
            beats: (ROUNDS.min(answered + 1), ROUNDS),
            step: if answered < ROUNDS { words::round_of(answered + 1, ROUNDS) } else { words::the_count() },
            fact: words::you_called(table.destination.get()),
            patter,
            undo: Some(Arc::new(move || self.undo())),
            scene,
            controls,
        }
    }

    /// The table, part-way through the last gather if that is still playing, and otherwise in `then`.
    fn gathering(self, table: &Table, then: Pose, buttons: Vec<View>) -> View {
        let packets = table.run.packets();
        let before = packets.len().checked_sub(2).map(|before| packets[before].deal(3));
        let pose = match (&before, self.reel.frame()) {
            (Some(deal), Some(0)) => Pose::Closed(deal),
            (Some(deal), Some(1)) => Pose::Stacked(deal, table.run.packet()),
            (Some(_), Some(2)) | (None, Some(0)) if matches!(then, Pose::Dealt(_)) => {
                Pose::Ready(table.run.packet())
            }
            _ => then,
        };
        table.lay(pose, self.reel.is_playing(), None).with(buttons)
    }

    fn asking(self, table: &Table) -> (Html, View, Vec<View>) {
        let (deal, busy) = (table.run.deal(), self.reel.is_playing());
        let column = |column: Column| {
            column_button(column, Html::default(), &deal, &table.faces, move || self.answer(column))
                .waiting(busy)
                .shown()
        };
        let patter = match (table.run.answers().len(), busy) {
            (0, _) => words::think_of_one(),
            (_, true) => words::gather_and_deal(),
            (1, _) => words::which_now(),
            _ => words::last_time(),
        };
        (
            patter,
            self.gathering(table, Pose::Dealt(table.run.packet()), Column::ALL.map(column).into()),
            Vec::new(),
        )
    }

    fn naming(self, table: &Table) -> (Html, View, Vec<View>) {
        let place = table.destination.get();
        let count = move || {
            self.end(Ending::Counted);
            self.reel.play([count_beats(place), vec![Beat::Travel(520)]].concat());
        };
        let scene = self.gathering(table, Pose::Counting(table.run.packet(), 0), Vec::new());
        match self.reel.is_playing() {
            true => (words::hands_off(), scene, views![stage::skip(self.reel)]),
            false => (words::say_it_aloud(), scene, views![button(words::said_it(place), count).primary()]),
        }
    }

    fn counting(self, table: &Table) -> (Html, View, Vec<View>) {
        let (place, packet, moving) = (table.destination.get(), table.run.packet(), self.reel.is_playing());
        if let Some(counted) = self.reel.frame().filter(|_| !self.is_revealed(table)) {
            let patter = if counted + 1 == place { words::and_card(place) } else { words::counting(place) };
            let scene = table.lay(Pose::Counting(packet, counted), moving, None).with(Vec::new());
            return (patter, scene, views![stage::skip(self.reel)]);
        }
        let answers = table.run.answers().iter().map(|&column| html!("{}", common::column_title(column)));
        let told = stage::all_i_was_told([words::the_number(place)].into_iter().chain(answers).collect());
        (
            words::found(place, reveal(common::card(table.found()))),
            table.lay(Pose::Revealed(packet, place), moving, None).with(Vec::new()),
            views![told, stage::after_reveal(move || self.end(Ending::Disputed), move || self.restart())],
        )
    }

    fn explaining(self, table: &Table, meant: Option<usize>) -> (Html, View, Vec<View>) {
        let (patter, detail) = table.misfit(meant);
        let round = meant.and_then(|card| table.run.first_misfit(card)).map_or(0, |(round, _)| round);
        let deal = table.lay(Pose::Dealt(&table.run.packets()[round]), false, meant).with(Vec::new());
        (
            patter,
            group("evidence", views![deal]),
            views![text("note", detail), stage::after_dispute(move || self.restart())],
        )
    }
}

impl Table {
    fn found(&self) -> Card {
        self.faces[self.run.card_at(self.destination)]
    }

    fn lay<'a>(&'a self, pose: Pose<'a>, moving: bool, marked: Option<usize>) -> PileTable<'a> {
        PileTable { faces: &self.faces, columns: 3, pose, moving, marked }
    }

    /// The patter and the detail for the card that the student meant.
    fn misfit(&self, meant: Option<usize>) -> (Html, Html) {
        let Some(card) = meant else { return (words::forgot_patter(), words::forgot_detail()) };
        let name = common::card(self.faces[card]);
        match self.run.first_misfit(card) {
            None => (words::same_card_patter(), words::same_card_detail(name)),
            Some((round, held)) => {
                let (said, found) = (common::column(self.run.answers()[round]), common::card(self.found()));
                (
                    words::misfit_patter(round + 1),
                    words::misfit_detail(said, name, common::column(held), found),
                )
            }
        }
    }
}
