import { SIDES, columns, pointAt } from "../support/columns.js";

const GATHERS = ["Top", "Middle", "Bottom"];
const digits = (above) => [above % 3, Math.floor(above / 3) % 3, Math.floor(above / 9)];

/** Plays Try it, and gives what the reveal should be. With `slip`, the second answer is wrong. */
export async function spectate(ui, { slip = false, place = 6, row = 4 } = {}) {
  await ui.press(String(place));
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

/** Each answers the question on screen; a wrong one gives the slip that should be named. */
export const challenges = {
  async steer(ui, right) {
    const [place] = await ui.numbers(/Steer their card to (\d+)/);
    const code = right ? digits(place - 1) : digits(place - 1).reverse();
    for (const round of [0, 1, 2]) await ui.choose(`Round ${round + 1}`, GATHERS[code[round]]);
    await ui.press("Check my answer");
    return /read from the wrong end/;
  },

  async predict(ui, right) {
    const gathers = (await ui.find(/gathers (\w+), (\w+), (\w+)\./)).slice(1);
    const [ones, threes, nines] = gathers.map((word) => GATHERS.findIndex((gather) => gather.toLowerCase() === word));
    await ui.press(String(ones + 3 * threes + 9 * nines + Number(right)));
    return /forgot to add the one/;
  },

  async perform(ui, right) {
    const [place] = await ui.numbers(/They call (\d+)/);
    for (const [round, digit] of digits(place - 1).entries()) {
      const [, said] = await ui.find(new RegExp(`Round ${round + 1}: “It’s in the (\\w+) column`));
      const theirs = SIDES.find((side) => side.toLowerCase() === said);
      const fromBottom = SIDES.filter((side) => side !== theirs);
      fromBottom.splice(right ? 2 - digit : digit, 0, theirs);
      for (const side of fromBottom.slice(0, 2)) await ui.press(new RegExp(`^${side}`));
    }
    return /Top and bottom have changed places/;
  },

  async repair(ui, right) {
    const [place] = await ui.numbers(/They called (\d+), but/);
    const rounds = [...(await ui.read()).matchAll(/lay in the (\w+) column, (\d+) cards? down\. They said (\w+)\..*?leaving (\d+)/g)];
    const faulty = rounds.findIndex(([, held, depth, said, after], round) => held !== said || +after !== 9 * digits(place - 1)[round] + +depth);
    await ui.press(`Round ${right ? faulty + 1 : ((faulty + 1) % 3) + 1}`);
    return faulty === 2 ? /Nothing had gone wrong yet/ : /damage was already done/;
  },
};

/** Goes through the prompter up to its Finish button. 6 is bottom, middle, top. */
export async function prompt(ui) {
  await ui.press("6");
  for (const order of [/Stack theirs \(left\), then the right one/, /Stack the right one, then theirs/, /then the middle one, then theirs/]) {
    await ui.press("Left");
    await ui.find(order);
    await ui.press("Next");
  }
  await ui.find(/Pause before card 6/);
}
