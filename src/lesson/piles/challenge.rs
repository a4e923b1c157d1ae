//! A challenge at the table: the student picks three columns up, for a simulated spectator.

use std::sync::Arc;

use leptos::prelude::*;

use super::ROUNDS;
use crate::engine::cards::shuffled;
use crate::engine::piles::{Column, Gather, Packet, Spectator};
use crate::lesson::challenge::{Ask, Attempt, Verdict};
use crate::lesson::words;
use crate::props::piles::table::{GATHER, PileTable, Pose, column_button, count_frames, deal_frames};
use crate::ui::controls::button::button;
use crate::ui::markup::html::{Html, html, list};
use crate::ui::runtime::animation::Animation;
use crate::ui::runtime::saved::saved;
use crate::ui::runtime::signal::Signal;
use crate::ui::runtime::view::{Shown, View, effect, group, narrate_changes, text, views};

#[derive(Clone, Copy)]
pub struct Rehearsal {
    pub cards: usize,
    /// Where the count will stop.
    pub place: usize,
    pub spectator: Spectator,
}

#[derive(Clone, Copy)]
struct Board {
    rehearsal: Rehearsal,
    shuffle: u32,
    /// The columns picked up so far: two a round, since the third must follow.
    picks: Signal<Vec<Column>>,
    animation: Animation,
}

impl Rehearsal {
    /// After the count, `judge` is told where each round put the named column.
    pub fn ask(
        self,
        attempt: Attempt,
        title: Html,
        hints: [Html; 3],
        judge: Arc<dyn Fn([Gather; ROUNDS]) -> Verdict + Send + Sync>,
    ) -> Ask {
        let board = Board {
            rehearsal: self,
            shuffle: attempt.seed(),
            picks: saved(Vec::new()),
            animation: Animation::default(),
        };
        let watch = move || {
            narrate_changes(move || if board.is_over() { Html::default() } else { board.cue() });
            let judge = judge.clone();
            effect(move || {
                if let (Ok(gathers), false) = (board.run().1.try_into(), board.animation.is_playing())
                    && !attempt.has_verdict()
                {
                    let (mut verdict, (named, found)) = (judge(gathers), board.ending());
                    verdict.detail = words::performed_detail(named, found, verdict.detail);
                    untrack(|| attempt.answer(list(gathers.map(words::gather)), verdict));
                }
            });
        };
        Ask::new(title, words::pick_them_up(), hints, move || board.view())
            .watched_by(watch)
            .reset_by(move || board.picks.set(Vec::new()))
    }
}

impl Board {
    /// The packet at the start and after each round so far, and where each round put the named column.
    fn run(self) -> (Vec<Packet>, Vec<Gather>) {
        let (mut packets, mut gathers) = (vec![Packet::new(self.rehearsal.cards)], Vec::new());
        for pair in self.picks.get().chunks_exact(2) {
            let (deal, order) = (
                packets[gathers.len()].deal(3),
                [3 - pair[0] as usize - pair[1] as usize, pair[1] as usize, pair[0] as usize],
            );
            let theirs = self.rehearsal.spectator.points_at(&deal) as usize;
            gathers.push(Gather::ALL[order.iter().take_while(|&&column| column != theirs).count()]);
            packets.push(deal.stack(&order));
        }
        (packets, gathers)
    }

    fn is_over(self) -> bool {
        self.picks.get().len() == 2 * ROUNDS
    }

    /// The column in the hand, if this round's stack has been begun.
    fn in_hand(self) -> Option<Column> {
        self.picks.get().chunks_exact(2).remainder().first().copied()
    }

    fn pick(self, column: Column) {
        if self.animation.is_playing() {
            return self.animation.skip();
        }
        if self.in_hand() == Some(column) {
            return self.undo();
        }
        self.picks.update(|picks| picks.push(column));
        if self.is_over() {
            self.animation.play([&GATHER[..], &count_frames(self.rehearsal.place)].concat());
        } else if self.in_hand().is_none() {
            self.animation.play([GATHER, deal_frames(self.rehearsal.cards)].concat());
        }
    }

    fn undo(self) {
        self.animation.skip();
        self.picks.update(|picks| _ = picks.pop());
    }

    fn cue(self) -> Html {
        let (packets, gathers) = self.run();
        let theirs = words::column(self.rehearsal.spectator.points_at(&packets[gathers.len()].deal(3)));
        match self.in_hand() {
            None => words::pick_bottom(gathers.len() + 1, theirs),
            Some(bottom) => words::pick_middle(gathers.len() + 1, theirs, words::column(bottom)),
        }
    }

    /// What the spectator says at the end, and what the count found.
    fn ending(self) -> (Html, Html) {
        let (faces, (packets, gathers)) = (shuffled(self.shuffle, self.rehearsal.cards), self.run());
        let found = packets[gathers.len()].cards()[self.rehearsal.place - 1];
        (words::card(faces[self.rehearsal.spectator.names_card()]), words::card(faces[found]))
    }

    fn view(self) -> View {
        let ((packets, gathers), faces) = (self.run(), shuffled(self.shuffle, self.rehearsal.cards));
        let (place, packet, busy) =
            (self.rehearsal.place, &packets[gathers.len()], self.animation.is_playing());
        let (before, deal) = (packets[gathers.len().saturating_sub(1)].deal(3), packet.deal(3));
        let then = match self.animation.frame().map(|frame| frame.saturating_sub(GATHER.len())) {
            _ if !self.is_over() => Pose::Dealt(packet),
            Some(counted) if counted < place => Pose::Counting(packet, counted),
            _ => Pose::Revealed(packet, place),
        };
        let pose = Pose::gathering(self.animation.frame(), &before, packet, then);
        let theirs = self.rehearsal.spectator.points_at(&deal);
        let column = |column: Column| {
            let tag = match (self.in_hand() == Some(column), column == theirs && !busy) {
                (true, _) => html!("<span class=\"tag in-hand\">{}</span>", words::bottom_tag()),
                (_, true) => html!("<span class=\"tag\">{}</span>", words::theirs()),
                _ => Html::default(),
            };
            column_button(column, tag, &deal, &faces, move || self.pick(column)).waiting(busy).shown()
        };
        let (line, buttons, control) = match self.is_over() {
            true => {
                (words::they_name(self.ending().0), Vec::new(), busy.then(|| self.animation.skip_button()))
            }
            false => {
                let undo = button(words::undo(), move || self.undo()).icon("back").quiet();
                (self.cue(), Column::ALL.map(column).into(), Some(undo.waiting(self.picks.get().is_empty())))
            }
        };
        let table = PileTable { faces: &faces, columns: 3, pose, moving: busy, marked: None }.with(buttons);
        group("baize stage", views![text("cue-line", line), table, control])
    }
}
