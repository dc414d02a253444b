// The analysis board's speed in Chromium on Linux, on a server and on the static site:
// `SITE=DIR LUDOTECA=target/release/ludoteca node bench/analysis.js`.

import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { openTab, press } from "../tests/browser/fixtures.js";
import { Server, StaticHost } from "../tests/browser/hosts.js";

/** @import {Page} from "@playwright/test" */

const MOVES = 12;
const STEPS = 400;
/** A key that is held repeats about as often. */
const KEY_MS = 60;

/** @type {(values: number[], share: number) => string} */
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))].toFixed(1);

/** A seeded generator of whole numbers below its argument. @param {number} seed */
function generator(seed) {
  let state = seed;
  return (/** @type {number} */ bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

/**
 * A RenLib library of random lines, with up to four moves at a fork and about 20 plies to a line.
 * @param {number} size
 */
function library(size) {
  const below = generator(1);
  const bytes = [...Buffer.from("\xffRenLib\xff\x03\x04", "latin1"), ...Array(10).fill(0xff)];
  /** @type {(line: number[], count: number) => void} */
  const grow = (line, count) => {
    const points = new Set();
    const width = Math.min(count, count < 8 ? 1 : 1 + below(4));
    while (points.size < width) {
      const point = 1 + below(15) + 16 * below(15);
      if (!line.includes(point)) points.add(point);
    }
    for (const [at, point] of [...points].entries()) {
      const own = Math.floor((count + at) / width);
      bytes.push(point, (at < width - 1 ? 0x80 : 0) | (own === 1 ? 0x40 : 0));
      if (own > 1) grow([...line, point], own - 1);
    }
  };
  grow([], size);
  return Buffer.from(bytes);
}

/**
 * Presses a key, and gives the time until a new element matches `selector` and the page is laid out.
 * @type {(page: Page, key: string, selector: string) => Promise<number | null>}
 */
const timeKey = (page, key, selector) =>
  page.evaluate(
    ([key, selector]) =>
      new Promise((resolve) => {
        const [old, began] = [document.querySelector(selector), performance.now()];
        const observer = new MutationObserver(() => {
          const found = document.querySelector(selector);
          if (!found || found === old) return;
          found.getBoundingClientRect();
          observer.disconnect();
          resolve(performance.now() - began);
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        dispatchEvent(new KeyboardEvent("keydown", { key }));
        setTimeout(() => resolve(null), 2000);
      }),
    [key, selector],
  );

/** Plays the engine's moves, each after it has thought for a while. @type {(page: Page) => Promise<void>} */
async function firstEvaluations(page) {
  for (const game of ["snort", "lasca", "gomoku", "brisca", "mines"]) {
    const times = [];
    while (times.length < MOVES) {
      await page.goto(`/analysis/${game}`);
      await page.locator(".engine .chance").first().waitFor();
      for (let time = 0; time !== null && times.length < MOVES; ) {
        await sleep(700);
        // The panel is emptied by the move, and filled by the evaluation.
        time = await timeKey(page, " ", ".engine .chance");
        if (time !== null) times.push(time);
      }
    }
    console.log(
      `  first evaluation, ${game}: median ${quantile(times, 0.5)} ms, worst ${quantile(times, 1)}`,
    );
  }
}

/** Gives the time from choosing a file to its tree on the page. @type {(page: Page, size: number) => Promise<number>} */
async function open(page, size) {
  await page.goto("/analysis/gomoku");
  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await press(page, "Open");
  const file = { name: "a.lib", mimeType: "application/octet-stream", buffer: library(size) };
  await page.evaluate(() => addEventListener("change", () => performance.mark("chosen"), true));
  await page.locator("[type=file]").setInputFiles(file);
  const shown = () =>
    document.querySelector(".tree button") && performance.measure("open", "chosen").duration;
  return (await page.waitForFunction(shown, null, { timeout: 120_000 })).jsonValue();
}

/** A random walk along the lines and across the variations. @type {(page: Page) => Promise<void>} */
async function stepping(page) {
  await open(page, 10_000);
  const [below, times] = [generator(2), []];
  let ply = 0;
  while (times.length < STEPS) {
    const key =
      ply < 2
        ? "ArrowRight"
        : ["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowDown"][
            below(ply < 12 ? 4 : 3) + (ply < 12 ? 0 : 1)
          ];
    const isFork = await page.locator(".tree [aria-current] + .variation").count();
    const isEnd = (await page.locator(".tree > button").count()) <= ply;
    if ((key === "ArrowDown" && !isFork) || (key === "ArrowRight" && isEnd)) continue;
    times.push((await timeKey(page, key, ".tree [aria-current]")) ?? Infinity);
    ply += { ArrowRight: 1, ArrowLeft: -1 }[key] ?? 0;
    await sleep(KEY_MS);
  }
  const [median, high, worst] = [0.5, 0.95, 1].map((share) => quantile(times, share));
  console.log(
    `  a step among 10,000 moves: median ${median} ms, 95% within ${high}, worst ${worst}`,
  );
}

const folder = mkdtempSync(join(tmpdir(), "ludoteca-"));
// The server takes a file of 2 MB, which this is.
const SIZES = [100_000, 999_990];
for (const size of SIZES) {
  const path = join(folder, "a.lib");
  writeFileSync(path, library(size));
  const timed = [process.env.LUDOTECA ?? "", "show", "--file", path];
  const { stderr } = spawnSync("/usr/bin/time", ["-f", "%e s, %M kB", ...timed], {
    encoding: "utf8",
  });
  console.log(`native, reading and checking ${size} moves: ${stderr.trim().split("\n").at(-1)}`);
}

const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
const browser = await chromium.launch({ executablePath, args });
for (const [name, host] of Object.entries({
  server: new Server(join(folder, "home")),
  site: new StaticHost(),
})) {
  await host.start();
  const page = await openTab(
    await browser.newContext({ baseURL: host.url, serviceWorkers: "block" }),
    host,
    [],
  );
  console.log(name);
  await firstEvaluations(page);
  await stepping(page);
  for (const size of SIZES) {
    const times = [];
    for (let pass = 0; pass < 3; pass++) times.push(await open(page, size));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    console.log(
      `  opening ${size} moves: median ${quantile(times, 0.5)} ms, ${(usedSize / 1e6).toFixed(0)} MB in the page`,
    );
  }
  await page.close();
  await host.kill();
}
await browser.close();
rmSync(folder, { recursive: true });
