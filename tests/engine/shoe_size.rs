use sleightless::engine::question::{Mark, Question};
use sleightless::engine::shoe_size::magician::{Impossible, LARGEST_SIZE, Reading, read, read_with};
use sleightless::engine::shoe_size::mistakes::{Cause, causes};
use sleightless::engine::shoe_size::questions::{Announce, Half, HalfSlip, Perform, Renew, RenewSlip, Slip};
use sleightless::engine::shoe_size::{Person, Script, Size, formula};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::support::{assert_golden, items, pinned, questions, vectors};

#[wasm_bindgen_test(unsupported = test)]
fn cases_match_the_vectors() {
    for case in items(&vectors!("shoe")["cases"]) {
        let (field, size) =
            (|name: &str| case[name].as_i64().unwrap() as i32, case["size"].as_f64().unwrap());
        let size = if size.fract() == 0.0 { Size::whole(size as u8) } else { Size::and_a_half(size as u8) };
        let person = Person { size, born: field("born"), had_birthday: case["had_birthday"] == true };
        let total = Script::classic(field("year")).total(person);
        let reading = read(total).unwrap();
        assert_eq!((total, person.age(field("year"))), (field("answer"), field("age")));
        assert_eq!(serde_json::json!([reading.size.halves() / 2, reading.age]), case["reads_as"]);
        assert_eq!(reading == Reading { size, age: field("age") }, case["ok"] == true);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_size_and_age_follows_the_formula_in_any_year() {
    assert_eq!([true, false].map(|had| Script::classic(2026).constant(had)), [1026, 1025]);
    for (year, had_birthday) in
        [2026, 2027, 2100, 9999].into_iter().flat_map(|year| [(year, true), (year, false)])
    {
        for (whole, age) in (0..=LARGEST_SIZE).flat_map(|size| (0..=100).map(move |age| (size, age))) {
            for size in [Size::whole(whole), Size::and_a_half(whole)] {
                let total = Script::classic(year).total(Person::aged(size, age, year, had_birthday));
                assert_eq!(total, formula::total(size, age));
                assert_eq!(read(total) == Ok(Reading { size, age }), age < 100 && !size.has_half());
            }
        }
    }
    assert_eq!(
        [-1, 6100, i32::MAX, i32::MIN].map(|total| read(total).unwrap_err() == Impossible::Negative),
        [true, false, false, true]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn more_room_takes_half_sizes_and_centenarians() {
    let script = Script { first: 20, second: 20, disguise: 137, ..Script::classic(2030) };
    for (size, age) in [(Size::and_a_half(5), 12), (Size::whole(7), 100), (Size::and_a_half(42), 120)] {
        assert_eq!(
            read_with(script, script.total(Person::aged(size, age, 2030, false)), true),
            Ok(Reading { size, age })
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn it_went_wrong_lists_the_slip_that_was_made() {
    let found = |size, age, total| causes(2026, Person::aged(size, age, 2026, true), total);
    assert_eq!(found(Size::whole(7), 12, 712), []);
    assert_eq!(found(Size::whole(7), 12, 711), [Cause::WrongConstant, Cause::OldScript(1)]);
    assert_eq!(found(Size::whole(12), 40, 240), [Cause::ForgotToAdd]);
    assert_eq!(found(Size::whole(7), 12, -818), [Cause::TimesTwo]);
    assert_eq!(
        [found(Size::and_a_half(5), 12, 562), found(Size::whole(7), 100, 800)],
        [[Cause::HalfSize], [Cause::Centenarian]]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn every_answer_is_marked_truly() {
    let acted = |size, age| Script::classic(2026).total(Person::aged(size, age, 2026, true));
    assert_eq!((Announce::new(1).0.total(), Half::new(1).total()), (1145, 562));
    for question in questions::<Perform>() {
        let (size, age, total) = (i32::from(question.0.size), question.0.age, question.0.total());
        let marks =
            [(size, age), (age, size), (total / 10, total % 10)].map(|reading| question.mark(reading));
        assert_eq!(marks, [Mark::Right, Mark::Slip(Slip::Swapped), Mark::Slip(Slip::TensOnly)]);
    }
    for question in questions::<Announce>() {
        let (size, age) = (question.0.size, question.0.age);
        let marks = [
            acted(Size::whole(size), age),
            format!("{age}{size}").parse().unwrap(),
            10 * i32::from(size) + age,
        ];
        assert_eq!(
            marks.map(|total| question.mark(total)),
            [Mark::Right, Mark::Slip(Slip::Swapped), Mark::Slip(Slip::TensOnly)]
        );
    }
    for question in questions::<Half>() {
        let marks = [Size::and_a_half(question.0.size), Size::whole(question.0.size)]
            .map(|size| question.mark(acted(size, question.0.age)));
        assert_eq!(marks, [Mark::Right, Mark::Slip(HalfSlip::Vanishes)]);
    }
    for question in questions::<Renew>() {
        let marks: Vec<_> = (0..2100).map(|constant| question.mark(constant)).collect();
        assert_eq!(
            marks[(question.year - if question.had_birthday { 1000 } else { 1001 }) as usize],
            Mark::Right
        );
        assert!(RenewSlip::ALL.iter().all(|&slip| marks.contains(&Mark::Slip(slip))));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn links_keep_their_questions() {
    let kinds = [pinned::<Perform>(), pinned::<Announce>(), pinned::<Half>(), pinned::<Renew>()];
    assert_golden(&kinds, include_str!("../fixtures/questions/shoe-size.txt"));
}
