import { fill } from "../support/school.js";
import { followACard, pickUp } from "../support/columns.js";

export { confess } from "../support/columns.js";

export async function spectate(ui, how = {}) {
  await ui.press("Deal the cards");
  return followACard(ui, how);
}

export const challenges = {
  async perform(ui, right) {
    await pickUp(ui, right ? [1, 1, 1] : [1, 0, 1]);
    return /from the 27-card table/;
  },

  async settle(ui, right) {
    const [cards] = await ui.numbers(/Now with (\d+) cards/);
    await ui.type("Which place", right ? (cards + 1) / 2 : 11);
    return /Eleven is the centre only of 21/;
  },

  async repair(ui, right) {
    for (const round of [1, 2, 3, 4]) await ui.choose(`Round ${round}`, right || round === 1 ? "Middle" : "Stop");
    await ui.press("Check my answer");
    return /stopped too early/;
  },

  async range(ui, right) {
    const [, low, high, where] = await ui.find(/has (\d+) to (\d+) above it.*its column (in the middle|at the bottom)/);
    const stacked = right ? (where === "in the middle" ? 7 : 14) : 0;
    await ui.type("Fewest above", stacked + Math.floor(low / 3));
    await ui.type("Most above", stacked + Math.floor(high / 3));
    await ui.press("Check my answer");
    return /left out the cards above/;
  },

  async rule(ui, right) {
    const [divisor, added, start] = await ui.numbers(/divides by (\d), rounds up and adds (\d).*starts at (\d+)/);
    let number = start;
    const next = () => (number = Math[right ? "ceil" : "floor"](number / divisor) + added);
    await fill(ui, (await ui.read()).match(/(?<=textbox ")After turn \d/g).map((label) => [label, next()]));
    return /rounds down/;
  },
};

export async function prompt(ui) {
  for (let round = 0; round < 3; round++) {
    await ui.press("Right");
    await ui.find(/Stack the middle one, then theirs \(right\), then the left one/);
    await ui.press("Next");
  }
  await ui.find(/Pause before card 11/);
}
