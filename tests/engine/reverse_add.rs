use std::collections::BTreeMap;

use serde_json::json;
use sleightless::engine::digits::Digits;
use sleightless::engine::question::{Mark, Question};
use sleightless::engine::reverse_add::mistakes::{Slip, causes, mark_gap, mark_total, total_from};
use sleightless::engine::reverse_add::questions::{Ends, Gap, GapSlip, PatternSlip, Perform, Repair};
use sleightless::engine::reverse_add::{Working, formula, magician, totals};
use sleightless::engine::rng::Rng;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::support::{assert_golden, items, number, numbers, pinned, questions, vectors};

fn tally(outcome: impl Fn(&Working) -> u32) -> serde_json::Value {
    let mut counts = BTreeMap::<u32, u32>::new();
    (100..1000).for_each(|start| *counts.entry(outcome(&Working::from(start))).or_default() += 1);
    json!(counts)
}

#[wasm_bindgen_test(unsupported = test)]
fn columns_agree_with_arithmetic_in_any_base() {
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
        let (base, large) = (rng.between(2, 36) as u8, rng.below(1_000_000));
        let small = rng.below(large + 1);
        let (top, bottom) = (Digits::new(large, base, rng.index(6)), Digits::new(small, base, 1));
        assert_eq!(
            [top.plus(&bottom), top.minus(&bottom)].map(|sum| sum.answer.value()),
            [large + small, large - small]
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_three_digits_follow_the_formula() {
    for working in (0..1000).map(Working::from) {
        let ((first, last), gap) = (working.start.ends(), &working.gap.answer);
        assert_eq!(gap.value(), formula::gap(first, last));
        if working.has_equal_ends() {
            assert_eq!(working.total.answer.value(), 0);
        } else {
            assert_eq!(gap.digits(), [first.abs_diff(last) - 1, 9, 10 - first.abs_diff(last)]);
            assert_eq!(u32::from(gap.ends().0 + gap.ends().1), Ends::SUM);
            assert_eq!(
                [&working.gap.passed, &working.total.passed],
                [&[false, true, true], &[true, true, false]]
            );
            assert_eq!(working.total.answer.value(), magician::PREDICTION);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn cases_and_counts_match_the_vectors() {
    let vectors = vectors!("ten_eighty_nine");
    for case in items(&vectors["cases"]) {
        let Working { start, gap, total } = Working::from(number(&case[0]) as u32);
        let lines = [&start, &start.reversed(), &gap.answer, &gap.answer.reversed(), &total.answer];
        assert_eq!(lines.map(|line| line.value() as usize).to_vec(), numbers(case));
    }
    assert_eq!(tally(|working| working.gap.answer.value()), vectors["differences"]);
    assert_eq!(tally(|working| working.total.answer.value()), vectors["totals_padded"]);
    assert_eq!(
        tally(|working| Slip::DroppedZero.total(working).unwrap_or(working.total.answer.value())),
        vectors["totals_unpadded"]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn other_bases_and_widths_match_the_vectors() {
    let vectors = vectors!("ten_eighty_nine");
    let reached =
        |base, width| totals(base, width).into_iter().map(|(total, _)| total as usize).collect::<Vec<_>>();
    for base in 2..=16 {
        assert_eq!(reached(base, 3), [number(&vectors["by_base"][base.to_string()])]);
        assert_eq!(reached(base, 3), [formula::total(base) as usize]);
        assert_eq!(Digits::new(formula::total(base), base, 1).digits(), [1, 0, base - 2, base - 1]);
    }
    for width in 2..=5 {
        assert_eq!(reached(10, width), numbers(&vectors["by_width"][width.to_string()]["totals"]));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn each_slip_gives_its_known_answer() {
    let working = Working::from(851);
    assert_eq!(Slip::IN_GAP.map(|slip| slip.answer(&working)), [Some(707), Some(703)]);
    assert_eq!(Slip::IN_TOTAL.map(|slip| slip.answer(&working)), [None, Some(1386), Some(989)]);
    assert_eq!(causes(&Working::from(403), 198), [Slip::DroppedZero]);
    assert_eq!((causes(&working, 1089), total_from(707)), (vec![], 1414));
}

#[wasm_bindgen_test(unsupported = test)]
fn every_slip_is_told_apart() {
    assert_eq!([1, 2].map(|seed| Perform::new(seed).start), [851, 403]);
    for working in questions::<Perform>().into_iter().map(|question| Working::from(question.start)) {
        assert_eq!(
            [mark_gap(&working, working.gap.answer.value()), mark_total(&working, 1089)],
            [Mark::Right; 2]
        );
        for slip in Slip::IN_GAP.into_iter().chain(Slip::IN_TOTAL) {
            let mark = if Slip::IN_GAP.contains(&slip) { mark_gap } else { mark_total };
            assert!(slip.answer(&working).is_none_or(|answer| mark(&working, answer) == Mark::Slip(slip)));
        }
    }
    for question in questions::<Gap>() {
        let marks: Vec<_> = (0..1000).map(|gap| question.mark(gap)).collect();
        assert_eq!(marks[Working::from(question.start).gap.answer.value() as usize], Mark::Right);
        assert!(GapSlip::ALL.iter().all(|&slip| marks.contains(&Mark::Slip(slip))));
    }
    assert!(questions::<Ends>().iter().all(|question| question.gist() % 99 == 0));
    let marks = [693, 694, 603, 793].map(|answer| Ends::mark_blotted(693, true, answer));
    assert_eq!(
        marks,
        [
            Mark::Right,
            Mark::Slip(PatternSlip::EndsMakeTen),
            Mark::Slip(PatternSlip::MiddleCancels),
            Mark::Wrong
        ]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_faulty_working_has_one_first_wrong_line() {
    for question in questions::<Repair>() {
        let (Working { gap, total, .. }, lines) = (Working::from(question.start), question.lines());
        let right = [gap.answer.value(), gap.answer.reversed().value(), total.answer.value()];
        let first_wrong = (0..3).find(|&line| lines[line].value() != right[line]).unwrap();
        assert_eq!(question.mark(first_wrong), Mark::Right, "{question:?}");
        assert_ne!(lines[2].value(), 1089);
        assert!(first_wrong == 2 || lines[0].value() + lines[1].value() == lines[2].value());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn links_keep_their_questions() {
    let kinds = [pinned::<Perform>(), pinned::<Ends>(), pinned::<Gap>(), pinned::<Repair>()];
    assert_golden(&kinds, include_str!("../fixtures/questions/reverse-and-add.txt"));
}
