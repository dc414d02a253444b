// Each test gets a server with an empty history or a host of the static site, and as many browsers as it asks for.

import { test as base, expect } from "@playwright/test";
import jsQR from "jsqr";
import { Server, StaticHost } from "./hosts.js";

export { expect };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const ME = { kind: "me" };
export const OPEN = { kind: "open" };

/**
 * Opens a tab. It keeps every frame that it sent and received, and the last state. Its `goto` takes
 * the path of a page in either build.
 */
export async function openTab(context, server, faults) {
  const page = Object.assign(await context.newPage(), { sent: [], received: [] });
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "console",
    (line) => /Security|Trusted|Error:|panicked/.test(line.text()) && faults.push(line.text()),
  );
  const { origin } = new URL(server.url);
  page.on("request", (sent) => sent.url().includes(origin) || faults.push(sent.url()));
  await server.listen(
    page,
    (text) => page.sent.push(JSON.parse(text)),
    (text) => {
      page.received.push(text);
      if (JSON.parse(text).type === "state") page.state = JSON.parse(text);
    },
  );
  const goto = page.goto.bind(page);
  page.goto = async (path) => {
    // Between two fragments, a browser would not load the page again.
    if (server.address(path).startsWith(page.url().split("#")[0])) await goto("about:blank");
    return goto(server.address(path));
  };
  return page;
}

export const test = base.extend({
  /** `server` or `site`. */
  build: ["server", { option: true }],

  server: async ({ build }, use, info) => {
    const server = build === "site" ? new StaticHost() : new Server(info.outputPath("home"));
    await server.start();
    await use(server);
    await server.kill();
  },

  /** What went wrong in a page. There must be nothing. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  /** Opens a browser of its own. */
  visit: async ({ browser, server, faults }, use) => {
    const contexts = [];
    await use(async (path, options = {}, prepare = () => {}) => {
      const defaults = { baseURL: server.url, serviceWorkers: "block" };
      contexts.push(await browser.newContext({ ...defaults, ...options }));
      const page = await openTab(contexts.at(-1), server, faults);
      await prepare(page);
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Lets a test hold back what a page sends on its socket. Pass `prepare` to `visit`. */
export function stallable() {
  let held = null;
  return {
    prepare: (page) =>
      page.routeWebSocket(/socket/, (near) => {
        const far = near.connectToServer();
        near.onMessage((text) => (held ? held.push(() => far.send(text)) : far.send(text)));
      }),
    stall() {
      held = [];
    },
    release() {
      for (const send of held) send();
      held = null;
    },
  };
}

/** Clicks a control twice in one place, whatever is there the second time. */
export async function doubleTap(control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await control.page().mouse.click(x + width / 2, y + height / 2, { clickCount: 2, delay: 60 });
}

/** Clicks the first match of `selector` in the instant that it appears. Resolves once it is armed. */
export function tapOnSight(page, selector) {
  return page.evaluate((selector) => {
    const observer = new MutationObserver(() => {
      const control = document.querySelector(selector);
      if (control) observer.disconnect();
      control?.click();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  }, selector);
}

export async function readQrCode(page) {
  const pixels = await page.getByAltText("The link as a QR code").evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(200, 200).getContext("2d");
    pen.drawImage(image, 0, 0, 200, 200);
    return [...pen.getImageData(0, 0, 200, 200).data];
  });
  return jsQR(Uint8ClampedArray.from(pixels), 200, 200).data;
}

/** The address of one of the pages' scripts. */
export async function script(page, name) {
  return new URL(name, await page.locator("script[src$='/main.js']").evaluate(({ src }) => src))
    .href;
}

/** Makes a table as the page's visitor, and goes to it. */
export async function sitDown(page, table) {
  const url = await script(page, "start.js");
  await page.evaluate(async ([url, table]) => (await import(url)).start(table), [url, table]);
  await expect(page.locator("main[data-ply]")).toBeVisible();
}

export const square = (page, name) => page.locator(`[role=gridcell][data-square=${name}]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const headline = (page) => page.locator(".headline");
export const atPly = (page, ply) =>
  expect(page.locator("main")).toHaveAttribute("data-ply", `${ply}`);

/** Waits until the page shows a position in which it may move, or the end. Returns its legal moves. */
export async function turn(page, after = -1) {
  const isReady = async () => {
    const { ply, legal, outcome } = page.state;
    const shown = Number(await page.locator("main").getAttribute("data-ply"));
    return ply > after && shown === ply && (legal.length > 0 || outcome !== null);
  };
  await expect.poll(isReady, { intervals: [25] }).toBe(true);
  return page.state.legal;
}

/** Plays the first legal move, by `play`, to the end of the game. */
export async function playOut(page, play) {
  for (let legal = await turn(page); legal.length > 0; ) {
    const { ply } = page.state;
    await play(legal[0]);
    legal = await turn(page, ply);
  }
}

/** Types moves. A bot may answer one before the page has shown it. */
export async function type(page, moves) {
  await page.getByText("Play by keyboard").click();
  for (const move of moves.split(" ")) {
    const { ply } = page.state;
    await page.getByLabel("Type a move").fill(move);
    await page.keyboard.press("Enter");
    const shownPly = async () => Number(await page.locator("main").getAttribute("data-ply"));
    await expect.poll(shownPly, { intervals: [25] }).toBeGreaterThan(ply);
  }
  await page.getByText("Play by keyboard").click();
}

/** Takes the board's cursor to a square with the arrow keys. */
export async function steer(page, name) {
  const [from, to] = [
    await page.locator(":focus").boundingBox(),
    await square(page, name).boundingBox(),
  ];
  for (const [distance, back, on] of [
    [to.x - from.x, "ArrowLeft", "ArrowRight"],
    [to.y - from.y, "ArrowUp", "ArrowDown"],
  ]) {
    const steps = Math.round(distance / to.width);
    for (let step = 0; step < Math.abs(steps); step++)
      await page.keyboard.press(steps < 0 ? back : on);
  }
}
