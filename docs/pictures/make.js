// Makes the manual's pictures from the real program. It needs tmux:
// `CHROMIUM_SHELL=PATH LUDOTECA=target/release/ludoteca node docs/pictures/make.js`.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { Server } from "../../tests/browser/hosts.js";
import { terminalHtml } from "./terminal.js";

/** @import {Page} from "@playwright/test" */
/** @typedef {{width: number, height: number}} Size */

const LAPTOP = { width: 1100, height: 720 };
const PHONE = { width: 375, height: 740 };
const DESK = { width: 1360, height: 740 };
const GAP = 12;
const STUDY = `game: gomoku:rule=renju
study: Holding the diagonal
moves: h8 i9 j6 (i7 {Another start for Black.} g9) i8 (h7 i7 g6) i7 {Black has an open three, so White
  must block at one end.} g9 (k5 {The other end.}) g7 {Now White has time to attack.} [label h7 A]`;

const home = mkdtempSync(join(tmpdir(), "ludoteca-"));
const server = new Server(home);
const env = { ...server.env, LUDOTECA_LANG: "en" };
/** @param {string[]} args */
const run = (...args) => execFileSync(process.env.LUDOTECA, args, { env, encoding: "utf8" });

let stored = 0;
/** Imports a record, and returns its number. @param {string} record */
function store(record) {
  writeFileSync(join(home, "game.txt"), record);
  run("import", join(home, "game.txt"));
  return ++stored;
}

/**
 * Stores a game of level 3 against itself, with a person in place of the seat to move after so many
 * moves. Without a number, it is the whole game and the person lost it.
 * @param {string} game
 * @param {number} seed
 * @param {number} [plies]
 */
function storeGame(game, seed, plies) {
  const file = join(home, "match.txt");
  const bots = game.startsWith("mines") ? ["level3"] : ["level3", "level3"];
  run("match", game, ...bots, "--games=1", `--seed=${seed}`, "--overwrite", "--records", file);
  const text = readFileSync(file, "utf8");
  const moves = /^moves:(.*(?:\n .*)*)/m.exec(text)[1].trim().split(/\s+/).slice(0, plies);
  const { to_move } = JSON.parse(run("show", "--file", file, `--ply=${moves.length}`, "--json"));
  const own = to_move ?? (text.includes("winners: 0") ? 1 : 0);
  const seats = bots.map((bot, seat) => (seat === own ? "person:" : `bot: ${bot}`));
  const start = text.match(/^(game|seed):.*/gm);
  return store([...start, ...seats, `moves: ${moves.join(" ")}`].join("\n"));
}

await server.start();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_SHELL });

/**
 * A screenshot of the owner's browser, after `visit`.
 * @param {Size} viewport
 * @param {"light" | "dark"} colorScheme
 * @param {(page: Page) => Promise<unknown>} visit
 */
async function shot(viewport, colorScheme, visit) {
  const options = { viewport, colorScheme, hasTouch: viewport === PHONE, locale: "en" };
  const page = await browser.newPage({ ...options, baseURL: server.url, reducedMotion: "reduce" });
  await page.goto(server.ownerLink);
  await page.locator("main.home").waitFor();
  await visit(page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  await page.evaluate(() => scrollTo(0, 0));
  return (await page.screenshot()).toString("base64");
}

/** Asks for a hint, and then for its move. @param {Page} page */
async function askForHint(page) {
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await page.getByRole("button", { name: "Show the move" }).click();
}

/** @type {(game: string, seed: number, plies: number) => (page: Page) => Promise<void>} */
const hinted = (game, seed, plies) => async (page) => {
  await page.goto(`/history/${storeGame(game, seed, plies)}`);
  await page.getByRole("button", { name: "Continue" }).click();
  await askForHint(page);
};

/** @type {(path: string, ready: string) => (page: Page) => Promise<void>} */
const opened = (path, ready) => async (page) => {
  await page.goto(path);
  await page.locator(ready).first().waitFor({ timeout: 120_000 });
};

/**
 * Writes a picture of some pieces of HTML in a grid.
 * @param {string} name
 * @param {number} columns
 * @param {string[]} cells
 */
async function save(name, columns, cells) {
  const page = await browser.newPage({ viewport: { width: 4000, height: 2000 } });
  const grid = `display: inline-grid; grid-template-columns: repeat(${columns}, auto); gap: ${GAP}px`;
  await page.setContent(`<main style="${grid}; background: #8a857c">${cells.join("")}</main>`);
  await page.locator("main").screenshot({ path: join(import.meta.dirname, `${name}.png`) });
}

/** @type {(shots: string[], width: number) => string[]} */
const images = (shots, width) =>
  shots.map((png) => `<img width="${width}" src="data:image/png;base64,${png}">`);

/** @param {number} id */
const terminal = (id) => terminalHtml([process.env.LUDOTECA, "resume", String(id)], env, "HH");

try {
  const laptops = [
    await shot(LAPTOP, "light", hinted("cats-and-dogs", 3, 10)),
    await shot(LAPTOP, "dark", hinted("brisca", 2, 11)),
    await shot(LAPTOP, "dark", opened(`/review/${storeGame("gomoku", 1)}`, ".review-summary")),
    await shot(LAPTOP, "light", hinted("lasca", 2, 22)),
  ];
  await save("web", 2, images(laptops, LAPTOP.width));

  const phones = [
    await shot(PHONE, "light", opened("/", ".cover")),
    await shot(PHONE, "dark", hinted("mines", 4, 4)),
    await shot(PHONE, "light", hinted("gomoku:size=11", 5, 12)),
  ];
  await save("phones", 3, images(phones, PHONE.width));

  const learning = [
    await shot(PHONE, "light", opened("/learn/cats-and-dogs", ".lessons")),
    await shot(PHONE, "light", opened("/lesson/gomoku-open-four.1", "[role=gridcell]")),
    await shot(PHONE, "light", opened("/puzzle/lasca-easy-118", "[role=gridcell]")),
  ];
  await save("learning", 3, images(learning, PHONE.width));

  const study = opened(`/analysis/${store(STUDY)}~7`, ".engine .chance");
  await save("analysis", 1, images([await shot(DESK, "light", study)], DESK.width));

  const games = [storeGame("lasca", 4, 16), storeGame("brisca", 3, 9)];
  await save("app", 2, [await terminal(games[0]), await terminal(games[1])]);
} finally {
  await browser.close();
  await server.kill();
  rmSync(home, { recursive: true });
}
