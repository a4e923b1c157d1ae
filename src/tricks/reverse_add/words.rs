//! Every sentence that this trick's figures say.

use crate::engine::question::Mark;
use crate::engine::reverse_add::mistakes::Slip;
use crate::lesson::challenge::Headline;
use crate::ui::markup::html::{Html, html, sentences};

pub const PLACES: [&str; 3] = ["ones", "tens", "hundreds"];
pub const LINES: [&str; 3] = ["The difference", "The reverse", "The total"];
pub const IS_WRONG: [&str; 3] = ["The difference is wrong.", "The reverse is wrong.", "The total is wrong."];

pub fn slip_name(slip: Slip) -> Headline {
    match slip {
        Slip::NeverBorrowed => never_borrowed(),
        Slip::NeverPaidBack => never_paid_back(),
        Slip::DroppedZero => dropped_the_zero(),
        Slip::NotReversed => forgot_to_flip(),
        Slip::NoCarry => forgot_to_carry(),
    }
}

pub fn advice(mark: Mark<Slip>) -> Html {
    let advice = match mark {
        Mark::Slip(Slip::NeverBorrowed) => {
            "In the ones column the top digit is too small, so it has to borrow."
        }
        Mark::Slip(Slip::NeverPaidBack) => "When a column borrows ten, the column to its left has one fewer.",
        Mark::Slip(Slip::DroppedZero) => "Keep three digits: 099 reverses to 990.",
        Mark::Slip(Slip::NotReversed) => "Add the difference written backwards, not the same number again.",
        Mark::Slip(Slip::NoCarry) => "The tens make 18, so 1 is carried to the hundreds.",
        Mark::Right | Mark::Wrong => "Do one column at a time, from the right.",
    };
    html!("{}", advice)
}

// Pictures
sentences! {
    chosen() = "chosen";
    flip() = "reverse";
    gap_line() = "difference";
    total_line() = "total";
    larger() = "larger";
    smaller() = "smaller";
    nine_gaps_says(gaps) = "The nine differences: {gaps}.";
    nine_eighteen_nine_says() = "Any difference plus its reverse makes 9 hundreds, 18 tens and 9 ones: 900 plus 180 plus 9 is 1089.";
    fold_here() = "Fold this inside, and seal it.";
    equal_ends(number) = "{number} is the same backwards, so the difference is 0 and there is nothing to add. Choose different ends.";
}

// Try it
pub const PAPER_PATTER: [&str; 3] = [
    "On paper, write any three‑digit number.",
    "Reverse it. Take the smaller from the larger.",
    "Reverse that answer, and add the two.",
];
pub const PAPER_NOTE: [&str; 3] = [
    "Make its first and last digits different, and don’t show me.",
    "To reverse a number, write it backwards. Keep three digits, even if one is a 0 in front.",
    "If your answer had only two digits, put a 0 in front before you reverse it.",
];
pub const PAPER_DONE: [&str; 3] = ["It’s written", "I’ve subtracted", "I’ve added"];
pub const PAD_PATTER: [&str; 3] = [
    "Choose three digits, with different ends.",
    "Take the smaller from the larger.",
    "One last sum. Add them up.",
];
pub const KEEP_THE_ZERO: &str = "A 0 in front keeps three digits. Now add.";
pub const ZERO_PATTER: &str = "Then your number is the same backwards.";
pub const SAY_IT_ALOUD: &str = "Now say your total out loud.";
pub const HUSH: &str = "Before you began, I wrote…";
pub const CHECKING_PATTER: [&str; 3] = [
    "Oh! Which number did you start with?",
    "What did you get when you subtracted?",
    "That fits. And what was your total?",
];
pub const PAD_CHECKING_PATTER: [&str; 3] = [
    "I won’t look. Type the number that you started with.",
    "Now type what you got when you subtracted.",
    "That is right. Now type your total.",
];
pub const CHECKING_LABEL: [&str; 3] = ["Your number", "Your answer", "Your total"];

sentences! {
    sealed_before() = "Sealed before you began";
    got_zero() = "I got 0";
    zero_note() = "Like 454, it has equal ends, so the difference is 0. Choose a number whose ends are different.";
    your_number() = "Your number";
    pad_is_private() = "This pad is yours. The envelope is already sealed.";
    ones_first() = "These keys write from the right: ones first.";
    three_digits_please(digits) = "I need exactly three digits, and that has {digits}.";
    sum_label(top, sign, bottom) = "<span translate=\"no\">{top} {sign} {bottom} =</span>";
    open_it() = "I’ve said it. Open the envelope";
    i_wrote(prediction) = "Before you began, I wrote {prediction}.";
    ends_are_the_trouble() = "Ah. The ends are equal.";
    it_is_the_subtraction() = "The first mistake is in the subtraction.";
    it_is_the_flip() = "It looks as if the second reverse is wrong.";
    flip_or_addition() = "The mistake is in the second reverse, or in the adding.";
    it_is_the_addition() = "The first mistake is in the addition.";
    gap_differs(got, right, advice) = "You got {got}, but it should be {right}. {advice}";
    flip_differs(got, gap, mirror) = "You got {got}. But the reverse of {gap} is {mirror}, so the last sum is {gap} + {mirror}.";
    total_differs(got, advice) = "You got {got}. {advice} Everyone makes mistakes!";
    but_it_is(total) = "But {total} is what I wrote!";
    every_line_fits() = "Every line of yours is right.";
}

// Why it works
pub const FUNNEL_GUESSES: [&str; 3] = ["Nine", "About 90", "Hundreds"];

sentences! {
    example_beginning(start, gap) = "Say you choose {start}. The difference between it and its reverse is {gap}.";
    own_beginning(start, gap) = "You chose {start}. The difference between it and its reverse is {gap}.";
    columns_title() = "Borrows and carries";
    column_by_column() = "Work it column by column";
    next_column() = "Next column";
    try_your_own() = "Worked on paper? Type your number";
    ones_borrow(top, bottom, raised, digit) = "<b>Ones.</b> {top} is less than {bottom}, as it always is here. Borrow ten: {raised} − {bottom} = {digit}.";
    tens_borrow(raised, bottom, digit) = "<b>Tens.</b> They were equal, but the top one has lent one. So it borrows too: {raised} − {bottom} = {digit}.";
    hundreds_left(top, bottom, digit) = "<b>Hundreds.</b> The top one has lent one, which leaves {top} − {bottom} = {digit}.";
    ones_add(top, bottom, sum) = "<b>Now reverse and add. Ones:</b> the difference’s two ends meet. {top} + {bottom} = {sum}.";
    tens_add(digit, sum) = "<b>Tens.</b> {digit} + {digit} = {sum}. Write 8, and carry 1.";
    hundreds_add(start, top, bottom, total) = "<b>Last, the hundreds:</b> the ends meet again. {top} + {bottom} and the carry make 10, so {start} ends at {total}.";
    funnel_title() = "Every number at once";
    all_the_numbers(count) = "all {count} three-digit numbers";
    funnel_question() = "Leaving out 0, how many different differences do they have?";
    funnel_reason(start) = "There are just nine, and every one of them leads to 1089. The thick line is for {start}.";
    equal_ends_label() = "equal ends";
    reach(count, total) = "{count} reach {total}";
    funnel_says(gaps, zeros) = "Of the 900 numbers, {gaps}. All of those go on to 1089. The other {zeros} have equal ends, and reach 0.";
    swap_title() = "Hundreds become ones";
    first_digit() = "First digit";
    last_digit() = "Last digit";
    larger_holds(hundreds, ones) = "larger: {hundreds} × 100 and {ones} × 1";
    smaller_holds(hundreds, ones) = "smaller: {hundreds} × 100 and {ones} × 1";
    swap_says(more, fewer) = "The larger number has {more} in its hundreds and {fewer} in its ones. The smaller has {fewer} in its hundreds and {more} in its ones.";
    swap_nothing() = "The ends are equal, so reversing changes nothing. The difference is 0.";
    swap_outcome(apart, gap) = "The ends are {apart} apart, so the difference is {apart} × 99 = <b>{gap}</b>.";
    every_case_title() = "100 to 999";
    block(first, last) = "{first} to {last}";
    every_case_summary(hits, allowed, zeros) = "<b>{hits} of {allowed}</b> numbers with different ends reached 1089: the gold squares. The solid stripes are the {zeros} with equal ends, which reach 0.";
    grid_says(run, hits, zeros) = "A square for each number. So far {run} have been worked: {hits} reached 1089, and {zeros} reached 0.";
    base_title() = "Another base";
    base() = "Base";
    another_number() = "Another number";
    base_outcome(base, count, written, value) = "In base {base}, every number with different ends ({count} in all) reaches <b>{written}</b>, which we would write as {value}.";
    width_title() = "Another length";
    digits() = "Digits";
    one_total(count, total) = "All {count} numbers with different ends reach <b>{total}</b>. One envelope will do.";
    several_totals(totals) = "<b>No single prediction works:</b> {totals}.";
    totals_says(totals) = "A bar for each different total. Number of bars: {totals}.";
}

// Challenge
pub const REASONS: [&str; 3] = [
    "No digit is bigger than that",
    "The hundreds and the ones columns each add those two ends",
    "1089 is in that times table",
];

sentences! {
    carried_on() = "Going on from your difference";
    pattern() = "Every difference has 9 in the middle, and ends that add to 9.";

    perform_title(start) = "They choose {start}";
    perform_brief() = "Do the sums for your friend. Find the difference, reverse it, and add.";
    perform_nudge() = "Start with the ones. The top digit is too small, so borrow.";
    perform_hint() = "Keep the difference at three digits, even if it starts with 0, and write all three backwards.";
    perform_worked(larger, smaller, gap, mirror, total) = "{larger} − {smaller} = {gap}. Reversed, that is {mirror}, and {gap} + {mirror} = {total}.";
    wrong_flip_detail(gap) = "Write the three digits of {gap} in the opposite order.";
    added_another(mirror) = "It looks as if you added a different number from the {mirror} on the pad. That is easy to do!";
    sums_right_detail() = "They open the envelope, and it matches.";
    your_working() = "Your working";
    your_total_differs(total, prediction) = "You got {total}. The envelope says {prediction}.";
    right_total_wrong_line(total) = "{total} is right, but the ringed line is not.";

    ends() = "Pattern";
    why_title() = "What do the ends add to?";
    why_brief() = "There are only these nine differences. Add the first and last digits of each.";
    the_ends_add_to() = "The ends always add to";
    why_does_it_settle() = "Why does that decide the total?";
    choose_a_reason() = "Choose a reason too.";
    why_nudge() = "Try 198: add the 1 and the 8. Then try another.";
    why_hint() = "Write 198 above 891. Which digits meet in each column?";
    why_key(sum, reason) = "The ends add to {sum}. {reason}.";
    wrong_sum_of_ends_detail() = "Leave the middle digit out: in 198, the ends are 1 and 8.";
    true_but_no_reason_detail() = "It doesn’t say what happens in the last sum. Which digits meet when you add the reverse?";
    settled_detail() = "The ends add to 9. They meet in the hundreds, and again in the ones. The tens are 9 + 9.";
    if_ends_made(sum) = "If the ends make {sum}";
    column_totals(sum, total) = "<p>{sum} hundreds + 18 tens + {sum} ones = {total}</p>";
    blotted_title() = "Find the hidden digits";
    gap_begins(digit) = "Ink covers their subtraction. You can see only that the difference begins with {digit}.";
    gap_ends(digit) = "Ink covers their subtraction. You can see only that the difference ends with {digit}.";
    the_whole_gap() = "The whole difference";
    ends_nudge() = "Only nine differences are possible. What is the same in all of them?";
    blotted_worked(shown, other, gap) = "{shown} + {other} = 9, and the middle is 9, so it is {gap}.";
    ends_make_ten_detail() = "The hundreds column gives one away, so the ends add to 9, not 10.";
    middle_cancels_detail() = "They start equal. But the top one gives a ten to the ones, so it has to borrow too.";
    keep_the_digit(shown) = "Start from the {shown} that you can see, and keep it in its place.";
    under_theirs() = "Your difference, under theirs";
    ends_differ(given, shown) = "You have {given} where they have {shown}.";
    theirs() = "theirs";
    yours() = "yours";

    gap() = "Shortcut";
    gap_title() = "Find the difference";
    gap_brief(first, last) = "Their number begins with {first} and ends with {last}. You can’t see the middle digit.";
    gap_nudge() = "The middle digit doesn’t move when you reverse. How far apart are the ends?";
    gap_worked(apart, gap) = "The ends are {apart} apart, so the difference is {apart} × 99 = {gap}.";
    added_back() = "Adding your difference to the smaller number";
    misses(sum, larger) = "That makes {sum}, but the larger number is {larger}.";
    middle_not_needed_detail(apart) = "The ends are {apart} apart, and each step between them is worth 99.";
    hundreds_only_detail(apart) = "The larger number has {apart} more in its hundreds, but {apart} fewer in its ones.";
    times_nine_detail() = "A digit moves from the hundreds to the ones. So each step is worth 99, not 9.";

    repair_title() = "Find their mistake";
    repair_brief(total) = "They got {total}, and they say that your trick is broken. Which line went wrong first?";
    the_faulty_line() = "The first line that is wrong";
    repair_nudge() = "Check each line against the ones above it, from the top.";
    blamed_a_right_line_detail() = "Nothing had gone wrong yet. Look further down.";
    too_late_detail() = "That line follows correctly from the ones above. The mistake is higher up.";
    their_working() = "Their working, still wrong";
    redone() = "Done again from that line";
}

// The demonstration
sentences! {
    show_seal(prediction) = "Before you begin, write {prediction} and seal it in an envelope.";
    show_hand_over() = "Give your friend the envelope, some paper and a pen. Then turn your back.";
    show_number() = "They write any three-digit number. Its first and last digits must be different.";
    show_subtract() = "They reverse it, and take the smaller number from the larger.";
    show_add() = "They keep three digits, reverse that answer, and add.";
    show_open() = "They say their total out loud. Then they open the envelope.";
}

// Perform it yourself
pub const PROMPTS: [(&str, &str); 5] = [
    ("“I had a dream about you. Hold this for me.”", "Hand over the sealed envelope."),
    ("“Write any three-digit number, with different ends.”", "Give them the pen, and turn your back."),
    ("“Write it backwards. Take the smaller from the larger.”", "If they get 0, ask for a new number."),
    ("“Keep three digits, even a 0 in front. Write that backwards, and add.”", "Wait. Don’t hurry them."),
    ("“What did you get? Now open the envelope.”", "Let them open it. Don’t touch it."),
];

sentences! {
    prediction_cue() = "Your prediction is inside";
    gap_cue() = "They must get one of these";
    zero_cue() = "099 reverses to 990";
    their_number() = "The number they chose";
    their_total() = "The total they got";
    cause(slip, advice) = "{slip}. {advice}";
    nothing_wrong() = "Then their total is right. Check what is in the envelope!";
    compare_lines() = "Here is how it should go. Compare it with theirs, from the top.";
}

// Verdicts
crate::headlines! {
    sums_right() = "Every line is right";
    settled() = "That is the reason";
    read_through_ink() = "You never needed their number";
    middle_not_needed() = "The middle digit never mattered";
    wrong_subtraction() = "Check the subtraction";
    wrong_flip() = "Check the reverse";
    wrong_addition() = "Check the addition";
    wrong_sum_of_ends() = "Add just the two ends";
    true_but_no_reason() = "That is true, but it is not the reason";
    ends_make_ten() = "Your ends make ten";
    middle_cancels() = "The middle digits don’t leave 0";
    wrong_gap() = "That is not their difference";
    hundreds_only() = "You counted only the hundreds";
    times_nine() = "Each step is 99, not 9";
    ones_added() = "Take the ones away, don’t add them";
    blamed_a_right_line() = "That line has the right value";
    lost_the_shown_digit() = "That is not their difference";
    never_borrowed() = "The small digit was taken from the big one";
    never_paid_back() = "A borrowed ten was not taken from its column";
    dropped_the_zero() = "The zero in 099 was left out";
    forgot_to_flip() = "The difference was not reversed";
    forgot_to_carry() = "A carry was left out";
}
