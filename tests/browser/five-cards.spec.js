// What is particular to five cards.
import { expectDenialToDropTheRun } from "./support/denial.js";
import { furtherStudent, openFurther } from "./support/path.js";
import { student } from "./support/student.js";
import { button, expect, expectAccessible, expectOneScreen, goToTab, open, openUnfolded, test } from "./support/test.js";
import { enter, HAND, spectate } from "./tricks/five-cards.js";

test.use({ hasTouch: true });

const ROW = ["queen of hearts", "9 of diamonds", "king of clubs", "7 of spades"];

test.describe("five cards", { tag: "@five-cards" }, () => {
  test("the hidden card is nowhere in the page until it is named", async ({ page }) => {
    await open(page, "five-cards/try.html");
    const ui = student(page, "touch");
    await enter(ui, HAND);
    await ui.press("Give them to the assistant");
    await ui.find(/Face up, from the left/);
    expect(await page.locator("main").innerHTML()).not.toContain("2 of diamonds");
  });

  test("a second phone, reached by its link, names the fifth card from four", async ({ page }) => {
    await openUnfolded(page, "five-cards/perform.html");
    await page.getByRole("link", { name: "a phone plays the magician" }).click();
    const ui = student(page, "touch", () => expectOneScreen(page));
    await ui.find(/Show me the four cards/);
    await expectAccessible(page);
    await enter(ui, ROW);
    await ui.press("Name the fifth card");
    await expect(page.locator("[data-reveal]")).toHaveText("3 of hearts");
    await ui.press("That’s not it");
    await enter(ui, ["4 of hearts"]);
    await ui.find(/I may have mixed these cards up/);
    await ui.press("Try again");
    await ui.press("Back to the whole trick");
    await ui.find(/Choose any five cards/);
  });

  test("a second phone refuses a row that names one of its own cards", async ({ page }) => {
    await open(page, "five-cards/try.html#magician");
    const ui = student(page, "keyboard");
    await enter(ui, ["ace of clubs", "2 of clubs", "3 of clubs", "4 of clubs"]);
    await ui.press("Name the fifth card");
    await ui.find(/My assistant never laid these out/);
    await expect(page.locator("[data-reveal]")).toHaveCount(0);
  });

  test("the six orders, the pigeonholes and the ring do what the lesson says", async ({ page }) => {
    await openFurther(page, "five-cards/why.html");
    const ui = furtherStudent(page, "keyboard");
    const named = { "L M H 1": "king", "L H M 2": "ace", "M L H 3": "2", "M H L 4": "3", "H L M 5": "4", "H M L 6": "5" };
    for (const [order, rank] of Object.entries(named)) {
      await ui.press(order);
      await expect.poll(ui.heard).toContain(`from the queen of hearts: the ${rank} of hearts`);
    }
    for (const suit of ["Clubs", "Diamonds", "Hearts", "Spades", "Hearts"]) await ui.press(suit);
    await ui.find(/The fifth card had to share/);
    await ui.type("One card’s rank", 1);
    for (const [rank, outcome] of [[7, /ace on to the 7 is 6\. .* is 7\./], [8, /8 on to the ace is 6\. .* is 7\./], [1, /never have the same rank/]]) {
      await ui.type("The other’s rank", rank);
      await ui.find(outcome);
    }
  });

  test("all 2,598,960 hands are run, 15,470 to a block, with progress shown", async ({ page }) => {
    await page.clock.install();
    await openFurther(page, "five-cards/why.html");
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.getByRole("button", { name: "Check every case" }).press("Enter");
    await expect(page.getByRole("main")).toContainText("0 of 168 checked");
    await page.clock.fastForward(100);
    const ui = furtherStudent(page, "touch");
    const [, tried] = await ui.find(/([1-9][\d,]+) hands have been tried/);
    const blocks = Number(tried.replaceAll(",", "")) / 15_470;
    expect(Number.isInteger(blocks) && blocks < 168).toBe(true);
    await page.clock.resume();
    await expect.poll(ui.heard, { timeout: 120_000 }).toMatch(/168 of 168 blocks .* 2,598,960 times in 2,598,960 hands/);
  });

  test("rows run out after 124 cards", async ({ page }) => {
    await openFurther(page, "five-cards/why.html");
    const ui = furtherStudent(page, "touch");
    await ui.find(/2,598,960 hands and 6,497,400 rows/);
    await ui.type("Cards in the deck", 124);
    await ui.find(/225,150,024 hands and 225,150,024 rows\. An exact fit/);
    await ui.type("Cards in the deck", 125);
    await ui.find(/no code can work\. The limit is 124 cards/);
    await ui.type("Cards in the deck", 5);
    await ui.find(/1 hand and 120 rows/);
  });

  test("the prompter serves the magician too", async ({ page }) => {
    await openUnfolded(page, "five-cards/perform.html");
    const ui = student(page, "touch");
    await ui.press("I’m the magician");
    await enter(ui, ROW);
    for (const cue of [/\b4 on from the queen/, /It is red/]) {
      await ui.find(cue);
      await ui.press("Next");
    }
    await ui.find(/The 3 of hearts/);
  });

  test("It went wrong tells the assistant’s slip from the magician’s", async ({ page }) => {
    await openUnfolded(page, "five-cards/perform.html");
    const ui = student(page, "keyboard");
    await ui.press("Put in the cards");
    await enter(ui, [...ROW, "3 of hearts"]);
    await ui.find(/the mistake was the magician’s[^]*The 8 of hearts[^]*The count went backwards/);
    await ui.press("Rub out");
    await enter(ui, ["ace of hearts"]);
    await ui.find(/The mistake was in the row[^]*taken from right to left/);
    await expectAccessible(page);
  });

  test("a run that was denied is not retold", async ({ page }) => {
    await open(page, "five-cards/try.html");
    const ui = student(page, "touch");
    await spectate(ui);
    await expectDenialToDropTheRun(page, ui);
  });

  test("the second phone keeps its part, and its cards, after a look at another page", async ({ page }) => {
    await open(page, "five-cards/try.html#magician");
    const ui = student(page, "touch");
    await enter(ui, ROW.slice(0, 1));
    for (const tab of ["Why it works", "Try it"]) await goToTab(page, tab);
    await ui.find(/Show me the four cards[^]*So far: queen of hearts/);
    await ui.press("Back to the whole trick");
    await ui.find(/Choose any five cards[^]*No cards yet/);
  });

  test("the script, the hints and the sheet give the rule for equal ranks", async ({ page }) => {
    const rule = "clubs are lowest, then diamonds, hearts and spades";
    await openUnfolded(page, "five-cards/perform.html");
    await expect(page.locator("#script")).toContainText(rule);
    await goToTab(page, "Challenge");
    for (const name of ["Hint", "Bigger hint"]) await student(page, "touch").press(name);
    await expect(page.locator(".hints")).toContainText(rule);
    await open(page, "worksheet.html#v1;five-cards:assistant;seed:1;n:1;same");
    await expect(page.locator("#sheets")).toContainText(rule);
  });

  test("each place in a row to be fixed is named under its own card", async ({ page }) => {
    await open(page, "five-cards/challenge.html#mend/4821");
    const middles = (selector) => page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect()).map(({ x, width }) => Math.round(x + width / 2)));
    await expect(page.locator(".board .five-pick")).toHaveCount(5);
    expect(await middles(".board .five-row p")).toEqual(await middles(".board .five-pick"));
  });

  test("the prompter goes on after Back, unless a card is rubbed out", async ({ page }) => {
    await openUnfolded(page, "five-cards/perform.html");
    const ui = student(page, "touch", async () => expect((await page.locator(".prompter").boundingBox()).height).toBeLessThanOrEqual(640));
    await ui.press("I’m the assistant");
    await enter(ui, HAND);
    for (const name of ["Back", "Back", "Next", "Next"]) await ui.press(name);
    await ui.find(/Hide the 2 of diamonds/);
    for (const name of ["Back", "Rub out"]) await ui.press(name);
    await expect(button(page, "Next")).toHaveCount(0);
  });
});
