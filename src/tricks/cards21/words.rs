//! Every sentence that this trick's figures say.

use crate::ui::markup::html::{Html, sentences};

pub const STOP: &str = "Stop";

pub fn range(low: usize, high: usize) -> Html {
    if low == high { exactly(low) } else { from_to(low, high) }
}

// Pictures
sentences! {
    exactly(above) = "exactly {above} above";
    from_to(low, high) = "{low} to {high} above";
    named_range(name, range) = "{name}: {range}";
    at_the_start() = "At the start";
    squeeze_says(ranges) = "Where their card can be, at the start and after each round: {ranges}.";
    after_round(round) = "After round {round}";
    three_deals_says() = "The packet dealt out after each round. The possible cards lie first in the three middle rows, then in the middle row, then at the very centre.";
    no_plan() = "none";
    no_crib() = "There is no cheat sheet for those numbers. Change the cards or the piles above.";
    crib_caption(cards, piles, last) = "<b>{cards} cards in {piles} piles.</b> Find their number. Each digit beside it is one round. Deal across from the left, ask, and put that many piles above theirs. So 0 is the top, and {last} the bottom. Of the other piles, one from further left always goes nearer the top. In every pile, the card dealt first goes on top.";
}

// Try it
sentences! {
    opening_says() = "Three columns of seven cards, face down, with an arrow under each.";
    opening() = "Here are 21 cards. You will only think of one.";
    opening_note() = "Point three times, and I will hand it to you.";
    deal() = "Deal the cards";
}

// Why it works
sentences! {
    example_beginning_one(card) = "Say you think of the {card}, which begins with 1 card above it.";
    example_beginning_many(card, above) = "Say you think of the {card}, which begins with {above} cards above it.";
    own_beginning_one(card) = "Your {card} began with 1 card above it.";
    own_beginning_many(card, above) = "Your {card} began with {above} cards above it.";
    squeeze_title() = "Fewer and fewer places";
    squeeze_note() = "Each row is the whole packet, spread out with its top on the left. The solid card is yours.";
    squeeze_question() = "After round 1 there are 7 places left. How many after round 2?";
    squeeze_reason() = "The middle seven are dealt over just 3 rows, and the middle three over just 1.";
    hops_title() = "Every hop leads to 10 above";
    hops_says() = "The numbers 0 to 20 on a line, with a hop from each to where one round sends it. Every hop leads towards 10, and 10 hops back onto itself.";
    start_with() = "Start with this many above";
    hops_outcome(trail) = "Cards above, round after round: {trail}. A fourth round changes nothing.";
    every_case_title() = "All 21 cards";
    grid_says(run, hits) = "Each starting place, above the place where its card ends. Checked so far: {run}. Ended eleventh: {hits}.";
    every_case_summary(hits, all, place) = "<b>{hits} of {all}</b> cards ended at place {place}. Each ring is a starting place, and the square under it is the ending.";
    table_title() = "The wrong table";
    number_called() = "The number called";
    table_works(place, gathers) = "For {place}, the table says {gathers}. <b>This one happens to work.</b>";
    table_fails(place, gathers, landings) = "For {place}, the table says {gathers}. With 21 cards, that ends at place <b>{landings}</b>.";

    lab_title() = "Any packet";
    cards() = "Cards";
    piles() = "Piles";
    cards_limit(low, high) = "This lab takes {low} to {high} cards. One card is no trick, and more than {high} won’t fit on the table.";
    piles_limit(low, high) = "This lab takes {low} to {high} piles. One pile tells you nothing, and more than {high} won’t fit on the table.";
    empty_piles(cards, piles) = "{cards} cards can’t fill {piles} piles. Add cards, or take a pile away.";
    past_the_end(cards, place) = "A packet of {cards} has no place {place}. Call a number from 1 to {cards}.";
    unreachable(place) = "With these uneven piles, no fixed plan brings every card to {place}. Try another number.";
    plan_found_one(place, gathers) = "The shortest plan for {place} takes <b>1 round</b>. Piles to put above theirs: {gathers}";
    plan_found_many(place, gathers, count) = "The shortest plan for {place} takes <b>{count} rounds</b>. Piles to put above theirs: {gathers}";
    lab_cue(round, pile, above) = "<b>Round {round}: “It’s in pile {pile}.”</b> Piles that go above it: {above}.";
    lab_found(place) = "<b>Their card is number {place}.</b>";
    gather_them() = "Pick them up";
    another_card() = "Again, with another card";
}

// Challenge
sentences! {
    on_every_card() = "Tried on every card";
    reached(arrived, all, place) = "{arrived} of {all} reached place {place}";
    squeezed_detail(place) = "Those pick-ups bring any card at all to place {place}.";
    used_the_table_detail(rows) = "The table needs columns of nine, and these hold {rows}. To reach the centre, keep choosing the middle.";
    stopped_early_detail() = "The middle is right, but more than one place is still possible.";
    left_the_middle_detail(place) = "Their column went {place}. Your pick-ups don’t bring every card to the centre.";

    perform_on_paper() = "You deal three times, and each time they point to a column. Write down where their column goes in each round.";
    perform_title(place) = "Bring their card to {place}";
    perform_nudge() = "Place 11 is the centre of the packet. Where should their column go?";
    perform_hint() = "Put it between the other two, every time. The first column that you tap is the bottom.";
    perform_worked() = "Middle, middle, middle. In every round, one of the other columns goes at the bottom. Theirs goes on it, and the last goes on top.";

    squeeze() = "Where next?";
    range_title() = "Where can it be next?";
    range_on_paper(brief) = "{brief} Write the fewest and the most cards that can be above it now.";
    range_brief(low, high, place) = "Their card has {low} to {high} above it. You deal the 21, and put its column {place}.";
    before() = "Before";
    your_answer() = "Your answer";
    you_said() = "You said";
    really() = "Really";
    fewest() = "Fewest above";
    most() = "Most above";
    range_backwards() = "The fewest can’t be more than the most.";
    dealt_out() = "Dealt and picked up";
    range_nudge() = "Follow just the two end cards. How far down its column is each one dealt?";
    range_hint(added) = "Divide each end by 3, and round down. Then add the {added} cards stacked above.";
    range_worked(low, high, low_row, high_row, added, new_low, new_high) = "{low} and {high} are dealt {low_row} and {high_row} down. With {added} more on top, that is {new_low} to {new_high}.";
    forgot_the_cards_above_detail() = "That is how far down its own column it lies. Each column stacked on it adds 7 more.";
    columns_of_nine_detail() = "Nine belongs to the 27-card trick.";
    rounded_up_detail() = "Only whole rows lie above a card, so round down.";

    settle() = "Other packets";
    settle_title(cards) = "Now with {cards} cards";
    settle_brief(rows) = "Three columns of {rows}. You put theirs in the middle, again and again, until it stops moving.";
    count_to_what() = "Which place do you count to?";
    settle_nudge() = "With 21 cards it stopped with 10 above and 10 below.";
    settle_hint() = "The only card that a middle pick-up never moves is the one at the very centre.";
    settle_worked(cards, above, place) = "{cards} = {above} + 1 + {above}, so the centre card is number {place}.";
    still_eleven_detail() = "A packet of another size has another centre.";
    forgot_to_add_detail(above) = "{above} cards lie above theirs, so theirs is the next.";
    settles_at(place, above, count) = "Place {place}, with {above} above, after {count} rounds";

    repair_title() = "Fix this trick";
    repair_brief(cards, gathers, place, landings) = "With {cards} cards, a friend picks up {gathers}, and counts to {place}. But the card ends at place {landings}. Change the pick-ups.";
    no_gathers() = "That stops before it starts. Choose a pick-up for round 1.";
    stop_is_final() = "There can’t be a pick-up after a Stop.";
    repair_nudge() = "They want the centre. Is every pick-up in the middle? Are there enough of them?";
    repair_hint(cards) = "Each round leaves about a third of the places. How many rounds take {cards} down to 1?";
    repair_worked(cards, rounds) = "{cards} cards need {rounds} rounds, all in the middle.";
}

// The demonstration
sentences! {
    show_opening() = "Hold the 21 cards face up. Your friend’s column will go in the middle, every time.";
}

// Perform it yourself
sentences! {
    sandwich() = "Theirs goes between the others";
    cause_table() = "You used the 27-card trick’s code for 11.";
    cause_early() = "You stopped after two rounds.";
    always_the_middle() = "Their column goes in the middle all three times. If they forgot or swapped their card, anything can happen: just start again.";
}

// The praise for an answer, or the name of its slip
crate::headlines! {
    squeezed() = "Every card reaches the centre";
    used_the_table() = "That code is from the 27-card table";
    stopped_early() = "You stopped too early";
    left_the_middle(round) = "Round {round} was not the middle";
    range_right() = "That is the new range";
    forgot_the_cards_above() = "You left out the cards above";
    columns_of_nine() = "These columns hold seven, not nine";
    rounded_up() = "You rounded up";
    fewest_is_off() = "The fewest is wrong";
    most_is_off() = "The most is wrong";
    settled(place) = "It stops at {place}";
    still_eleven() = "Eleven is the centre only of 21";
    forgot_to_add() = "You forgot to add 1";
    wrong_settling_place() = "It does not stop there";
}

pub fn example_beginning(card: Html, above: usize) -> Html {
    if above == 1 { example_beginning_one(card) } else { example_beginning_many(card, above) }
}

pub fn own_beginning(card: Html, above: usize) -> Html {
    if above == 1 { own_beginning_one(card) } else { own_beginning_many(card, above) }
}

pub fn plan_found(place: usize, count: usize, gathers: Html) -> Html {
    if count == 1 { plan_found_one(place, gathers) } else { plan_found_many(place, gathers, count) }
}
