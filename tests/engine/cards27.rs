use serde_json::Value;
use sleightless::engine::cards::shuffled;
use sleightless::engine::cards27::mistakes::{
    Cause, Slip, causes, flipping, landing_with_flips, misnaming, swapping,
};
use sleightless::engine::cards27::questions::{Perform, Predict, Repair, Steer, mark_code};
use sleightless::engine::cards27::{
    CardsAbove, Code, Destination, Handling, Run, Spectator, follow, formula, magician,
};
use sleightless::engine::piles::{Column, Gather};
use sleightless::engine::question::{Blame, Mark, Question};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::support::{assert_golden, items, number, numbers, pinned, questions, vectors};

fn place(place: usize) -> Destination {
    Destination::new(place).unwrap()
}

fn every_run() -> impl Iterator<Item = (Destination, usize)> {
    Destination::all().flat_map(|destination| (0..27).map(move |card| (destination, card)))
}

fn letters(code: Code) -> String {
    code.0.iter().map(|&gather| ['T', 'M', 'B'][gather as usize]).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn all_729_runs_follow_the_formula() {
    for (destination, card) in every_run() {
        let code = magician::code(destination);
        let run = follow(card, code.0.map(Handling::True));
        let mut above = CardsAbove::new(card).unwrap();
        for round in 0..3 {
            assert_eq!(run.answers()[round], formula::column(above));
            let by_arithmetic = 9 * code.0[round] as usize + above.get() / 3;
            above = formula::step(above, code.0[round]);
            assert_eq!([run.trail(card)[round + 1], by_arithmetic], [above.get(); 2]);
        }
        assert_eq!((run.card_at(destination), formula::landing(code)), (card, destination));
        assert_eq!(formula::start(run.answers().try_into().unwrap()).get(), card);
        assert_eq!(magician::perform(destination, run.answers()), run);
        assert_eq!((0..27).filter(|&other| run.first_misfit(other).is_none()).collect::<Vec<_>>(), [card]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn places_are_checked_when_made() {
    assert_eq!([0, 1, 27, 28, 257].map(|n| Destination::new(n).is_some()), [false, true, true, false, false]);
    assert_eq!([0, 26, 27].map(|n| CardsAbove::new(n).is_some()), [true, true, false]);
}

fn act_out(case: &Value) {
    let destination = place(number(&case["destination"]));
    let (code, mut run) = (magician::code(destination), Run::new());
    assert_eq!(letters(code), case["plan"]);
    for (round, card) in numbers(&case["followed"]).into_iter().enumerate() {
        let flipped = numbers(&case["flips"]).contains(&(round + 1));
        let handling = if flipped { Handling::Flipped } else { Handling::True };
        run.play(Spectator::thinking_of(card).points_at(&run.deal()), handling(code.0[round]));
        assert_eq!(run.answers()[round] as usize, number(&case["reports"][round]));
        assert_eq!(run.packet().cards(), numbers(&case["packets"][round]));
    }
    assert_eq!(run.card_at(destination), number(&case["card_at_destination"]));
    for (card, lands) in case["lands_at"].as_object().unwrap() {
        assert_eq!(run.place_of(card.parse().unwrap()).get(), number(lands));
        if items(&case["flips"]).is_empty() {
            let misfit = run.first_misfit(card.parse().unwrap()).map(|(round, _)| round as u64 + 1);
            assert_eq!(misfit, case["first_divergence"][card].as_u64());
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn codes_and_runs_match_the_vectors() {
    let (sound, spoilt) = (vectors!("twenty_seven"), vectors!("twenty_seven_errors"));
    for destination in Destination::all() {
        assert_eq!(letters(magician::code(destination)), sound["codes"][destination.get().to_string()]);
    }
    items(&sound["runs"]).iter().chain(items(&spoilt["cases"])).for_each(act_out);
}

#[wasm_bindgen_test(unsupported = test)]
fn flips_match_the_vectors_for_every_card() {
    for (rounds, expected) in vectors!("twenty_seven_errors")["flips"].as_object().unwrap() {
        let flips = ['1', '2', '3'].map(|round| rounds.contains(round));
        let landings = numbers(&expected["lands_at_for_destination_1_to_27"]);
        for (destination, card) in every_run() {
            let run = follow(card, flipping(destination, flips));
            assert_eq!(run.place_of(card).get(), landings[destination.get() - 1]);
            assert_eq!(landing_with_flips(destination, flips), run.place_of(card));
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn swaps_match_the_vectors() {
    let vectors = vectors!("twenty_seven_errors");
    for faithful in [1, 2] {
        let mut tally = std::collections::BTreeMap::<String, u64>::new();
        for (destination, old) in every_run() {
            for new in (0..27).filter(|&new| new != old) {
                let run = swapping(destination, old, new, faithful);
                let found = run.card_at(destination);
                let revealed = [(old, "old"), (new, "new"), (found, "third_card")]
                    .into_iter()
                    .find(|&(card, _)| card == found);
                let misfit = |card| {
                    run.first_misfit(card).map_or("none".to_owned(), |(round, _)| (round + 1).to_string())
                };
                let keys = [
                    "total".to_owned(),
                    format!("reveals_{}", revealed.unwrap().1),
                    format!("old_diverges_{}", misfit(old)),
                    format!("new_diverges_{}", misfit(new)),
                ];
                keys.into_iter().for_each(|key| *tally.entry(key).or_default() += 1);
            }
        }
        assert_eq!(serde_json::json!(tally), vectors["switches"][(faithful + 1).to_string()]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn one_wrong_answer_always_fails_and_shows_in_its_own_round() {
    let mut runs = 0;
    for (destination, card) in every_run() {
        for (round, shift) in (0..3).flat_map(|round| [(round, 1), (round, 2)]) {
            let run = misnaming(destination, card, round, shift);
            assert_ne!(run.card_at(destination), card);
            assert_eq!(run.first_misfit(card).unwrap().0, round);
            runs += 1;
        }
    }
    assert_eq!(runs, number(&vectors!("twenty_seven_errors")["one_wrong_report"]["total"]));
}

#[wasm_bindgen_test(unsupported = test)]
fn careless_gathers_hear_the_same_answers_but_join_nothing() {
    let careless = [Handling::Stacked([Column::Right, Column::Left, Column::Middle]); 3];
    let runs: Vec<Run> = (0..27).map(|card| follow(card, careless)).collect();
    for (card, run) in runs.iter().enumerate() {
        assert_eq!(formula::start(run.answers().try_into().unwrap()).get(), card);
        assert_eq!(run.packet(), runs[0].packet());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn it_went_wrong_lists_the_slip_that_was_made() {
    for called in Destination::all() {
        assert_eq!(causes(called, called), []);
        for slip in Slip::ALL {
            if let Some(found) = slip.code(called).map(formula::landing).filter(|&found| found != called) {
                assert!(causes(called, found).contains(&Cause::Slip(slip)));
            }
        }
    }
    assert_eq!(
        causes(place(19), place(21))[..2],
        [Cause::Misplaced(0, Gather::Bottom), Cause::WrongColumn(0)]
    );
    assert!(causes(place(19), place(21)).contains(&Cause::Flipped(1)));
    assert!(causes(place(19), place(25)).contains(&Cause::AlwaysFlipped));
}

#[wasm_bindgen_test(unsupported = test)]
fn every_answer_to_steer_and_predict_is_marked_truly() {
    let steered = questions::<Steer>().into_iter().map(|question| question.destination);
    for destination in steered.chain(questions::<Perform>().into_iter().map(|question| question.destination))
    {
        let marks: Vec<_> =
            Destination::all().map(|other| mark_code(destination, magician::code(other))).collect();
        assert_eq!(marks.iter().position(|&mark| mark == Mark::Right), Some(destination.get() - 1));
        assert!(Slip::ALL.iter().all(|&slip| marks.contains(&Mark::Slip(slip))), "{destination:?}");
    }
    for question in questions::<Predict>() {
        let landing = follow(0, question.code.0.map(Handling::True)).place_of(0);
        let marks: Vec<_> = Destination::all().map(|guess| question.mark(guess)).collect();
        assert_eq!(marks.iter().position(|&mark| mark == Mark::Right), Some(landing.get() - 1));
        assert!(Slip::ALL.iter().all(|&slip| marks.contains(&Mark::Slip(slip))), "{question:?}");
    }
    assert_eq!(Steer::new(1).destination, place(19));
    assert_eq!(Slip::ALL.map(|slip| letters(slip.code(place(19)).unwrap())), ["MTB", "BTT", "BBT"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn only_the_faulty_round_mends_a_recorded_run() {
    for question in questions::<Repair>() {
        assert_ne!(question.run(None).card_at(question.destination), question.card);
        for round in 0..3 {
            let mended = question.run(Some(round)).card_at(question.destination) == question.card;
            assert_eq!(question.mark(round) == Mark::Right, mended);
            assert_eq!(question.mark(round) == Mark::Slip(Blame::TooEarly), round < question.round);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn links_keep_their_questions() {
    let kinds = [pinned::<Steer>(), pinned::<Predict>(), pinned::<Perform>(), pinned::<Repair>()];
    assert_golden(&kinds, include_str!("../fixtures/questions/27-cards.txt"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_shuffled_packet_has_27_different_cards() {
    for seed in 0..50 {
        assert_eq!(shuffled(seed, 27).into_iter().collect::<std::collections::BTreeSet<_>>().len(), 27);
        assert_ne!(shuffled(seed, 27), shuffled(seed + 1, 27));
    }
}
