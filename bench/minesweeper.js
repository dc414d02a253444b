// Minesweeper in the static site, in Chromium: how soon a click shows, and how long a replay takes to be
// imported and reviewed. `SITE=DIR node bench/minesweeper.js REPLAY`.

import { execSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { openTab, script, square } from "../tests/browser/fixtures.js";
import { StaticHost } from "../tests/browser/hosts.js";

const CLICKS = 200;
/** About as fast as the best players click. */
const [HELD_MS, PAUSE_MS] = [50, 70];

const host = new StaticHost();
await host.start();
const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
// A private window keeps its files in another process, so this one has a profile as a player's does.
const browser = await chromium.launchPersistentContext("", {
  executablePath,
  args,
  serviceWorkers: "block",
});
const page = await openTab(browser, host, []);
await page.goto("/");

// A time runs from the release of the button until the square is open and the page is laid out.
await page.evaluate(() => {
  window.times = [];
  addEventListener(
    "pointerup",
    ({ timeStamp, clientX, clientY }) => {
      const cell = document.elementFromPoint(clientX, clientY);
      const observer = new MutationObserver(() => {
        if (!cell.matches(".open")) return;
        observer.disconnect();
        cell.getBoundingClientRect();
        window.times.push(performance.now() - timeStamp);
      });
      observer.observe(cell, { attributes: true });
    },
    true,
  );
});

// A game from a given layout is played like any other, and the bench knows its safe squares.
const layout = Array.from({ length: 480 }, (_, at) => (at * 193) % 480 < 99);
const rows = layout
  .map((isMine) => (isMine ? "*" : "."))
  .join("")
  .match(/.{30}/g);
const record = `game: mines:expert,start=any\nlayout: ${rows.join("/")}`;

await page.evaluate(
  async ([url, record]) =>
    (await import(url)).startFrom("mines", { record, moves: [] }, [{ kind: "me" }]),
  [await script(page, "start.js"), record],
);
const column = (x) => (x < 26 ? "" : "a") + String.fromCharCode(97 + (x % 26));
const safe = [...layout.keys()].filter((at) => !layout[at]);
for (const name of safe.map((at) => column(at % 30) + (16 - Math.floor(at / 30)))) {
  if ((await page.evaluate(() => window.times.length)) >= CLICKS) break;
  if (!/covered/.test(await square(page, name).getAttribute("class"))) continue;
  await square(page, name).click({ delay: HELD_MS });
  await sleep(PAUSE_MS);
}
const times = (await page.evaluate(() => window.times)).toSorted((a, b) => a - b);
const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
console.log(`${times.length} clicks: median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms`);

await page.getByRole("link", { name: "History" }).click();
const began = performance.now();
await page.locator("input[type=file]").setInputFiles(process.argv[2]);
await page.locator(".entries li:nth-child(2)").waitFor();
await page.locator(".entries a").first().click();
await page.locator(".pace-details .graph").waitFor();
console.log(
  `the replay is imported and reviewed after ${Math.round(performance.now() - began)} ms`,
);

await browser.close();
await host.kill();
