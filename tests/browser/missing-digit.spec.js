// What is particular to the crossed-out digit.
import { expectDenialToDropTheRun } from "./support/denial.js";
import { furtherStudent, goFurther, openFurther } from "./support/path.js";
import { student } from "./support/student.js";
import { button, expect, expectAccessible, expectNoSidewaysScroll, expectOneScreen, goToTab, open, openUnfolded, test } from "./support/test.js";
import { prompt, spectate } from "./tricks/missing-digit.js";

test.use({ hasTouch: true });

test.describe("the crossed-out digit", { tag: "@missing-digit" }, () => {
  test("the prompter forgets the last spectator's digits", async ({ page }) => {
    await openUnfolded(page, "missing-digit/perform.html");
    const ui = student(page, "touch");
    await prompt(ui);
    for (const name of ["Finish", "Perform again", "Next", "Next", "Next", "Next"]) await ui.press(name);
    await expect(page.locator(".cue")).toContainText("Sum: 0");
  });

  test("hints stop at the last, however fast they are asked for", async ({ page }) => {
    await open(page, "missing-digit/challenge.html");
    for (const name of ["Hint", "Bigger hint", "Show me"]) await button(page, name).evaluate((hint) => (hint.click(), hint.click()));
    await expect(page.locator(".hints li")).toHaveCount(3);
  });

  test("thirty digits work on the pad, 0 gets its reason, and a full lap means 9", async ({ page }) => {
    await open(page, "missing-digit/try.html");
    const ui = student(page, "touch", () => expectOneScreen(page));
    await ui.press("Work it out here");
    for (const [typed, cause] of [["42", /three digits or more/], ["1".repeat(31), /31 digits, and there is room for 30/], ["123.5", /fraction/]]) {
      await ui.type("The number", typed);
      await ui.find(cause);
    }
    const number = 901234567890123456789012345678n;
    const result = String(number - 135n);
    await ui.type("The number", number.toLocaleString("en"));
    await ui.type("Its digits, added", 135);
    await ui.type("The result", result);
    await expectAccessible(page);
    await button(page, "0").first().tap();
    await ui.find(/a missing 0 looks just like a missing 9/);
    await expectOneScreen(page);
    await button(page, "9").first().tap();
    await ui.type("The other digits", result.slice(1));
    await expect(page.locator("[data-reveal]")).toHaveText("9");
    await expectOneScreen(page);
    await goToTab(page, "Why it works");
    await goFurther(page);
    await expect(page.locator(".places li")).toHaveCount(30);
    await expectNoSidewaysScroll(page);
  });

  test("a 0 crossed out on paper is found afterwards", async ({ page }) => {
    await open(page, "missing-digit/try.html");
    const ui = student(page, "keyboard");
    for (let line = 0; line < 4; line++) await ui.press("Done");
    await ui.type("The other digits", "18");
    await ui.press("That’s not it");
    for (const [label, line] of [["The number", 110], ["Its digits, added", 2], ["The result", 108]]) await ui.type(label, line);
    await ui.press("0");
    await ui.find(/You crossed out a 0/);
  });

  test("the method can be discovered, and survives other bases and scrambles", async ({ page }) => {
    await openFurther(page, "missing-digit/why.html");
    const ui = furtherStudent(page, "keyboard");
    await ui.press("4");
    await ui.find(/= 20\. That is not a multiple of 9/);
    await ui.press("2");
    await ui.find(/You have found the method/);
    await ui.find(/7 \+ 4 \+ 1 = 12\. The next multiple of 9 is 18/);
    await ui.choose("Take away", "Its digits, mixed up");
    for (const base of [3, 16]) {
      await ui.type("Base", base);
      const [, needed, crossed] = (await ui.heard()).match(new RegExp(`has ${base - 1} hours.*need (\\d+) more\\. They crossed out (\\w)`));
      expect(Number(needed)).toBe(parseInt(crossed, base));
    }
  });

  test("It went wrong names a crossed-out 0", async ({ page }) => {
    await openUnfolded(page, "missing-digit/perform.html");
    const ui = student(page, "touch");
    for (const [label, value] of [["they read add to", 18], ["The digit you said", 9], ["really was", 0]]) await ui.type(label, value);
    await ui.find(/They crossed out a 0/);
  });

  test("a run that was denied is not retold", async ({ page }) => {
    await open(page, "missing-digit/try.html");
    const ui = student(page, "touch");
    await spectate(ui);
    await expectDenialToDropTheRun(page, ui);
  });

  test("Repair sets what they wrote against what is right, and its key names the step", async ({ page }) => {
    await open(page, "missing-digit/challenge.html#repair/123456");
    const ui = student(page, "touch");
    await ui.press("The adding");
    await ui.find(/They wrote 1[89], but [\d +]+ = 17\./);
    await open(page, "worksheet.html#v1;missing-digit:repair;seed:1;n:4;same");
    await expect(page.locator("#keys .problem-set")).toContainText(Array(4).fill(/The (adding|taking away|crossing out) went wrong\./));
  });

  test("the notes give the number for base eight", async ({ page }) => {
    await open(page, "missing-digit/notes.html");
    await expect(page.locator("dd").last()).toContainText("It is 7,");
  });
});
