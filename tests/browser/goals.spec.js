// The workshop's ladder, on which the pupil writes every line.
import { readFileSync } from "node:fs";
import { simplified } from "./support/school.js";
import { student } from "./support/student.js";
import { KEY, button, expect, expectAccessible, expectQuestionToFit, open, openAfresh, ready, test } from "./support/test.js";

test.use({ hasTouch: true });

/** Writes each line that is waiting. */
async function write(page, ui) {
  const label = page.locator(".writing label");
  await expect(page.locator(".goal-play")).toBeVisible();
  while (await label.count()) {
    const asked = await label.textContent();
    await ui.type(/^Line \d/, simplified(asked.match(/: (.*) =/)[1]));
    await expect(label.filter({ hasText: asked })).toHaveCount(0);
  }
}

async function addStep(page, ui, operation, by) {
  await ui.press("Add a step");
  await ui.choose("The next step", operation);
  if (typeof by === "number") await ui.type("The number", by);
  else await ui.choose("Using a number, or an earlier line", by).then(() => ui.press("Add this step"));
  await expect(page.locator(".writing")).toBeVisible();
  await write(page, ui);
}

async function claim(page, ui, kind, number) {
  if (await button(page, "Make my claim").count()) await ui.press("Make my claim");
  await ui.choose("The last line…", kind);
  await (number === undefined ? ui.press("Test my claim") : ui.type(/^It /, number));
}

const SAME = "is always the same number";
const LADDER = {
  five: [[], SAME, 5],
  bracket: [[], SAME, 4],
  seven: [[["Divide", 2], ["Take away", /^n$/], ["Add", 4]], SAME, 7],
  return: [[["Divide", 3], ["Take away", 4]], "is the secret itself"],
  mend: [[[3, 12]], SAME, 4],
  table: [[["Add", /^n$/], ["Add", 3]], "is always a multiple", 5],
  twice: [[["Divide", 4], ["Take away", /^n$/], ["Add", 7]], SAME, 10],
  minus: [[], SAME, 3],
  square: [[["Take away", /power/], ["Divide", 3]], "is the secret itself"],
  both: [[["Divide", 2], ["Take away", /^2a \+ b$/]], SAME, 5],
  dice: [[[2, 10]], "gives both secrets away"],
  birthday: [[["Take away", 155]], "gives both secrets away"],
};

async function reach(page, ui, name) {
  const [steps, ...claimed] = LADDER[name];
  await write(page, ui);
  for (const [does, by] of steps) {
    if (typeof does === "string") await addStep(page, ui, does, by);
    else {
      await ui.press(new RegExp(`^Change line ${does} `));
      await ui.type("Change its number to", by);
      await expect(page.locator(".writing")).toBeVisible();
      await write(page, ui);
    }
  }
  await claim(page, ui, ...claimed);
}

test("all twelve are climbed on a phone, and each is seen to be reached", async ({ page }) => {
  await open(page, "workshop.html");
  await page.getByRole("link", { name: /^I’ll do the algebra/ }).click();
  await ready(page);
  const ui = student(page, "touch", async (control) => {
    await expect(page.locator(".helping > .actions")).toBeInViewport({ ratio: 0.99 });
    await expect(control).toBeInViewport();
  });
  for (const [index, name] of Object.keys(LADDER).entries()) {
    await expect(page).toHaveURL(new RegExp(`#goal/${name}$`));
    await expect(page.locator(".rung")).toContainText(`Goal ${index + 1} of 12`);
    await reach(page, ui, name);
    await expect(page.locator(".verdict h3")).toHaveText("Goal reached!");
    await expect(page.locator(".verdict h3")).toBeInViewport({ ratio: 1 });
    if (index < 11) await ui.press("Next goal");
  }
  await ui.find(/Goals reached: 12 of 12[^]*Now invent your own/);
  await page.getByRole("link", { name: "Open this trick in the workshop" }).click();
  await expect(page.locator(".line").last()).toContainText("100a + b");
});

test("by keyboard: nothing is given away, slips are named, and the work outlasts the tab", async ({ page }) => {
  await open(page, "goals.html#goal/seven");
  const ui = student(page, "keyboard");
  await expectQuestionToFit(page);
  await ui.type(/^Line 2/, "2n");
  await ui.type(/^Line 3/, "8n");
  await ui.find(/Unlike terms were joined[^]*Try n = 3/);
  await expectAccessible(page);
  await write(page, ui);
  await ui.press("Add a step");
  await ui.choose("The next step", "Divide");
  await ui.type("The number", 4);
  await ui.find(/does not divide every term exactly/);
  await expectAccessible(page);
  await ui.type("The number", 2);
  await ui.type(/^Line 4/, "(2n+6)/2");
  await ui.find(/equal, but not finished/);
  expect(await ui.read()).not.toContain("n + 3");
  await ui.type(/^Line 4/, "n+6");
  await ui.find(/Only one term was divided/);
  await write(page, ui);

  await page.evaluate(() => sessionStorage.clear());
  await openAfresh(page, "goals.html#goal/seven");
  await addStep(page, ui, "Take away", /^n$/);
  await claim(page, ui, SAME, 3);
  await ui.find(/not the goal yet/);
  await expectAccessible(page);
  await ui.type(/^It /, 7);
  await ui.find(/That claim is not true[^]*It ends on 3, not 7/);
  await ui.press("Try again");
  await addStep(page, ui, "Add", 5);
  await ui.press("Remove my last step");
  await addStep(page, ui, "Add", 4);
  await claim(page, ui, SAME, 7);
  await ui.find(/Goal reached/);
  await expectAccessible(page);
});

test("hints are about the line being written, and then about the goal", async ({ page }) => {
  await open(page, "goals.html#goal/return");
  const [ui, hints] = [student(page, "touch"), page.locator(".hints")];
  await ui.type(/^Line 2/, "n+4");
  await ui.find(/Line 3/);
  await ui.press("Hint");
  await expect(hints).toContainText("Multiply every term in the bracket by 3");
  await write(page, ui);
  await expect(hints).toHaveCount(0);
  await ui.press("Hint");
  await expect(hints).toContainText("Undo the steps");
});

test("goals won on the bench stay won, and a draft begun for one carries on", async ({ page }) => {
  const record = readFileSync(new URL("../fixtures/progress-v1-goals.txt", import.meta.url), "utf8");
  await page.addInitScript(([key, record]) => localStorage.getItem(key) ?? localStorage.setItem(key, record), [KEY, record]);
  await open(page, "workshop.html");
  await expect(page.locator(".line")).toHaveCount(4);
  await page.getByRole("link", { name: "Go to that goal" }).click();
  await expect(button(page, /^Read two dice ?, reached/)).toBeVisible();
  const ui = student(page, "touch");
  await write(page, ui);
  await addStep(page, ui, "Take away", 4);
  await claim(page, ui, "is the secret itself");
  await ui.find(/Goals reached: 3 of 12/);
});

test("goals are set as homework, where a wrong line is what is marked, and print with their key", async ({ page }) => {
  await open(page, "workshop-notes.html");
  await page.getByRole("link", { name: "Choose goals" }).click();
  const ui = student(page, "touch");
  for (const goal of ["Choose the ending", "Give back the secret"]) await ui.press(goal);
  await ui.type("Number of questions", 2);
  const link = await page.getByRole("textbox", { name: "The link for your students" }).inputValue();
  await open(page, link);
  await ui.press("Start");
  for (const slips of [false, true]) {
    await ui.find(new RegExp(`Question ${slips ? 2 : 1} of 2[^]*Line 2`));
    if (slips) await ui.type(/^Line 2/, "999");
    await write(page, ui);
    await claim(page, ui, SAME, await page.locator(".working .algebra").last().textContent());
    await ui.press("Next question");
  }
  await ui.find(/1 of 2 right first time/);
  await open(page, link.replace("homework", "worksheet"));
  await expect(page.locator("#sheets .working")).toHaveCount(2);
  await expect(page.locator("#keys .problem-set").last()).toContainText(/That is \d+\. So it always ends on \d+\./);
});
