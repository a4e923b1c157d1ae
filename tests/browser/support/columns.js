// Reading three columns of cards, as a spectator does.
export const SIDES = ["Left", "Middle", "Right"];

/** Waits for the cards to be still, and gives each column's cards. */
export async function columns(ui) {
  const read = async (side) => (await ui.find(new RegExp(`button "${side} column: ([^"]+?)( theirs| bottom)?"(?! \\[disabled)`)))[1];
  return Promise.all(SIDES.map(async (side) => (await read(side)).split(", ")));
}

/** Answers for `card`; with `lie`, names the next column along instead. */
export async function pointAt(ui, card, lie = false) {
  const held = (await columns(ui)).findIndex((column) => column.includes(card));
  await ui.press(new RegExp(`^${SIDES[(held + Number(lie)) % 3]}`));
}
