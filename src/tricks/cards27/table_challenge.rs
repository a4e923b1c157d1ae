//! The perform challenge: the student picks the columns up for a simulated spectator.

use super::challenges::{code_hints, code_verdict};
use super::words;
use crate::engine::cards::shuffled;
use crate::engine::cards27::questions::Perform;
use crate::engine::cards27::{CARDS, Code, Handling, ROUNDS, Run};
use crate::engine::piles::{Column, Gather};
use crate::widgets::challenge::{Ask, Attempt, Challenge};
use crate::widgets::pile_table::{GATHER, PileTable, Pose, column_button, count_beats, deal_beats};
use crate::widgets::prelude::*;
use crate::widgets::words as common;

#[derive(Clone, Copy)]
struct Board {
    question: Perform,
    attempt: Attempt,
    /// The columns picked up so far: two a round, since the third must follow.
    picks: RwSignal<Vec<Column>>,
    reel: Reel,
}

impl Challenge for Perform {
    fn title() -> Html {
        words::perform()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let board = Board { question: self, attempt, picks: RwSignal::default(), reel: Reel::default() };
        narrate_changes(move || if board.is_over() { Html::default() } else { board.cue() });
        effect(move || {
            if board.is_over() && !board.reel.is_playing() {
                leptos::prelude::untrack(|| board.mark());
            }
        });
        let (title, hints) = (words::perform_title(self.destination.get()), code_hints(self.destination));
        Ask::new(title, words::perform_brief(), hints, move || board.view())
            .reset_by(move || board.picks.set(Vec::new()))
    }
}

impl Board {
    /// The run so far, and where each round put the named column.
    fn run(self) -> (Run, Vec<Gather>) {
        let (mut run, mut gathers) = (Run::new(), Vec::new());
        for pair in self.picks.get().chunks_exact(2) {
            let order = [Column::ALL[3 - pair[0] as usize - pair[1] as usize], pair[1], pair[0]];
            let answer = self.question.spectator.points_at(&run.deal());
            gathers.push(Gather::ALL[order.iter().take_while(|&&column| column != answer).count()]);
            run.play(answer, Handling::Stacked(order));
        }
        (run, gathers)
    }

    fn is_over(self) -> bool {
        self.picks.get().len() == 2 * ROUNDS
    }

    /// The column in the hand, if this round's stack has been begun.
    fn in_hand(self) -> Option<Column> {
        self.picks.get().chunks_exact(2).remainder().first().copied()
    }

    fn pick(self, column: Column) {
        if self.reel.is_playing() {
            return self.reel.skip();
        }
        if self.in_hand() == Some(column) {
            return self.undo();
        }
        self.picks.update(|picks| picks.push(column));
        if self.is_over() {
            self.reel.play(
                [&GATHER[..], &count_beats(self.question.destination.get()), &[Beat::Travel(520)]].concat(),
            );
        } else if self.in_hand().is_none() {
            self.reel.play([GATHER, deal_beats(CARDS)].concat());
        }
    }

    fn undo(self) {
        self.reel.skip();
        self.picks.update(|picks| _ = picks.pop());
    }

    fn cue(self) -> Html {
        let (run, gathers) = self.run();
        let theirs = common::column(self.question.spectator.points_at(&run.deal()));
        match self.in_hand() {
            None => words::pick_bottom(gathers.len() + 1, theirs),
            Some(bottom) => words::pick_middle(gathers.len() + 1, theirs, common::column(bottom)),
        }
    }

    /// What the spectator says at the end, and what the count found.
    fn ending(self) -> (Html, Html) {
        let faces = shuffled(self.attempt.seed(), CARDS);
        let found = self.run().0.card_at(self.question.destination);
        (common::card(faces[self.question.spectator.names_card()]), common::card(faces[found]))
    }

    fn mark(self) {
        let [first, second, third] = self.run().1[..] else { return };
        let mut verdict = code_verdict(self.question.destination, Code([first, second, third]));
        let (named, found) = self.ending();
        verdict.detail = words::performed_detail(named, found, verdict.detail);
        self.attempt.answer(verdict);
    }

    fn view(self) -> View {
        let ((run, gathers), faces) = (self.run(), shuffled(self.attempt.seed(), CARDS));
        let (place, packet, busy) = (self.question.destination.get(), run.packet(), self.reel.is_playing());
        let (before, deal) = (run.packets()[gathers.len().saturating_sub(1)].deal(3), run.deal());
        let pose = match (self.reel.frame(), self.is_over()) {
            (Some(0), _) => Pose::Closed(&before),
            (Some(1), _) => Pose::Stacked(&before, packet),
            (Some(2), false) => Pose::Ready(packet),
            (_, false) => Pose::Dealt(packet),
            (Some(frame), true) if frame - GATHER.len() < place => {
                Pose::Counting(packet, frame - GATHER.len())
            }
            (_, true) => Pose::Revealed(packet, place),
        };
        let theirs = self.question.spectator.points_at(&deal);
        let column = |column: Column| {
            let tag = match (self.in_hand() == Some(column), column == theirs && !busy) {
                (true, _) => html!("<span class=\"tag in-hand\">{}</span>", words::bottom_tag()),
                (_, true) => html!("<span class=\"tag\">{}</span>", common::theirs()),
                _ => Html::default(),
            };
            column_button(column, tag, &deal, &faces, move || self.pick(column)).waiting(busy).shown()
        };
        let (line, buttons, control) = match self.is_over() {
            true => (words::they_name(self.ending().0), Vec::new(), busy.then(|| self.reel.skip_button())),
            false => {
                let undo = button(common::undo(), move || self.undo()).icon("back").quiet();
                (self.cue(), Column::ALL.map(column).into(), Some(undo.waiting(self.picks.get().is_empty())))
            }
        };
        let table = PileTable { faces: &faces, columns: 3, pose, moving: busy, marked: None }.with(buttons);
        group("baize stage", views![text("cue-line", line), table, control])
    }
}
