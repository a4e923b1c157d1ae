//! Every sentence that this trick's figures say.

use crate::ui::markup::html::{Html, sentences};

pub const DIGIT_COLUMNS: [&str; 4] = ["nines", "threes", "ones", "lost"];
/// Top, middle and bottom, as they are written in a code.
pub const GATHER_LETTERS: [&str; 3] = ["T", "M", "B"];
pub const CARELESS_STYLES: [&str; 3] = ["Follow the answer", "Left one on top", "Right one on top"];
/// Where a column may be at fault, "the right column" would read as the correct one.
pub const SIDES: [&str; 3] = ["left-hand", "middle", "right-hand"];

// Try it
sentences! {
    call_a_number() = "Call a number, 1 to 27.";
    bad_link() = "That link’s number made no sense. Call one yourself.";
    your_number() = "Your number";
    any_will_do() = "Any one will do. It matters at the end.";
    you_called(place) = "You called <b>{place}</b>";
}

// Why it works
sentences! {
    mended_run() = "Your card, with true answers";
    example_beginning_one(place, card, start, digits) = "Say you call {place} and think of the {card}, which begins with 1 card above it. In base three, {start} is {digits}.";
    example_beginning_many(place, card, start, digits) = "Say you call {place} and think of the {card}, which begins with {start} cards above it. In base three, {start} is {digits}.";
    own_beginning_one(card, start, digits) = "Your {card} began with 1 card above it. In base three, {start} is {digits}.";
    own_beginning_many(card, start, digits) = "Your {card} began with {start} cards above it. In base three, {start} is {digits}.";
    ending_one(digits, above, place) = "I wrote {digits}, which is {above}. With 1 card above it, your card is number {place}.";
    ending_many(digits, above, place) = "I wrote {digits}, which is {above}. With {above} cards above it, your card is number {place}.";
    round_gather(round, gather) = "round {round}: <tspan class=\"strong t-magic\">{gather}</tspan>";
    digits_title() = "The digits slide";
    above() = "above";
    at_the_start() = "At the start";
    flipped() = "reversed";
    another_start() = "Try another start, and watch the last row";
    digits_are(nines, threes, ones, count) = "{nines} {threes} {ones} is {count}";
    digit_rows_says(rows) = "Cards above yours, in base three, at the start and after each round: {rows}.";
    trail_narration(trail) = "Cards above, at the start and after each round: {trail}.";
    threads_title() = "Where your card could be";
    your_card() = "your card";
    threads_says(counts, trail) = "One line for each card. Places still possible, at the start and after each round: {counts}. Cards above yours: {trail}.";
    threads_note() = "Each line is one card. I pick up the column that holds that card.";
    threads_question() = "Round 1 turned 27 places into 9. How many will round 2 leave?";
    threads_reason() = "Every round joins the lines in threes: 27, 9, 3, 1.";
    every_case_title() = "27 cards × 27 numbers";
    card_axis() = "where the card starts";
    number_axis() = "the number called";
    every_case_summary(hits, all) = "<b>{hits} of {all}</b> cards landed on the number called. Each gold square is one of them.";
    grid_says(hits, run) = "A square for each card and each number called. Checked so far: {run}. Landed where they should: {hits}.";
    row(row) = "row {row}";
    column_number(name, number) = "{name}: {number}";
    deal_grid_says() = "The 27 cards as dealt, each with its number of cards above in base three. The last digit is 0 all down the left column, 1 down the middle and 2 down the right. The first two digits give the row.";
    worked_caption(place, start, above) = "They call {place}, so you need {above} above. Their card starts with {start} above it.";
    worked_head() = "<th scope=\"col\">Round</th><th scope=\"col\">Above</th><th scope=\"col\">Pick-up</th><th scope=\"col\">Above now</th>";
}

// Experiments
sentences! {
    careless_title() = "Ignore an answer";
    round_careless(round) = "round {round}: <tspan class=\"strong t-slip\">ignored</tspan>";
    places_says(counts) = "Places still possible, at the start and after each round: {counts}.";
    careful_outcome(place) = "Every pick-up follows the answer, so every card ends at place {place}.";
    careless_outcome(places) = "The cards end in <b>{places} different places</b>. A round that ignores the answer moves the lines, but joins none.";
    flip_title() = "Reverse their column";
    flip_in(round) = "Reverse in round {round}";
    number_called() = "The number called";
    flip_harmless(place) = "It does not matter: the card still lands at {place}.";
    flip_harmful(landing, place) = "The card lands at <b>{landing}</b>, not {place}.";
    survivors(count) = "Numbers that still work: {count} of 27";
    survivors_says(numbers) = "These numbers still work: {numbers}.";
    swap_title() = "Swap cards half-way";
    first_card_above() = "Cards above their first card";
    second_card_above() = "Cards above their second card";
    they_swap() = "They swap";
    after_round(round) = "After round {round}";
    first_card() = "First card";
    second_card() = "Second card";
    turns_up() = "Card found";
    splice_row(name, card, above) = "<b>{name}</b><br>{card}, {above} above";
    swap_same(place) = "That is the same card twice, so it arrives at {place} as usual.";
    swap_first() = "I find their <b>first</b> card. The later answers fit it too.";
    swap_second() = "I find their <b>second</b> card. What they said before the swap fits it too.";
    swap_third(first, second) = "I find a <b>third</b> card. The answers stop fitting their first card in round {first}. They don’t fit their second in round {second}.";
    wrong_answers(runs, landed) = "There are {runs} ways to give exactly one wrong answer, and the card arrives in {landed} of them.";
    swaps(runs, thirds) = "Take every number, first card and second card. There are {runs} ways to swap after round 1. Of those, {thirds} find a card that nobody thought of.";
}

// Challenge
sentences! {
    from_base_three() = "From base three";
    into_base_three() = "Into base three";

    steer() = "Choose the piles";
    steer_title(place) = "Send their card to place {place}";
    steer_brief() = "Each round ends with a pick-up. Where will you put their column?";
    choose_all_three() = "Choose top, middle or bottom for all three rounds first.";
    steer_nudge(place) = "If their card is number {place}, how many cards lie above it?";
    steer_hint(above) = "Make {above} out of nines, threes and ones. Round 1 adds the ones, and round 3 the nines.";
    steer_worked(above, nines, threes, ones, gathers) = "{above} = {nines} × 9 + {threes} × 3 + {ones} × 1. Round 1 adds the ones, so choose {gathers}.";
    steered_detail(above, digits) = "You needed {above} above, which is {digits} in base three. Round 1 added the ones, on the right. Round 3 added the nines, on the left.";
    forgot_to_subtract_detail(place, above) = "Your pick-ups put {place} cards above theirs. But card number {place} has only {above} above it.";
    wrong_end_detail(above, digits) = "You need {above} above, and {above} is {digits} in base three. Round 1 adds the ones, so read the digits from the right.";
    upside_down_detail() = "Count the columns that go above theirs. On top there are none, so top is 0 and bottom is 2.";
    round_is_off_detail(above, round, digit) = "You need {above} above. Round {round} adds the {digit}, and your pick-up added the wrong number of them.";
    race_label() = "Your pick-ups, tried on all 27 cards";
    this_code_label() = "These pick-ups, tried on all 27 cards";
    race_result(arrived, place) = "{arrived} of 27 reached place {place}";
    race_says(place) = "All 27 cards finish at place {place}.";
    wanted_here() = "wanted here";
    you_said() = "you said";
    all_landed_here() = "all landed here";
    built_total(above, place) = "<b>= {above}</b> above, so place {place}";

    predict_title() = "Where will their card land?";
    predict_brief(gathers) = "Another magician picks up {gathers}. Which number was called?";
    packets_says(gathers) = "Three packets seen from the side. Their column goes: {gathers}.";
    landing_place() = "The place where it lands";
    predict_nudge() = "Turn each pick-up into a digit: top is 0, middle is 1, bottom is 2.";
    predict_hint() = "Round 1 is worth ones, round 2 threes and round 3 nines. That gives the cards above.";
    predict_worked(nines, threes, ones, above, place) = "{ones} × 1 + {threes} × 3 + {nines} × 9 = {above} above, so it is card number {place}.";
    predicted_detail(nines, threes, ones, above) = "{ones} × 1 + {threes} × 3 + {nines} × 9 = {above} above, and theirs is the next.";
    forgot_to_add_detail(above) = "The pick-ups do make {above}, but that counts the cards above theirs.";
    read_wrong_end_detail() = "You used round 1 for the nines. But round 1 adds the ones, and round 3 adds the nines.";
    wrong_landing_detail(place, round, needs, has) = "For {place}, round {round} would put their column {needs}. This magician put it {has}.";

    perform_on_paper() = "Their card must end at that place. Write down where their column goes in each of the three rounds.";
    perform_title(place) = "They call {place}";

    repair_title() = "Which round went wrong?";
    repair_brief(called, landed) = "They called {called}, but their card ended at {landed}. Exactly one round has a mistake.";
    the_faulty_round() = "The round that went wrong";
    lay_in_top_row(column) = "<span class=\"by-secret\">Their card</span> lay in the {column} column, in the top row.";
    lay_one_down(column) = "<span class=\"by-secret\">Their card</span> lay in the {column} column, 1 card down.";
    lay_many_down(column, depth) = "<span class=\"by-secret\">Their card</span> lay in the {column} column, {depth} cards down.";
    round_heading(round) = "<b>Round {round}.</b>";
    pointed(column) = "They pointed to the {column} column.";
    went_one(gather) = "That went {gather}, leaving 1 card above theirs.";
    went_many(gather, above) = "That went {gather}, leaving {above} cards above theirs.";
    repair_nudge() = "Check three things in each round. Did they point to their card? Did its column go to the correct place? Did it stay in order?";
    repair_hint(place, gathers) = "The pick-ups for {place} are {gathers}. After a good round, cards above = 9 × columns above + cards above it in its column.";
    was_misplaced(round, put, place, right) = "In round {round} their column went {put}. For {place} it should go {right}.";
    was_misnamed(round, said, held) = "In round {round} they pointed to the {said} column, but their card was in the {held} one.";
    was_flipped(round, before, after) = "In round {round} their column was reversed: the card went from {before} down in it to {after} down.";
    too_early_detail(round) = "In round {round} they told the truth, and their column went to the correct place, in order.";
    too_late_detail(round) = "Round {round} was done correctly. The mistake is in an earlier round.";
    mended_label(round) = "Played again, with round {round} done correctly";
    mended_result(landed, called) = "They called {called}, and the card ends at {landed}";
    their_card() = "their card";
    called(place) = "called {place}";
}

// The demonstration
sentences! {
    show_opening(place) = "Your friend calls {place}. Find its three pick-ups on your cheat sheet. Hold the cards face up.";
}

// Perform it yourself
sentences! {
    say_call() = "“Give me any number from 1 to 27.”";
    do_call() = "Write it where everyone can see, and tap it here.";
    gather_cue(code, place) = "{code} Theirs {place}";

    they_called() = "The number they called";
    cause_forgot(place) = "You made the code from {place} itself, and forgot to take away 1.";
    cause_wrong_end() = "You used the code backwards. Round 1 takes the first letter.";
    cause_upside_down() = "Top and bottom changed places. The first column you pick up is the bottom.";
    cause_always_flipped() = "You pushed the columns together each time, which reverses them.";
    cause_flipped(round) = "Their column was reversed in round {round}.";
    right_code(place, gathers) = "The pick-ups for {place} are {gathers}. If they forgot or swapped their card, anything can happen. Just start again.";
}

// The praise for an answer, or the name of its slip
crate::headlines! {
    steered(place) = "It goes to place {place}";
    forgot_to_subtract() = "You forgot to take away 1";
    wrong_end() = "Right digits, read from the wrong end";
    upside_down() = "Top and bottom have changed places";
    round_is_off(round) = "The first mistake is in round {round}";
    predicted(place) = "It lands at {place}";
    forgot_to_add() = "You forgot to add 1";
    wrong_landing(place) = "{place} needs different pick-ups";
    found_the_round(round) = "The mistake is in round {round}";
}

pub fn example_beginning(place: usize, card: Html, start: usize, digits: Html) -> Html {
    if start == 1 {
        example_beginning_one(place, card, start, digits)
    } else {
        example_beginning_many(place, card, start, digits)
    }
}

pub fn own_beginning(card: Html, start: usize, digits: Html) -> Html {
    if start == 1 { own_beginning_one(card, start, digits) } else { own_beginning_many(card, start, digits) }
}

pub fn ending(digits: Html, above: usize, place: usize) -> Html {
    if above == 1 { ending_one(digits, above, place) } else { ending_many(digits, above, place) }
}

pub fn went(gather: &str, above: usize) -> Html {
    if above == 1 { went_one(gather) } else { went_many(gather, above) }
}

/// Where their card lay in a deal, with `depth` cards above it in its column.
pub fn lay(column: &str, depth: usize) -> Html {
    match depth {
        0 => lay_in_top_row(column),
        1 => lay_one_down(column),
        _ => lay_many_down(column, depth),
    }
}
