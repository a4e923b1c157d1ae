//! What the steps' pictures say, and the reply to each try.

use crate::ui::markup::html::sentences;

pub const WRONG_ROW: [&str; 2] = [
    "On top, they are dealt first, so they land in the top row. Which place is dealt last?",
    "In the middle, they are dealt second, so they land in the middle row. Which place is dealt last?",
];

// Nine cards
sentences! {
    yours(card) = "{card} (your card)";
    row_says(row, cards) = "Row {row}, from the left: {cards}. ";
    packet_says(cards) = "The packet, from the top: {cards}. ";
    the_packet() = "the packet";
    first_deal() = "first deal";
    next_deal() = "next deal";
    the_column(column) = "{column} column";
    wrong_column(column) = "Your card is not in the {column} column. Find the queen with the blue ring, and tap its column.";
    now_pick_up() = "Now I <b>pick up</b> the three columns, to make one packet. Where shall yours go? Tap any place.";

    place_on_table(row, column) = "Row {row}, {column}";
    pick_three() = "There are three blue cards. Tap three places on the table, and then check.";
    dealt_across() = "You chose a column, but I deal across. Cards 1, 2 and 3 fill the top row. Where do 4, 5 and 6 go?";
    top_row_first() = "Cards 1, 2 and 3 fill the top row. The blue cards are 4, 5 and 6. Tap where they go next.";

    first_pick_up() = "Place 6 needs 5 cards above it. Tap where your card’s column goes in the <b>first</b> pick-up.";
    second_pick_up(above) = "I have dealt again. Cards above yours in its column: <b>{above}</b>. Now tap where that column goes in the <b>second</b> pick-up.";
    wrong_place(first, second, above, place) = "Your pick-ups put {first} + {second} = {above} above it, so it is in place {place}. Place 6 needs 5 above it. Try again.";
    pick_up(round) = "Pick-up {round}";
    cards_above() = "Cards above yours";
}

// All 27 cards
sentences! {
    called(place, above) = "Place {place} has <b>{above}</b> above it.";
    block(worth, which) = "Block {which} worth {worth}";
    your_card() = "your card";
    you_have(made) = "You have {made}.";
    count_says(made, place) = "27 cards in a line. Your blocks cover {made}. Your card belongs in place {place}.";
    made_the_place(made, wanted) = "You made {made}, the number called. But your card is one of those. You need only {wanted} above it. Change your blocks.";
    too_few(made, wanted) = "You made {made}, and you need {wanted}. Add more blocks, or change a small one for a bigger one.";
    too_many(made, wanted) = "You made {made}, which is more than {wanted}. Tap a gold block to put it back.";

    choice(round, place) = "Pick-up {round}: {place}";
    blocks_says(ones, threes, nines) = "Pick-up 1 must add {ones} × 1. Pick-up 2 must add {threes} × 3. Pick-up 3 must add {nines} × 9. ";
    trail_says(places) = "The card’s place, at the start and after each pick-up: {places}. ";
    your_cards_way() = "where your card goes";
    choose_three() = "Choose top, middle or bottom for all three pick-ups, and then check.";
    upside_down(landed, place) = "It lands in place {landed}, not {place}. On top, no cards go above yours. So top is 0, and bottom is 2.";
    wrong_pick_up(landed, place, round, added, needed) = "It lands in place {landed}, not {place}. Pick-up {round} added {added}, but it must add {needed}. Change it.";

    card_in_place(card, place) = "{card}, in place {place}";
    followed_already(place) = "We have followed that card, and it ends in place {place}. Tap a different one.";
    it_lands_too(start, place) = "That card starts in place {start}, and it ends in <b>place {place}</b> too! Can you find one that doesn’t? Tap another.";
    places_says(counts) = "Places that a card could be in: {counts}.";
}
