//! What the steps' pictures say, and the reply to each try.

use crate::ui::markup::html::sentences;

// Paths
sentences! {
    your_path_says(yours) = "Cards in rows. Your path is on these cards: {yours}.";
    my_path_says(mine) = "Cards in rows. My path is on these cards: {mine}.";
    both_paths_says(yours, mine) = "Cards in rows. Your path is on these cards: {yours}. Mine is on these: {mine}.";
    next_hop(card, worth) = "The {card} counts <b>{worth}</b>. Hop on that far, and tap the card where you land.";
    counted_own_card(worth) = "That is one too few. Say “one” on the next card, and count to {worth}. Follow the small numbers.";
    count_again(worth) = "That hop is not {worth}. At the end of a row, go on to the next row. Follow the small numbers.";
    now_send_me() = "Now tap where <b>I</b> land. Can you send me to a different card?";
    same_hop(worth) = "I cannot land there. I am on the same card, so I must hop {worth} too. Tap where I land.";
    on_my_path() = "That card is on my path already. Tap another card in the top row.";
    joins_at(card) = "That path lands on mine at the {card}, so I win. Tap another card in the top row.";
}

// Chances
sentences! {
    your_guess() = "Your guess";
    test_your_guess() = "Now test your guess. Tap any card in the top row, to see its path.";
    more_than_that(guess) = "It is more than {guess}! See for yourself. Tap any card in the top row, to see its path.";
    that_one_joins(start) = "The path from card {start} <b>ends with mine</b>. Tap another card in the top row.";
    that_one_escapes(start) = "The path from card {start} never meets mine! Tap another card in the top row.";
    ending_with_me() = "Starts that end with me";
    joined_says(starts) = "A whole deck in rows of ten. These starts end with me: {starts}.";

    i_win() = "I win";
    you_win() = "You win";
    unplayed_says(games) = "{games} empty squares, one for each game.";
    games_says(won, games) = "{games} games. I won {won} of them.";
    look_at_the_games(estimate) = "Here are the 100 games. I won all the gold ones, so {estimate} is not the best estimate. Tap a better one.";
}
