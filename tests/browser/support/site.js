// What the built site holds. Every trick in it must have a player in ../tricks, or no test loads.
import { existsSync, readdirSync } from "node:fs";
import { DIST } from "./server.js";

export const PAGES = ["try", "why", "challenge", "perform"];

const slugs = readdirSync(DIST).filter((name) => existsSync(`${DIST}${name}/try.html`));
export const tricks = await Promise.all(slugs.map(async (slug) => ({ slug, ...(await import(`../tricks/${slug}.js`)) })));

export const paths = ["index.html", ...slugs.flatMap((slug) => PAGES.map((page) => `${slug}/${page}.html`))];

/** Tags a test with its trick, for `scripts/test <trick>`. */
export const tagFor = (path) => ({ tag: `@${path.split(/[/.]/)[0]}` });
