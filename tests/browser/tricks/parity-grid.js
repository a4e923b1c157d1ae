import { choose, fill, numbersIn, sum, valueOf } from "../support/school.js";

const SIX = [0, 1, 2, 3, 4, 5];

export const nameOf = (row, column) => `${"ABCDEF"[column]}${row + 1}`;
export const turn = (ui, card) => ui.press(new RegExp(`^${card},`));

/** The first table on the page, as rows of 1 for face up, 0 for face down and null for a gap. */
export async function table(ui) {
  const [, lines] = await ui.find(/A grid of cards: (row 1 is [^.]*)/);
  const lies = { up: 1, down: 0, empty: null };
  return [...lines.matchAll(/row \d is ([^;]*)/g)].map(([, cards]) => cards.split(", ").map((lie) => lies[lie]));
}

const parity = (cards) => cards.reduce((total, card) => total + card, 0) % 2;
const column = (rows, index) => rows.map((row) => row[index]);

/** Makes each of `cards` lie as it does in `rows`. */
async function lay(ui, rows, cards) {
  const now = await table(ui);
  for (const [row, column] of cards) {
    if (now[row][column] === null) await turn(ui, nameOf(row, column));
    if ((now[row][column] ?? 1) !== rows[row][column]) await turn(ui, nameOf(row, column));
  }
  await ui.press("Check my answer");
}

/** With `slip`, a second card is turned too. */
export async function spectate(ui, { slip = false, card = "C4" } = {}) {
  await turn(ui, "B2");
  for (const name of ["That’s my pattern", "Now look away"]) await ui.press(name);
  for (const turned of slip ? [card, "E1"] : [card]) await turn(ui, turned);
  await ui.press("You can look now");
  return card;
}

export async function confess(ui, card) {
  await turn(ui, card);
  return /Also turned: E1/;
}

/** The cards that can be laid, whether or not a first attempt has filled them in. */
const gapsOf = async (ui) =>
  [...(await ui.read()).matchAll(/button "([A-F])(\d),/g)].map(([, letter, row]) => [row - 1, "ABCDEF".indexOf(letter)]);

export const challenges = {
  async find(ui, right) {
    await ui.find(/Find the flipped card/);
    const rows = await table(ui);
    const row = rows.findIndex(parity);
    await turn(ui, nameOf(row, right ? SIX.find((index) => parity(column(rows, index))) : rows[row].indexOf(1)));
    return /You stopped at the row/;
  },

  async border(ui, right) {
    await ui.find(/Add the border/);
    const rule = Number(!right);
    const rows = (await table(ui)).slice(0, 5).map((row) => [...row.slice(0, 5), parity(row.slice(0, 5)) ^ rule]);
    rows.push(SIX.map((index) => parity(column(rows, index)) ^ rule));
    await lay(ui, rows, await gapsOf(ui));
    return /You made every line odd/;
  },

  async fallen(ui, right) {
    await ui.find(/Put back the fallen cards/);
    const [rows, gaps] = [await table(ui), await gapsOf(ui)];
    const fits = (filling) => {
      gaps.forEach(([row, column], gap) => (rows[row][column] = (filling >> gap) & 1));
      return !rows.some(parity) && SIX.some((index) => parity(column(rows, index))) !== right;
    };
    [...Array(16).keys()].find(fits);
    await lay(ui, rows, gaps);
    return /The rows are even, but not the columns/;
  },

  async unseen(ui, right) {
    const [, letter, number] = await ui.find(/You have turned ([A-F])(\d)/);
    const at = (down, across) => nameOf((number - 1 + down) % 6, ("ABCDEF".indexOf(letter) + across) % 6);
    const wanted = right ? [at(0, 0), at(0, 2), at(3, 0), at(3, 2)] : [at(0, 0), at(0, 1), at(0, 2), at(0, 3)];
    const ringed = (await ui.find(/Ringed: ([^.]*)/))[1].split(", ");
    for (const card of new Set([...ringed, ...wanted])) {
      if (ringed.includes(card) !== wanted.includes(card)) await turn(ui, card);
    }
    await ui.press("Check my answer");
    return /The rows are even, but not the columns/;
  },

  async "odd-or-even"(ui, right) {
    await choose(ui, (label) => valueOf(label) % 2 === Number(right));
    return /the even ones/;
  },

  async "check-digit"(ui, right) {
    const [, barcode, digits] = await ui.find(/(A barcode\. )?The digits so far: ([^.]+)\./);
    const totals = digits.split("; ").map((row) => sum(numbersIn(row).map((digit, place) => (barcode && place % 2 === 0 ? 3 * digit : digit))));
    const ofRows = totals.map((total, row) => [`Check digit for row ${row + 1}`, (total + Number(!right)) % 2]);
    await fill(ui, totals.length > 1 ? ofRows : [["The check digit", (right ? 1000 - totals[0] : totals[0]) % 10]]);
    return totals.length > 1 ? /Every row is odd/ : /total’s last digit/;
  },
};

export async function prompt(ui) {
  await ui.press("Next");
  await turn(ui, "B1");
  await ui.press("They match");
  await ui.find(/Face up: F1, B6, F6/);
  for (const name of ["Next", "Next", "row 3", "column D"]) await ui.press(name);
  await ui.find(/D3 ?, now face up/);
}
