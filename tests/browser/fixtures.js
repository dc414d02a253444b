// Each test gets a server with an empty history, and as many browsers as it asks for.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { test as base, expect } from "@playwright/test";
import jsQR from "jsqr";

export { expect };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const ME = { kind: "me" };
export const OPEN = { kind: "open" };

class Server {
  port = "0";

  constructor(home) {
    this.env = { ...process.env, LUDOTECA_HOME: home };
  }

  async start(...flags) {
    const args = ["serve", "--port", this.port, ...flags];
    this.process = spawn(process.env.LUDOTECA, args, { env: this.env });
    const [printed] = await once(this.process.stdout, "data");
    this.ownerLink = /http\S+#owner=\w+/.exec(printed)[0];
    ({ origin: this.url, port: this.port } = new URL(this.ownerLink));
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** The squares of a stored Minesweeper game, from its record, which only the terminal can read. */
  minefield(id) {
    const record = execFileSync(process.env.LUDOTECA, ["export", `${id}`], { env: this.env });
    const rows = /layout: (\S+)/.exec(record)[1].split("/");
    const all = (wanted) =>
      rows.flatMap((row, y) =>
        [...row].flatMap((c, x) =>
          c === wanted ? String.fromCharCode(97 + x) + (rows.length - y) : [],
        ),
      );
    return { mines: all("*"), safe: all(".") };
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use, info) => {
    const server = new Server(info.outputPath("home"));
    await server.start();
    await use(server);
    await server.kill();
  },

  /** Opens a browser of its own. Its page keeps every frame that it sent and received, and the last state. */
  visit: async ({ browser, server }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (path, options = {}, prepare = () => {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      const page = Object.assign(await context.newPage(), { sent: [], received: [] });
      contexts.push(context);
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on(
        "console",
        (line) => /Security|Trusted|Error:/.test(line.text()) && faults.push(line.text()),
      );
      page.on("request", (sent) => sent.url().includes(server.url) || faults.push(sent.url()));
      page.on("websocket", (socket) =>
        socket.on("framesent", ({ payload }) => page.sent.push(JSON.parse(payload))),
      );
      page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => {
          page.received.push(payload);
          if (JSON.parse(payload).type === "state") page.state = JSON.parse(payload);
        }),
      );
      await prepare(page);
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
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

/** Makes a table as the page's visitor, and goes to it. */
export async function sitDown(page, table) {
  await page.evaluate(async (table) => (await import("/js/start.js")).start(table), table);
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

/** Types moves, for a page that holds every seat. */
export async function type(page, moves) {
  await page.getByText("Play by keyboard").click();
  for (const move of moves.split(" ")) {
    const { ply } = page.state;
    await page.getByLabel("Type a move").fill(move);
    await page.keyboard.press("Enter");
    await atPly(page, ply + 1);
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
