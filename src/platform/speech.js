// Read aloud. It uses only a voice that is on the device, so no word leaves it. With none, the button stays hidden.

/** What is read, in the page's order: a step, patter, a question and its verdict, or the helper's lines. */
const READ = [
  ".step :is(h2, .step-ask > p, .meaning, .step-prompt, .step-reply, .step-found > p, .sentence)",
  ".patter, .offer > .note",
  ".ask > :not(.label), .verdict > :is(.label, h3, p), .hints li",
  ".cueline.say p",
].join();

/** @type {[RegExp, string][]} A voice would skip these, or take 5s for five seconds. */
const AS_WORDS = [
  [/([\d)]|\b[abcns])\(/g, "$1 times ("],
  [/\(([^()]*[+−][^()]*)\)/g, "open bracket $1 close bracket"],
  [/(\d)([abcns])\b/g, "$1 times $2"],
  [/(\d)½/g, "$1 and a half"],
  [/×/g, " times "],
  [/÷/g, " divided by "],
  [/\+/g, " plus "],
  [/−/g, " minus "],
  [/=/g, " equals "],
  [/\s+/g, " "],
];

const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

function ownVoice() {
  const voices = speech?.getVoices().filter(({ localService, lang }) => localService && /^en\b|^en_/.test(lang)) ?? [];
  return voices.find(({ lang }) => /GB/.test(lang)) ?? voices[0];
}

const offer = () => document.documentElement.toggleAttribute("data-voice", Boolean(ownVoice()));
offer();
// Voices arrive after the page. In Safari 15 this object takes no listeners.
if (speech) speech.onvoiceschanged = offer;

/** @param {Element} element */
function isOnScreen(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 1 && bottom > 0 && top < innerHeight;
}

/** One utterance to a block, since some voices stop part-way through a long one. @param {SpeechSynthesisVoice} voice */
function read(voice) {
  const blocks = [...document.querySelectorAll(READ)].filter(isOnScreen);
  const prose = [...document.querySelectorAll("main section > :is(h2, p, ul, ol, dl)")].filter(isOnScreen);
  for (const block of blocks.length > 0 ? blocks : prose) {
    const words = AS_WORDS.reduce((text, [sign, said]) => text.replace(sign, said), block.textContent ?? "").trim();
    if (words) speech?.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }));
  }
}

// Any other press changes what is on the screen, so it stops the reading. So does a second press of the button.
document.addEventListener("click", ({ target }) => {
  const [wasSpeaking, voice] = [speech?.speaking, ownVoice()];
  if (wasSpeaking) speech?.cancel();
  else if (voice && target instanceof Element && target.closest(".read-aloud")) read(voice);
}, true);
addEventListener("popstate", () => speech?.cancel());
addEventListener("pagehide", () => speech?.cancel());

export {};
