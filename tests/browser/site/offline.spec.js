// The site as an app: offline, after a restart, and across an update.

import { chromium } from "@playwright/test";
import {
  expect,
  headline,
  ME,
  openTab,
  playOut,
  press,
  sitDown,
  square,
  test,
  type,
} from "../fixtures.js";

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("a game is played and reviewed offline, and is there after the browser restarts", async ({
  server,
  faults,
  launchOptions,
}, info) => {
  const launch = () =>
    chromium.launchPersistentContext(info.outputPath("profile"), {
      ...launchOptions,
      // The headless shell cannot tell whether a site can be installed.
      executablePath: process.env.CHROMIUM,
      reducedMotion: "reduce",
    });
  const browser = await launch();
  const page = await openTab(browser, server, faults);
  await page.goto("/");
  await isKept(page);
  const { installabilityErrors } = await (await browser.newCDPSession(page)).send(
    "Page.getInstallabilityErrors",
  );
  expect(installabilityErrors).toEqual([]);

  await server.kill();
  await page.reload();
  await sitDown(page, { game: "gomoku:size=9", bot: "master:nodes=2000" });
  await playOut(page, (move) => square(page, move).click());
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("button", { name: "Play from here" })).toBeVisible();
  await browser.close();

  const restarted = await launch();
  const next = await openTab(restarted, server, faults);
  await next.goto("/history");
  await expect(next.getByRole("listitem")).toHaveText([/Gomoku.*won/]);
  await restarted.close();
});

test("an update waits until no game is open, and then replaces every file", async ({
  visit,
  server,
  faults,
}) => {
  const page = await visit("/", { serviceWorkers: "allow" });
  await isKept(page);
  await sitDown(page, { game: "gomoku", seats: [ME, ME] });
  await type(page, "h8");
  const versionOf = (tab) =>
    tab.locator("script[src$='/main.js']").evaluate(({ src }) => /versions.(\w+)/.exec(src)[1]);
  const old = await versionOf(page);

  // The host now has only the next version.
  const { read } = server;
  server.read = async (name) => {
    if (name.includes(old)) throw new Error("gone");
    const bytes = await read(name.replace("next", old));
    return name.includes("/") ? bytes : bytes.toString().replaceAll(old, "next");
  };
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  const isWaiting = () =>
    page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await expect.poll(isWaiting).toBe(true);

  const second = await openTab(page.context(), server, faults);
  await second.goto("/rules/lasca");
  await expect(second.getByRole("heading", { level: 1 })).toContainText("Lasca");
  expect(await versionOf(second)).toBe(old);
  await type(page, "h9");
  await press(page, "Resign");
  await press(page, "Cancel");
  expect(await isWaiting()).toBe(true);
  await second.close();

  await page.reload();
  await expect.poll(() => versionOf(page).catch(() => "")).toBe("next");
  await expect(headline(page)).toHaveText(/Black/);
  await expect(page.locator("main")).toHaveAttribute("data-ply", "2");
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([expect.stringMatching(/next$/)]);
});
