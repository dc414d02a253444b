// How long hints and reviews take in Chromium, with the server and in the static site:
// `SITE=DIR LUDOTECA=target/release/ludoteca node bench/coach.js`.

import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { openTab, script } from "../tests/browser/fixtures.js";
import { Server, StaticHost } from "../tests/browser/hosts.js";

const GAMES = ["snort", "lasca", "gomoku", "brisca:match=off", "sueca:match=off", "mines:expert"];
const REVIEWED_MOVES = 60;
const HINT_EVERY = 4;

/**
 * The longest of some games of level 3, as a record of people who stop after `REVIEWED_MOVES`.
 * @param {string} game
 */
function longGame(game) {
  const folder = mkdtempSync(join(tmpdir(), "ludoteca-"));
  const file = join(folder, "games.txt");
  const bots = game.startsWith("mines") ? ["level3"] : ["level3", "level3"];
  const command = ["match", game, ...bots, "--games", "40", "--seed", "1", "--records", file];
  execFileSync(process.env.LUDOTECA, command, { stdio: "ignore" });
  const records = readFileSync(file, "utf8").trim().split("\n\n");
  rmSync(folder, { recursive: true });
  /** @param {string} record */
  const movesOf = (record) => /^moves:(.*(?:\n .*)*)/m.exec(record)[1].trim().split(/\s+/);
  const [record] = records.toSorted((a, b) => movesOf(b).length - movesOf(a).length);
  const moves = movesOf(record).slice(0, REVIEWED_MOVES);
  const lines = [
    ...record.replaceAll(/^bot:.*/gm, "person:").match(/^(game|person|seed|position):.*/gm),
    `moves: ${moves.join(" ")}`,
    moves.length < movesOf(record).length ? "ending: resignation 0" : "",
  ];
  return { record: lines.join("\n"), plies: moves.length };
}

const games = GAMES.map(longGame);
const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
const browser = await chromium.launch({ executablePath, args });

for (const [name, host] of [
  ["The server", new Server()],
  ["The static site", new StaticHost()],
]) {
  await host.start();
  const context = await browser.newContext({ baseURL: host.url, serviceWorkers: "block" });
  const page = await openTab(context, host, []);
  console.log(name);
  for (const [at, { record, plies }] of games.entries()) {
    await page.goto("/");
    const url = await script(page, "api.js");
    const { id, hints } = await page.evaluate(
      async ([url, record, plies, every]) => {
        const { api } = await import(url);
        const [id] = (await api.importFile(new Blob([record]), {})).stored;
        const hints = [];
        for (let ply = 0; ply < plies; ply += every) {
          const began = performance.now();
          // A move to try again comes with its hint.
          await api.exercise({ id, ply });
          hints.push(Math.round(performance.now() - began));
        }
        return { id, hints };
      },
      [url, record, plies, HINT_EVERY],
    );
    const began = performance.now();
    await page.goto(`/review/${id}`);
    await page.locator(".review-summary").waitFor({ timeout: 120_000 });
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    // The first hint also waits for the engine to load.
    const [first, ...rest] = hints;
    console.log(
      `  ${GAMES[at]}: first hint ${first} ms, slowest other ${Math.max(...rest)} ms; review of ${plies} moves ${seconds} s`,
    );
  }
  await page.close();
  await host.kill();
}
await browser.close();
