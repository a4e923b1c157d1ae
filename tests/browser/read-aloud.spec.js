// Read aloud, with a stand-in for the device's voices.
import { student } from "./support/student.js";
import { button, expect, open, test } from "./support/test.js";

test.use({ hasTouch: true });

const ON_DEVICE = { name: "on the device", lang: "en-GB", localService: true };
const ON_A_SERVER = { name: "on a server", lang: "en-GB", localService: false };
const FRENCH = { name: "French", lang: "fr-FR", localService: true };

const giveVoices = (page, voices) =>
  page.addInitScript((voices) => {
    window.voices = voices;
    window.spoken = [];
    const speech = {
      speaking: false,
      getVoices: () => window.voices,
      speak: ({ text, voice }) => (window.spoken.push([voice.name, text]), (speech.speaking = true)),
      cancel: () => (speech.speaking = false),
    };
    Object.defineProperty(window, "speechSynthesis", { value: speech });
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
  }, voices);

async function listen(page) {
  await button(page, "Read aloud").tap();
  const spoken = await page.evaluate(() => window.spoken.splice(0));
  expect([...new Set(spoken.map(([voice]) => voice))]).toEqual([ON_DEVICE.name]);
  return spoken.map(([, text]) => text).join(" ");
}

test("a step is read with its sums as words, and without its answer", async ({ page }) => {
  await giveVoices(page, [ON_A_SERVER, FRENCH, ON_DEVICE]);
  await open(page, "shoe-size/why.html#step/5");
  expect(await listen(page)).toMatch(/^Multiply both parts We have 5 times s plus 50\..*What is 20 times 5 times s\?$/);
  await student(page, "touch").press("Show me");
  expect(await page.evaluate(() => speechSynthesis.speaking), "a press stops the reading").toBe(false);
  expect(await listen(page)).toMatch(/20 times open bracket 5 times s plus 50 close bracket equals 100 times s plus 1000\..*a bracket\.$/);
});

for (const [path, words] of [
  ["clock/try.html", /Think of the hour when you’d like to get up/],
  ["27-cards/challenge.html#steer/1", /Send their card to place 19/],
  ["two-dice/challenge.html#two-brackets/2", /open bracket a minus 6 close bracket times open bracket a minus 7 close bracket/],
]) {
  test(`${path} is read`, async ({ page }) => {
    await giveVoices(page, [ON_DEVICE]);
    await open(page, path);
    expect(await listen(page)).toMatch(words);
  });
}

test("there is no button until the device has a voice of its own", async ({ page }) => {
  await giveVoices(page, [ON_A_SERVER, FRENCH]);
  await open(page, "clock/try.html");
  await page.waitForFunction(() => speechSynthesis.onvoiceschanged);
  await expect(button(page, "Read aloud")).toBeHidden();
  await page.evaluate((voice) => (window.voices.push(voice), speechSynthesis.onvoiceschanged()), ON_DEVICE);
  await expect(button(page, "Read aloud")).toBeVisible();
});
