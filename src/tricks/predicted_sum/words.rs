//! Every sentence that this trick's figures say.

use crate::engine::predicted_sum::mistakes::{PredictionSlip, ReplySlip};
use crate::engine::question::Mark;
use crate::lesson::challenge::Headline;
use crate::ui::markup::html::{Html, html, sentences};

/// What the margin calls the spectator and the magician.
pub const AS_SPECTATOR: [&str; 2] = ["you", "me"];
pub const AS_MAGICIAN: [&str; 2] = ["them", "you"];
pub const AS_RIVAL: [&str; 2] = ["them", "reply"];
pub const COLUMN_MISFITS: [&str; 7] = [
    "The ones column is the first that doesn’t fit.",
    "The tens column is the first that doesn’t fit.",
    "The hundreds column is the first that doesn’t fit.",
    "The thousands column is the first that doesn’t fit.",
    "The ten thousands column is the first that doesn’t fit.",
    "The hundred thousands column is the first that doesn’t fit.",
    "The millions column is the first that doesn’t fit.",
];
const COLUMN_MISSES_NINE: [&str; 5] = [
    "From the right, the ones column is the first that does not make 9.",
    "From the right, the tens column is the first that does not make 9.",
    "From the right, the hundreds column is the first that does not make 9.",
    "From the right, the thousands column is the first that does not make 9.",
    "From the right, the ten thousands column is the first that does not make 9.",
];
pub const FUSE_BUTTONS: [&str; 3] = ["Add each pair", "Round them up", "Add it all"];
pub const PAIR_GUESSES: [&str; 2] = ["Different totals", "The same total"];
pub const SUSPECTS: [&str; 3] = ["The prediction", "The first reply", "The second reply"];
pub const IS_WRONG: [&str; 3] =
    ["The prediction is wrong.", "The first reply is wrong.", "The second reply is wrong."];
pub const PROMPTS: [(&str, &str); 7] = [
    ("“Write any five-digit number.”", "Type it here."),
    (
        "“I have a feeling about how this will end.”",
        "Write your prediction on another paper. Fold it, and hand it over.",
    ),
    ("“Write another under it. No nines: they’re unlucky.”", "Type it here."),
    ("“My turn.”", "Write this under theirs, quickly, as if at random."),
    ("“One more from you.”", "Type it here."),
    ("“And one more from me.”", "Write this under theirs, and draw a line."),
    ("“Add up all five. Now unfold my paper.”", "Let them say the total first."),
];

/// The name of what is wrong with a prediction, and what to do instead; `None` if it is right.
pub fn prediction_fault(mark: Mark<PredictionSlip>, rounds: u32) -> Option<(Headline, Html)> {
    Some(match mark {
        Mark::Right => return None,
        Mark::Slip(PredictionSlip::NothingTakenOff) => {
            (nothing_taken_off(rounds), nothing_taken_off_detail())
        }
        Mark::Slip(PredictionSlip::BorrowMissed) => (borrow_missed(), borrow_missed_detail(rounds)),
        Mark::Slip(PredictionSlip::StillTwo) => (predicted_for_two_pairs(), predict_nudge(rounds)),
        Mark::Wrong => (wrong_prediction(), predict_hint(rounds)),
    })
}

/// The same for a reply, given its first column from the right that does not make 9.
pub fn reply_fault(mark: Mark<ReplySlip>, column: usize) -> Option<(Headline, Html)> {
    Some(match mark {
        Mark::Right => return None,
        Mark::Slip(ReplySlip::EachToTen) => (each_digit_to_ten(), each_digit_to_ten_detail()),
        Mark::Slip(ReplySlip::WholeToTen) => (last_digit_to_ten(), last_digit_to_ten_detail()),
        Mark::Wrong => (wrong_reply(), html!("{}", COLUMN_MISSES_NINE[column])),
    })
}

// Pictures
sentences! {
    first() = "first";
    in_front(rounds) = "put {rounds}";
    partners_says(theirs, reply, sums) = "Each digit of {theirs} is a tower. A digit of {reply} goes on top, beside a line at height 9: {sums}.";
}

// Try it
sentences! {
    too_long(low, high) = "There is room for a number from {low} to {high}.";
    sealed_after_one() = "Sealed after your first number";
    write_a_number() = "Write any five‑digit number.";
    sealed_write_another() = "My prediction is sealed. Write another number.";
    mine_and_another(reply) = "I’ll add {reply}. One more from you.";
    add_them_up(reply) = "And {reply} from me. Now add up all five.";
    your_number() = "Your number";
    say_it_aloud() = "Say your total out loud. The pad can check it first.";
    remember_it() = "Remember that total.";
    from_the_right() = "Tap the ones digit first, or type the whole total.";
    add_it_again() = "Add that column again, with anything that is carried into it.";
    your_total() = "Your total";
    hush() = "When there was only one row, I wrote…";
    i_wrote(sealed) = "When there was only one row, I wrote {sealed}.";
    only_told(first) = "Before I sealed it: just {first}";
    which_total() = "Oh! What total did you get?";
    but_it_is(total) = "But {total} is what I wrote!";
    every_column_fits() = "Every column of yours is right.";
    column_detail(made, right) = "With anything carried into it, that column makes {made}, so its digit is {right}. Everyone makes mistakes!";
}

// Why it works
sentences! {
    beginning(first, sealed) = "The first number was <span class=\"secret\">{first}</span>, and I sealed {sealed}.";
    fuse_title() = "Add the pairs";
    pair_question() = "Add each boxed pair by itself. What will the two pairs give?";
    pair_reason() = "Both make 99999, whatever you wrote.";
    five_rows() = "Five rows: your first number, then two pairs.";
    pairs_fuse() = "Each pair makes <b>99999</b>. Your later numbers have gone.";
    one_short() = "And 99999 is just <b>100000 − 1</b>.";
    two_in_front(first, total) = "So the total is {first} + 200000 − 2 = <b>{total}</b>.";
    rows_says(rows) = "Five rows: {rows}.";
    fused_says(first) = "Three rows: {first}, then 99999, then 99999.";
    rounded_says(first) = "Three rows: {first}, then 100000 minus 1, then 100000 minus 1.";
    partners_title() = "Making nines";
    partners_outcome(theirs, reply, total) = "{theirs} + {reply} = <b>{total}</b>, with nothing to carry.";
    every_case_title() = "0 to 99999, a thousand to a square";
    grid_says(run, hits) = "A square for each thousand numbers. So far {run} sums have been added, and {hits} matched their envelope.";
    every_case_summary(hits, all) = "<b>{hits} of {all}</b> sums matched their envelope. Each square is a thousand of them.";
    lab_title() = "Any size of sum";
    digits() = "Digits in each row";
    pairs() = "Pairs after the first";
    other_numbers() = "Other numbers";
    lab_outcome(first, rounds, nines, total) = "Predict {first} + {rounds} × {nines} = <b>{total}</b>.";
}

// Challenge
sentences! {
    played_out() = "Played out";
    slips_cancel(total) = "Both make {total}, but only because the mistakes cancel.";
    nothing_taken_off_detail() = "Each pair makes 99999, which is one short of 100000.";
    borrow_missed_detail(rounds) = "The last digit is too small to lose {rounds}, so the digits before it change too.";
    each_digit_to_ten_detail() = "Tens would carry into the next column. Nines never do.";
    last_digit_to_ten_detail() = "The last column must make 9, just like the others.";

    predict_title(first) = "They write {first}";
    predict_brief(rounds) = "There will be {rounds} pairs after it. What do you seal in the envelope?";
    your_prediction() = "Your prediction";
    predict_nudge(rounds) = "Each pair will add 100000 − 1, and there are {rounds} pairs.";
    predict_hint(rounds) = "Put a {rounds} in front, and take away {rounds}.";
    predict_worked(fronted, rounds, total) = "The prediction is {fronted} − {rounds} = {total}.";

    reply() = "Write your row";
    reply_title(theirs) = "Answer {theirs}";
    reply_brief() = "Your prediction is sealed, and they have written this. Write yours under it.";
    your_reply() = "Your reply";
    reply_nudge() = "The pair must make 99999. Take one column at a time.";
    reply_hint() = "Under each digit, write the digit that makes 9.";
    reply_worked(reply) = "Write {reply}.";
    your_pair() = "Your pair";
    pair_makes(total) = "It makes {total}";

    perform_on_paper(second, third) = "Write your prediction. They go on to write {second}, and then {third}. Write your reply to each.";
    perform_brief() = "Seal a prediction, then answer each of their next two numbers.";
    reply_to(theirs) = "Your reply to {theirs}";
    they_write(theirs) = "They write {theirs}.";
    seal_it() = "Seal it";
    perform_nudge() = "Two pairs will add 99999 each.";
    perform_hint() = "For the prediction, put a 2 in front and take away 2. Each reply makes 9 in every column.";
    perform_worked(prediction, first, second) = "Seal {prediction}, then write {first}, then {second}.";
    performed_detail() = "And they chose three of the five numbers themselves.";

    repair_title() = "Find the mistake";
    repair_brief(sealed, total) = "Another magician sealed {sealed}, but the sum made {total}. Which of that magician’s three numbers is wrong?";
    the_wrong_number() = "The wrong number";
    repair_nudge() = "Check each pair for nines. Then check the envelope against the first row.";
    sound_prediction() = "It is the first number, with a 2 in front and 2 taken away.";
    sound_reply() = "It makes 99999 with the row above it.";
    redone() = "With that number done correctly";
}

// The demonstration
sentences! {
    show_first() = "Your friend writes any five-digit number.";
    show_predict() = "Put a 2 in front of it, and take away 2. Secretly write that as your prediction.";
    show_second() = "Seal it, and hand it over. They write a second five-digit number.";
    show_third() = "They write one more five-digit number.";
    show_reply() = "Quickly write your row, from the left. Each digit and the one just above it make 9.";
    each_makes_nine() = "each makes 9";
    show_open() = "They add up all five rows. Then they open your prediction.";
}

// Perform it yourself
sentences! {
    their_number() = "Their number";
    write_cue(number) = "Write <b>{number}</b>";
    total_cue(total) = "They should get <b>{total}</b>";
    their_first() = "Their first number";
    you_predicted() = "Your prediction";
    their_total() = "The total they got";
    cause_prediction(slip, advice) = "<p><b>{slip}.</b> {advice}</p>";
    cause_reply(gap) = "Your replies were wrong by {gap}.";
    cause_addition() = "They made a mistake in the adding.";
    check_pairs() = "To tell which, see whether every column of each pair makes 9.";
    nothing_wrong() = "Then it worked!";
    should_be(total) = "The prediction and the total should both be {total}.";
}

// Verdicts
crate::headlines! {
    foreseen() = "Your prediction is right";
    all_nines() = "A row of nines";
    performed() = "The envelope matches";
    nothing_taken_off(rounds) = "The {rounds} was not taken away";
    borrow_missed() = "The borrow was missed";
    predicted_for_two_pairs() = "That is the prediction for two pairs";
    wrong_prediction() = "The prediction is wrong";
    each_digit_to_ten() = "The digits make 10, not 9";
    last_digit_to_ten() = "That pair makes 100000";
    wrong_reply() = "That pair does not make nines";
    blamed_a_sound_prediction() = "That one is right";
    blamed_a_sound_reply() = "That one is right";
}
