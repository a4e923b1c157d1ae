// What is particular to The winning die.
import { expectDiagnoses, expectLabs } from "./support/figures.js";
import { furtherStudent, openFurther } from "./support/path.js";
import { student } from "./support/student.js";
import { earned, expect, open, test } from "./support/test.js";
import { spectate } from "./tricks/winning-die.js";

test.use({ hasTouch: true });

test.describe("the winning die", { tag: "@winning-die" }, () => {
  test("the magician can lose, says so, and offers the beaten die", async ({ page }) => {
    // Every roll is then the same, and with this seed die C shows a 6.
    await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(2)));
    await open(page, "winning-die/try.html");
    const ui = student(page, "touch");
    expect(await spectate(ui)).toBe("You win");
    await ui.find(/7 to 0! I lose about one match in ten/);
    await expect(earned(page)).toHaveCount(1);
    await ui.press(/^Take my die, B/);
    await ui.find(/I’ll take A/);
  });

  test("an experiment stands beside the exact fraction", async ({ page }) => {
    await openFurther(page, "winning-die/why.html");
    const ui = furtherStudent(page, "touch");
    await ui.find(/1429248\/1594323, or about 89\.6%/);
    await ui.press("Play 1000 matches");
    const [won, lost] = await ui.numbers(/I won (\d+) and lost (\d+)/);
    expect(won + lost).toBe(1000);
  });

  test("a student's own dice are checked for a ring", ({ page }) =>
    expectLabs(page, "winning-die", [
      [{ "The six faces of die C": "1 2 3" }, /six whole numbers/],
      [{ "The six faces of die C": "9,9,9,9,9,9" }, /not a ring yet/],
      [{ "The six faces of die C": "3, 3, 5, 5, 7, 7" }, /C against A: won 20, lost 16\. It is a ring/],
    ]));

  test("a rounded probability is sent back, and costs nothing", async ({ page }) => {
    await open(page, "winning-die/challenge.html#fraction/3");
    const ui = student(page, "touch");
    await ui.type(/as a fraction/, "0.28");
    await ui.find(/it has been rounded/);
    await ui.type(/as a fraction/, "5/18");
    await ui.find(/Right first time/);
  });

  test("It went wrong tells bad luck from a wrong die", ({ page }) =>
    expectDiagnoses(page, "winning-die", [
      [{ "The highest number on their die": 6, "The highest number on your die": 3, "Wins needed for the match": 7 }, /unlucky.*10\.4%/],
      [{ "The highest number on your die": 5 }, /Your D wins only 12 of 36 pairs against C\. Next time, take B/],
    ]));
});
