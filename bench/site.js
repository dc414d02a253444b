// The static site's size, start, speed and memory, in Chromium on Linux:
// `SITE=DIR LUDOTECA=target/release/ludoteca node bench/site.js`.

import { execFileSync, execSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { openTab, press, script, sitDown, turn } from "../tests/browser/fixtures.js";
import { StaticHost } from "../tests/browser/hosts.js";
import { loadEngines } from "../tests/browser/site/engines.js";

/** @import {Page} from "@playwright/test" */

const PASSES = 5;
const BYTES_PER_MS = 10e6 / 8 / 1000;
const ROUND_TRIP_MS = 40;
const SLOWDOWN = 4;

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const host = Object.assign(new StaticHost(), { isCompressing: true });
await host.start();

/** A line of 10 Mbit/s to the host, which all connections share. */
let [bytesSent, freeAt] = [0, 0];
const line = createServer((near) => {
  const far = connect(host.port, "127.0.0.1");
  near.on("error", () => far.destroy()).pipe(far);
  let sent = Promise.resolve();
  far.on("data", (data) => {
    // Small pieces let the connections take turns.
    const arrival = performance.now() + ROUND_TRIP_MS;
    for (let at = 0; at < data.length; at += 16_000) {
      const piece = data.subarray(at, at + 16_000);
      sent = sent.then(async () => {
        bytesSent += piece.length;
        freeAt = Math.max(freeAt, arrival, performance.now() - 2) + piece.length / BYTES_PER_MS;
        await sleep(freeAt - performance.now());
        near.write(piece);
      });
    }
  });
  far.on("close", () => sent.then(() => near.end()));
});
await once(line.listen(0, "127.0.0.1"), "listening");
host.url = host.url.replace(host.port, line.address().port);

const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
const browser = await chromium.launch({ executablePath, args });

/**
 * Runs `work` in a tab with nothing cached. The copy for offline use is left out, since nobody waits for it.
 * @template T
 * @param {(page: Page) => Promise<T>} work
 */
async function inNewTab(work) {
  const context = await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce" });
  const page = await openTab(context, host, []);
  bytesSent = 0;
  return work(page).finally(() => context.close());
}

/** @param {Page} page */
async function playOneMove(page) {
  const isSolo = page.state.seats.length === 1;
  const move = isSolo ? "e5" : (await turn(page))[0];
  const { ply } = page.state;
  await page.locator(".keyboard input").evaluate((input, move) => {
    input.value = move;
    input.form.requestSubmit();
  }, move);
  await (isSolo ? page.locator("main[data-ply='1']").waitFor() : turn(page, ply));
}

for (const game of ["snort", "lasca", "mines", "brisca", "gomoku"]) {
  await inNewTab(async (page) => {
    await page.goto("/");
    await sitDown(page, { game });
    await playOneMove(page);
    console.log(`${game}: ${(bytesSent / 1e6).toFixed(2)} MB up to the answer to the first move`);
  });
}

const starts = [];
for (let pass = 0; pass < PASSES; pass++) {
  await inNewTab(async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    // The page itself clicks and keeps the time, so that the driver's delays are not counted.
    await page.addInitScript(() => {
      window.times = {};
      new MutationObserver(() => {
        const play = document.querySelector("[aria-label='Play: Gomoku']");
        if (play && !window.times.home) {
          window.times.home = performance.now();
          play.click();
        }
        if (document.querySelector("main[data-ply]")) window.times.table ??= performance.now();
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
    await page.goto("/");
    await page.locator("main[data-ply]").waitFor();
    starts.push(await page.evaluate(() => window.times));
  });
}
for (const mark of ["home", "table"]) {
  const times = starts.map((it) => Math.round(it[mark]));
  console.log(`${mark} shown after ${median(times)} ms (${times.join(", ")})`);
}

await inNewTab(async (page) => {
  await page.goto("/");
  const analyze = await loadEngines(page, await script(page, "."));
  for (const [game, moves, nodes] of [
    ["gomoku", "h8 j10 k7", 2_000_000],
    ["lasca", "c3-d4 e5xc3", 6_000_000],
  ]) {
    const bot = `master:nodes=${nodes}`;
    const command = ["analyze", game, "--moves", moves, "--bot", bot, "--json"];
    const [native, wasm] = [[], []];
    for (let pass = 0; pass < PASSES; pass++) {
      native.push(JSON.parse(execFileSync(process.env.LUDOTECA, command)));
      wasm.push(await analyze(`game: ${game}\nseed: 0\nmoves: ${moves}`, bot));
    }
    const [there, here] = [native, wasm].map((runs) => median(runs.map((it) => it.nodes / it.ms)));
    const ratio = Math.round((100 * here) / there);
    console.log(
      `${game}: ${Math.round(here)} nodes a ms, ${ratio}% of the native ${Math.round(there)}`,
    );
  }
});

for (const game of ["snort", "lasca", "brisca", "gomoku"]) {
  await inNewTab(async (page) => {
    await page.goto("/");
    await sitDown(page, { game, bot: "master" });
    for (let move = 0; move < 2; move++) {
      await playOneMove(page);
      await press(page, "Hint");
      await page.getByRole("button", { name: "Show the move" }).waitFor();
    }
    const devtools = await browser.newBrowserCDPSession();
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const peaks = processInfo
      .filter(({ type }) => type === "renderer")
      .map(({ id }) => /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`))[1] * 1024);
    console.log(
      `${game}: the tab's process held at most ${Math.round(Math.max(...peaks) / 1e6)} MB`,
    );
  });
}

await browser.close();
process.exit();
