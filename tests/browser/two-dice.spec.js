// What is particular to Two dice.
import { expectDiagnoses } from "./support/figures.js";
import { furtherStudent, openFurther } from "./support/path.js";
import { student } from "./support/student.js";
import { expect, open, test } from "./support/test.js";

test.use({ hasTouch: true });

test.describe("two dice", { tag: "@two-dice" }, () => {
  test("the pad refuses a wrong product, and keeps it to be mended", async ({ page }) => {
    await open(page, "two-dice/try.html");
    const ui = student(page, "touch");
    await ui.press("Roll them here");
    await ui.type("That makes", 37);
    await expect(page.getByRole("textbox")).toHaveAttribute("aria-invalid", "true");
    await expect(page.getByRole("textbox")).toHaveValue("37");
  });

  test("the lines to choose from are numbered on the sheet", async ({ page }) => {
    await open(page, "two-dice/challenge.html#repair/1");
    await student(page, "touch").find(/Line 1\. Top × top.*Line 4\. White bottom × red top/);
    await expect(page.locator(".board .column-sum text.t-soft")).toHaveText(["1", "2", "3", "4", "Total"]);
  });

  test("the lab's total follows the dice, whatever is rolled", async ({ page }) => {
    await openFurther(page, "two-dice/why.html");
    const ui = furtherStudent(page, "touch");
    await ui.find(/= 63\. That is 7 × 9/);
    await page.locator("[data-part=lab]").getByRole("radio", { name: "20" }).first().check({ force: true });
    await ui.press("Roll again");
    await ui.find(/= 189\. That is 21 × 9/);
  });

  test("It went wrong names a die's own bottom", ({ page }) =>
    expectDiagnoses(page, "two-dice", [[{ "One die’s top": 2, "The other die’s top": 6, "Their total": 33 }, /by its own bottom/]]));
});
