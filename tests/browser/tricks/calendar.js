import { likeTerms, sum, valueOf } from "../support/school.js";

export async function spectate(ui) {
  await ui.press("Open it at this month");
  const [corner] = await ui.numbers(/button "Start at (\d)"/);
  await ui.press(`Start at ${corner}`);
  const dates = [9, 0, 24, 15].map((more) => corner + more);
  for (const date of dates) await ui.press(`Ring ${date}`);
  await ui.press("Open the envelope");
  return String(sum(dates));
}

export async function confess(ui, total) {
  await ui.type("Your total", total - 10);
  return new RegExp(`slip in the adding[^]*= ${total}`);
}

export const challenges = {
  async predict(ui, right) {
    const [corner] = await ui.numbers(/block starts at (\d)/);
    await ui.type("Your answer", (right ? 2 : 1) * (corner + corner + 24));
    return /not doubled/;
  },

  async backwards(ui, right) {
    const [total, size] = await ui.numbers(/My total is (\d+)[^]*block of (\d) by/);
    await ui.type("Your answer", total / size - (right ? 4 * (size - 1) : 0));
    return /only divides/;
  },

  async forces(ui, right) {
    const grids = [...(await ui.find(/Grid A\. Its rows.*/))[0].matchAll(/rows are ([^.]+)/g)].map(([, rows]) => rows.match(/\d+/g).map(Number));
    const fake = grids.findIndex((cells) => cells.some((number, cell) => number + cells[0] !== cells[cell % 3] + cells[cell - (cell % 3)]));
    await ui.press(`Grid ${"ABC"[(fake + (right ? 0 : 1)) % 3]}`);
    return /always gives one total/;
  },

  "like-terms": likeTerms,

  async solve(ui, right) {
    const [, left, other] = await ui.find(/heading "Solve ([^"=]+)=([^"]+)"/);
    const gap = (c) => valueOf(left, { c }) - valueOf(other, { c });
    await ui.type("Your answer", -gap(0) / (right ? gap(1) - gap(0) : 1));
    return /one more step/;
  },

  async "nth-term"(ui, right) {
    const [first, second] = await ui.numbers(/nth term of (\d+), (\d+)/);
    await ui.type("Your answer", `${second - first}n+${right ? 2 * first - second : first}`);
    return /one step too far/;
  },
};

export async function prompt(ui) {
  await ui.type("Top left date", 5);
  await ui.find(/Write 68/);
  for (let step = 0; step < 3; step++) await ui.press("Next");
}
