//! Try it: the student counts by eye, and the magician sees only one card pointed at.

use super::aid::Aid;
use super::why::{RUN, Run};
use super::{pictures, words};
use crate::engine::clock::mistakes::{count_slips, skipping_jack_fits};
use crate::engine::clock::{FIRST_TARGET, Hour, JACK, RING, Rules, magician};
use crate::engine::ring::Direction::{self, Anticlockwise, Clockwise};
use crate::lesson::prelude::*;
use crate::lesson::show::{Moment, Steps};
use crate::lesson::words as common;
use crate::props::colours::reveal;
use crate::props::ring::{Seat, live_ring, seat_name, still_ring};

/// Where the first count ended, and where the second did.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Counts {
    pointed: usize,
    stopped: usize,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
enum Step {
    #[default]
    Thinking,
    FirstCount,
    SecondCount(usize),
    Stopped(Counts),
    Turned(Counts),
    AllTurned(Counts),
    Disputed(Counts),
    Meant(Counts, Hour),
}

#[derive(Clone, Copy)]
struct Show {
    steps: Steps<Step>,
    aid: Signal<Aid>,
}

pub fn figure() -> View {
    let show = Show { steps: Steps::resume(), aid: trick_state() };
    show.steps.on_change(move || {
        // Each step, forwards or back, starts the aid afresh.
        show.aid.update(|aid| *aid = Aid { is_on: aid.is_on, ..Aid::default() });
        match show.steps.now() {
            Step::Turned(Counts { pointed, stopped }) | Step::AllTurned(Counts { pointed, stopped }) => {
                RUN.set(Some(Run { hour: stopped, pointed }))
            }
            Step::Disputed(_) => RUN.set(None),
            _ => {}
        }
    });
    show.steps.figure(2, move |step| show.moment(step))
}

impl Show {
    fn moment(self, step: Step) -> Moment {
        let steps = self.steps;
        match step {
            Step::Thinking => Moment::new(0, words::before_we_count(), words::think_of_an_hour())
                .noting(words::keep_it_secret())
                .showing(still_ring(pictures::seats(None, None)))
                .closing(button(words::have_one(), move || steps.go(Step::FirstCount)).primary()),
            Step::FirstCount => {
                let moment = Moment::new(1, words::count_of(1), words::first_count(FIRST_TARGET));
                self.counting(moment, None, Clockwise, FIRST_TARGET, move |pointed| {
                    steps.go(Step::SecondCount(pointed))
                })
            }
            Step::SecondCount(pointed) => {
                let target = magician::target(pointed);
                let stop = move |stopped| steps.go(Step::Stopped(Counts { pointed, stopped }));
                self.counting(
                    Moment::new(2, words::count_of(2), words::second_count(target)),
                    Some(pointed),
                    Anticlockwise,
                    target,
                    stop,
                )
            }
            Step::Stopped(counts) if counts.stopped == JACK => {
                Moment::new(2, words::the_turn(), words::stopped_on_jack())
                    .showing(still_ring(pictures::seats(Some(JACK), None)))
                    .closing(
                        button(common::find_the_slip(), move || steps.go(Step::Disputed(counts))).primary(),
                    )
            }
            Step::Stopped(counts) => Moment::new(2, words::the_turn(), words::say_it_aloud())
                .showing(still_ring(pictures::seats(Some(counts.stopped), None)))
                .closing(button(words::turn_it_over(), move || steps.reveal(Step::Turned(counts))).primary()),
            Step::Turned(counts) if steps.is_hushed() => {
                Moment::new(2, words::the_turn(), words::the_card_is())
                    .showing(still_ring(pictures::seats(Some(counts.stopped), None)))
                    .closing(steps.animation.skip_button())
            }
            Step::Turned(counts) => {
                let turn_all = button(words::turn_them_all(), move || steps.go(Step::AllTurned(counts)));
                self.revealed(counts, pictures::seats(None, Some(counts.stopped))).offering(turn_all.quiet())
            }
            Step::AllTurned(counts) => {
                self.revealed(counts, pictures::shown_seats(counts.stopped)).noting(words::nothing_swapped())
            }
            Step::Disputed(counts) => {
                let meant = move |hour| {
                    Hour::new(hour).into_iter().for_each(|hour| steps.go(Step::Meant(counts, hour)))
                };
                Moment::new(2, words::the_turn(), words::which_hour()).showing(number_grid(
                    words::your_hour(),
                    12,
                    meant,
                ))
            }
            Step::Meant(counts, hour) => explanation(counts, hour).closing(steps.try_again()),
        }
    }

    fn revealed(self, counts: Counts, seats: Vec<Seat>) -> Moment {
        let steps = self.steps;
        let patter = words::revealed(reveal(common::card(pictures::card(counts.stopped))), counts.stopped);
        Moment::new(2, words::the_turn(), patter)
            .showing(still_ring(seats))
            .revealing(steps.after_reveal(vec![words::only_told()], Step::Disputed(counts)))
    }

    /// One count. The first may start anywhere; the second starts `from` the card pointed at.
    fn counting(
        self,
        moment: Moment,
        from: Option<usize>,
        direction: Direction,
        target: usize,
        stop: impl Fn(usize) + Copy + Send + Sync + 'static,
    ) -> Moment {
        let aid = self.aid.get();
        let switch =
            button(words::counting_aid(), move || self.aid.set(Aid { is_on: !aid.is_on, ..Aid::default() }));
        let switch = switch.icon("hint").quiet().pressed(aid.is_on);
        let moment = moment.with_fact(html!("{}", words::direction(direction)));
        let Some(start) = from.or(aid.start).filter(|_| aid.is_on) else {
            let tap = move |place| {
                if aid.is_on { self.touch(Aid { start: Some(place), ..aid }, place) } else { stop(place) }
            };
            let note = match (from, aid.is_on) {
                (Some(pointed), _) => words::second_count_note(name_as_laid(pointed)),
                (None, true) => words::tap_your_start(),
                (None, false) => words::first_count_note(),
            };
            let signpost = pictures::signpost(from.unwrap_or(JACK / 2), direction, target);
            return moment
                .noting(note)
                .showing(live_ring(pictures::seats(from, None), signpost, tap))
                .offering(switch);
        };
        let trail = aid.trail(start, direction);
        let here = trail[aid.steps];
        let next = move || {
            self.touch(Aid { steps: aid.steps + 1, is_astray: false, ..aid }, RING.next(here, direction))
        };
        // Only the button ends the count, so no stray tap can.
        let tap = move |place| {
            if place == RING.next(here, direction) {
                next();
            } else {
                env().narrate(words::aid_astray(target));
                self.aid.set(Aid { is_astray: true, ..aid });
            }
        };
        let actions = views![
            button(words::i_am_on(target), move || stop(here)),
            button(words::next_card(), next).primary().repeats()
        ];
        moment
            .noting(if aid.is_astray { words::aid_astray(target) } else { words::aid_note() })
            .showing(live_ring(
                pictures::seats(Some(here), None),
                aid.picture(&trail, direction, target),
                tap,
            ))
            .offering(switch)
            .closing(group("actions", actions))
    }

    fn touch(self, aid: Aid, place: usize) {
        let name = name_as_laid(place);
        env().narrate(if aid.steps == 0 {
            words::say_your_hour_on(name)
        } else {
            words::aid_step(aid.steps, name)
        });
        self.aid.set(aid);
    }
}

/// What a card is called while the hearts are face down.
fn name_as_laid(place: usize) -> Html {
    seat_name(place, pictures::seats(None, None)[place - 1].lying)
}

fn explanation(counts: Counts, hour: Hour) -> Moment {
    let skipped = skipping_jack_fits(hour, counts.pointed, counts.stopped);
    let slips = count_slips(hour, counts.pointed, counts.stopped);
    let (patter, detail) = match &slips[..] {
        _ if counts.stopped == hour.get() => (words::that_is_it(), words::that_is_it_detail(hour.get())),
        [] if !skipped => {
            (words::second_count_slipped(), words::lost_count(pictures::place_name(RING, counts.stopped)))
        }
        slips => (words::second_count_slipped(), words::possible_slips(slips, skipped)),
    };
    let picture = pictures::spiral(RING, &Rules::MENDED.second_count(hour.get(), counts.pointed));
    Moment::new(2, words::the_turn(), patter).showing(markup("", picture)).noting(detail)
}
