// What is particular to the 27-card lesson.
import { columns, pointAt } from "./support/columns.js";
import { expectDenialToDropTheRun } from "./support/denial.js";
import { furtherStudent, goFurther, openFurther } from "./support/path.js";
import { student } from "./support/student.js";
import { button, expect, goToTab, open, openUnfolded, test, unfold } from "./support/test.js";
import { spectate } from "./tricks/27-cards.js";

test.use({ hasTouch: true });

test.describe("27 cards", { tag: "@27-cards" }, () => {
  for (const place of [1, 27]) {
    test(`the card arrives at ${place}, and Why it works retells that run`, async ({ page }) => {
      await open(page, "27-cards/try.html");
      const ui = student(page, "touch");
      const card = await spectate(ui, { place, row: 7 });
      await expect(page.locator("[data-reveal]")).toHaveText(card);
      await expect(page.locator(".found [data-card]")).toHaveAttribute("data-card", card);
      await goToTab(page, "Why it works");
      await goFurther(page);
      await ui.find(new RegExp(`Your ${card} began with 22 cards above it`));
      await ui.find(new RegExp(`your card is number ${place}\\.`));
    });
  }

  test("the cards on the table are the cards that each column reads out", async ({ page }) => {
    await open(page, "27-cards/try.html#6");
    const named = await columns(student(page, "touch"));
    const seen = await page.locator("[data-card]").evaluateAll((cards) => {
      const placed = cards.map((card) => ({ name: card.dataset.card, box: card.getBoundingClientRect() })).sort((a, b) => a.box.y - b.box.y);
      return [0, 1, 2].map((column) => placed.filter(({ box }) => Math.floor((3 * (box.x + box.width / 2)) / innerWidth) === column).map(({ name }) => name));
    });
    expect(seen).toEqual(named);
  });

  test("a double tap answers once, and a tap skips the motion", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await open(page, "27-cards/try.html#6");
    const left = button(page, /^Left/);
    await expect(left).toBeEnabled();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await left.dblclick();
    await expect(left).toBeDisabled();
    // Past the half second in which a second tap is part of the first, and still in motion.
    await page.clock.runFor(550);
    await expect(left).toBeDisabled();
    await left.click({ force: true });
    await expect(left).toBeEnabled();
    await expect(page.getByRole("main")).toContainText("Round 2 of 3");
  });

  test("a wrong answer can be undone, and the page's words may be swapped by a translator", async ({ page }) => {
    await open(page, "27-cards/try.html#11");
    const ui = student(page, "touch", () =>
      page.evaluate(() => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const nodes = [];
        while (walker.nextNode()) if (!walker.currentNode.parentElement.closest("svg, noscript")) nodes.push(walker.currentNode);
        nodes.forEach((node) => node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data })));
      }),
    );
    const [[card]] = await columns(ui);
    await pointAt(ui, card, true);
    await ui.press("Undo the last step");
    for (const round of [1, 2, 3]) await ui.find(new RegExp(`Round ${round} of 3`)).then(() => pointAt(ui, card));
    await ui.press(/^I’ve said it/);
    await expect(page.locator("[data-reveal]")).toHaveText(card);
  });

  test("the figures and labs answer to the student", async ({ page }) => {
    await openFurther(page, "27-cards/why.html");
    const ui = furtherStudent(page, "keyboard");
    await ui.type("Try another start", 26);
    await ui.find(/2 2 2 is 26, 2 2 2 is 26, 1 2 2 is 17, 0 1 2 is 5/);
    await ui.press("3");
    await ui.find(/after each round: 27, 9, 3, 1\./);
    await ui.choose("Round 2", "Left one on top");
    await ui.find(/3 different places/);
    await ui.find(/These numbers still work: 2, 5, 8, 11, 14, 17, 20, 23, 26\./);
    await ui.press("Reverse in round 2");
    await ui.press("Reverse in round 3");
    await ui.find(/These numbers still work: 5, 14, 23\./);
    await ui.find(/stop fitting their first card in round 2\. They don’t fit their second in round 1/);
    await ui.type("Cards above their second card", 4);
    await ui.find(/What they said before the swap fits it too/);
  });

  test("the numbers written in the prose agree with the engine's pictures and tables", async ({ page }) => {
    await openFurther(page, "27-cards/why.html");
    await expect(page.locator("tbody tr").first()).toHaveText(/22\s*middle\s*9 × 1 \+ 7 = 16/);
    await expect(page.getByRole("main")).toContainText("There are 18,954 ways to swap after round 1. Of those, 11,664 find");
    await expect(page.getByRole("main")).toContainText("can leave the card at 8 or 9.");
    await goToTab(page, "Perform it yourself");
    await unfold(page);
    await expect(page.locator("#codes li").nth(16)).toHaveText("17 MBM");
    await open(page, "27-cards/notes.html");
    await expect(page.getByRole("main")).toContainText("It is 14. That has 9 + 3 + 1 = 13 cards above it");
  });

  test("It went wrong is honest when several slips fit, and the cue can be hidden", async ({ page }) => {
    await openUnfolded(page, "27-cards/perform.html");
    const ui = student(page, "touch");
    await ui.type("The number they called", 19, { enter: false });
    await ui.type("Where their card really was", 20);
    await ui.find(/I can’t tell which[^]*forgot to take away 1/);
    await ui.type("Where their card really was", 19);
    await ui.find(/Check the count/);
    for (const name of ["6", "Left", "Hide"]) await ui.press(name);
    await expect(page.locator(".prompter :is(.fig, .magic)")).toHaveCount(0);
  });

  test("a run that was denied is not retold as the student’s, until the denial is undone", async ({ page }) => {
    await open(page, "27-cards/try.html");
    const ui = student(page, "touch");
    await spectate(ui);
    await expectDenialToDropTheRun(page, ui, { canForget: true });
  });

  test("praise for a code reads its digits as they are drawn", async ({ page }) => {
    await open(page, "27-cards/challenge.html#steer/1");
    const ui = student(page, "touch");
    for (const [round, gather] of ["Top", "Top", "Bottom"].entries()) await ui.choose(`Round ${round + 1}`, gather);
    await ui.press("Check my answer");
    await expect(page.locator(".verdict")).toContainText("18 above, which is 200 in base three. Round 1 added the ones, on the right");
  });

  test("Hide takes the stacking order too, and Next keeps the answers after Back", async ({ page }) => {
    await openUnfolded(page, "27-cards/perform.html");
    const [ui, prompter] = [student(page, "touch"), page.locator(".prompter")];
    for (const name of ["6", "Left", "Hide"]) await ui.press(name);
    await expect(prompter).not.toContainText(/theirs|stack/i);
    for (const name of ["Show", "Back", "Back", "Next", "Next"]) await ui.press(name);
    await expect(prompter).toContainText("Stack theirs (left), then the right one");
    for (const name of ["Back", "Back", "7"]) await ui.press(name);
    await expect(prompter).toContainText("Step 2 of 8");
    await expect(button(prompter, "Next"), "the column was for another number").toHaveCount(0);
  });
});
