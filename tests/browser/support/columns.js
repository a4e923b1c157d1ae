// Reading three columns of cards, as a spectator does.
const SIDES = ["Left", "Middle", "Right"];

/** Waits for the cards to be still, and gives each column's cards. */
export async function columns(ui) {
  const read = async (side) => (await ui.find(new RegExp(`button "${side} column: ([^"]+?)( theirs| bottom)?"(?! \\[disabled)`)))[1];
  return Promise.all(SIDES.map(async (side) => (await read(side)).split(", ")));
}

/** Picks the columns up for a simulated spectator, with `gathers[round]` of them above theirs. */
export async function pickUp(ui, gathers) {
  for (const [round, above] of gathers.entries()) {
    const [, said] = await ui.find(new RegExp(`Round ${round + 1}: “It’s in the (\\w+) column`));
    const theirs = SIDES.find((side) => side.toLowerCase() === said);
    const fromBottom = SIDES.filter((side) => side !== theirs);
    fromBottom.splice(2 - above, 0, theirs);
    for (const side of fromBottom.slice(0, 2)) await ui.press(new RegExp(`^${side}`));
  }
}

/** Thinks of a card, answers three times and asks for the count. With `slip`, the second answer is wrong. */
export async function followACard(ui, { slip = false, row = 4 }) {
  const card = (await columns(ui))[1][row];
  for (const round of [1, 2, 3]) {
    await ui.find(new RegExp(`Round ${round} of 3`));
    await pointAt(ui, card, slip && round === 2);
  }
  await ui.find(/say your card out loud/);
  await ui.press(/^I’ve said it/);
  return card;
}

/** After "That's not it", owns up to the secret, and gives what the app should then say. */
export async function confess(ui, card) {
  await ui.press(card);
  return /Round 2 is the first answer that doesn’t fit/;
}

/** Answers for `card`; with `lie`, names the next column along instead. */
export async function pointAt(ui, card, lie = false) {
  const held = (await columns(ui)).findIndex((column) => column.includes(card));
  await ui.press(new RegExp(`^${SIDES[(held + Number(lie)) % 3]}`));
}
