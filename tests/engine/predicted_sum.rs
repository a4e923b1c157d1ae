use sleightless::engine::predicted_sum::mistakes::{PredictionSlip, ReplySlip, mark_prediction, mark_reply};
use sleightless::engine::predicted_sum::questions::{Perform, Predict, Repair, Reply};
use sleightless::engine::predicted_sum::{CLASSIC, Rules, add_up, magician};
use sleightless::engine::question::{Mark, Question};
use sleightless::engine::rng::Rng;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::support::{assert_golden, items, number, numbers, pinned, questions, vectors};

#[wasm_bindgen_test(unsupported = test)]
fn cases_and_counts_match_the_vectors() {
    let vectors = vectors!("predicted_sum");
    for case in items(&vectors["cases"]) {
        let theirs: Vec<u32> =
            [number(&case["first"])].into_iter().chain(numbers(&case["theirs"])).map(|n| n as u32).collect();
        let rules = Rules::new(number(&case["digits"]), theirs.len() as u32 - 1).unwrap();
        let rows = magician::perform(rules, &theirs);
        let replies: Vec<String> =
            rows[2..].iter().step_by(2).map(|row| row.digits().iter().map(u8::to_string).collect()).collect();
        assert_eq!(serde_json::json!(replies), case["replies"]);
        assert_eq!(
            [add_up(&rows).total.value(), magician::predict(rules, theirs[0])],
            [number(&case["total"]) as u32; 2]
        );
    }
    let count = |holds: &dyn Fn(u32) -> bool| (10_000..100_000).filter(|&n| holds(n)).count();
    assert_eq!(
        count(&|n| PredictionSlip::BorrowMissed.predicts(CLASSIC, n).is_some()),
        number(&vectors["first_numbers_needing_a_borrow"])
    );
    assert_eq!(
        count(&|n| magician::reply(&CLASSIC.row(n)).ends().0 == 0),
        number(&vectors["replies_with_leading_zero"])
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn every_number_works_in_every_row() {
    for n in 0..=CLASSIC.nines() {
        let rows = magician::perform(CLASSIC, &[n, (n + 1) % 100_000, CLASSIC.nines() - n]);
        assert_eq!([add_up(&rows).total.value(), magician::predict(CLASSIC, n)], [n + 199_998; 2]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn any_rules_follow_the_formula() {
    let mut rng = Rng::new(1);
    for rules in (0..9).flat_map(|digits| (0..11).filter_map(move |rounds| Rules::new(digits, rounds))) {
        for _ in 0..50 {
            let theirs: Vec<u32> = (0..=rules.rounds()).map(|_| rng.below(rules.nines() + 1)).collect();
            assert_eq!(
                add_up(&magician::perform(rules, &theirs)).total.value(),
                magician::predict(rules, theirs[0])
            );
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_wrong_total_is_traced_to_its_column() {
    let sum = add_up(&magician::perform(CLASSIC, &[47381, 52917, 30846]));
    assert_eq!(
        [247_379, 247_378, 246_379, 47_379, 1_247_379].map(|total| sum.first_misfit(total)),
        [None, Some(0), Some(3), Some(5), Some(6)]
    );
    assert_eq!(sum.columns, [19, 27, 23, 27, 24, 2]);
}

#[wasm_bindgen_test(unsupported = test)]
fn every_slip_is_told_apart() {
    assert_eq!([1, 2].map(|seed| Predict::new(seed).gist()), [290_208, 347_378]);
    assert_eq!(
        PredictionSlip::ALL.map(|slip| slip.predicts(CLASSIC, 90210)),
        [Some(290_210), Some(290_218), None]
    );
    assert_eq!(mark_reply(&CLASSIC.row(Reply::new(1).theirs), 81625), Mark::Right);
    for Predict { rules, first } in questions::<Predict>() {
        assert!(PredictionSlip::ALL.iter().all(|&slip| {
            slip.predicts(rules, first).is_none_or(|n| mark_prediction(rules, first, n) == Mark::Slip(slip))
        }));
    }
    let performed =
        questions::<Perform>().into_iter().flat_map(|question| [question.theirs[1], question.theirs[2]]);
    for row in questions::<Reply>()
        .into_iter()
        .map(|question| question.theirs)
        .chain(performed)
        .map(|n| CLASSIC.row(n))
    {
        assert!(ReplySlip::ALL.iter().all(|&slip| mark_reply(&row, slip.replies(&row)) == Mark::Slip(slip)));
    }
    for Repair { theirs, written, faulty } in questions::<Repair>() {
        let sound = [
            written[0] == theirs[0] + 199_998,
            theirs[1] + written[1] == 99_999,
            theirs[2] + written[2] == 99_999,
        ];
        assert_eq!(sound, [0, 1, 2].map(|number| number != faulty));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn links_keep_their_questions() {
    let kinds = [pinned::<Predict>(), pinned::<Reply>(), pinned::<Perform>(), pinned::<Repair>()];
    assert_golden(&kinds, include_str!("../fixtures/questions/predicted-sum.txt"));
}
