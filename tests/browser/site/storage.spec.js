// The history in the browser: two tabs, storage that fails, and files from and to the native program.

import { execFileSync } from "node:child_process";
import { atPly, expect, ME, openTab, press, sitDown, square, test, type } from "../fixtures.js";

const TWO_PEOPLE = { game: "gomoku", seats: [ME, ME] };
const NOT_STORED = /storage is full, or it is not allowed/;
const openHistory = (page) => page.getByRole("link", { name: "History" }).click();

test("two tabs play their own games at once, and lose no move", async ({
  visit,
  server,
  faults,
}) => {
  const first = await visit("/");
  const second = await openTab(first.context(), server, faults);
  await second.goto("/");
  await Promise.all(
    [first, second].map(async (page) => {
      await sitDown(page, TWO_PEOPLE);
      await type(page, "a1 b1 a2 b2 a3 b3 a4 b4");
    }),
  );
  await first.goto("/history");
  await expect(first.getByRole("listitem")).toHaveText([/8 moves/, /8 moves/]);
});

test("a game in two tabs goes on in the one that was used last", async ({
  visit,
  server,
  faults,
}) => {
  const first = await visit("/");
  await sitDown(first, TWO_PEOPLE);
  await type(first, "a1");
  const second = await openTab(first.context(), server, faults);
  await second.goto(first.url());
  await expect(first.getByText("This game is open in another tab.")).toBeVisible();
  await type(second, "b1");
  await first.evaluate(() => dispatchEvent(new Event("focus")));
  await atPly(first, 2);
  await type(first, "a2");
  await openHistory(second);
  await expect(second.getByRole("listitem")).toHaveText([/3 moves/]);
});

test("where storage is refused, the page says so and plays on", async ({ visit, server }) => {
  const { read } = server;
  const refusal = "navigator.storage.getDirectory = () => Promise.reject(new Error());";
  server.read = async (name) =>
    name.endsWith("service-host.js") ? refusal + (await read(name)) : read(name);
  const page = await visit("/", {}, (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("refused", "SecurityError");
        },
      }),
    ),
  );
  await expect(page.getByText(NOT_STORED)).toBeVisible();
  await sitDown(page, TWO_PEOPLE);
  await type(page, "a1 b1");
  await openHistory(page);
  await expect(page.getByRole("listitem")).toHaveText([/2 moves/]);
});

test("when storage fills up, the game goes on, and what was stored stays", async ({
  visit,
  server,
}) => {
  const page = await visit("/");
  await sitDown(page, TWO_PEOPLE);
  await type(page, "a1 b1");
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(server.url).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await type(page, "a2 b2");
  await expect(page.getByText(NOT_STORED)).toBeVisible();
  await openHistory(page);
  await expect(page.getByRole("listitem")).toHaveText([/4 moves/]);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.reload();
  await expect(page.getByRole("listitem")).toHaveText([/2 moves/]);
});

test("an export of the site imports into the native program, and the reverse", async ({
  visit,
}, info) => {
  const env = { ...process.env, LUDOTECA_HOME: info.outputPath("home") };
  const ludoteca = (...args) => execFileSync(process.env.LUDOTECA, args, { env });
  const page = await visit("/");
  await sitDown(page, { game: "mines:size=3x3,mines=8,start=safe" });
  await square(page, "b2").click();
  await atPly(page, 1);
  await openHistory(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export all")]);
  ludoteca("import", await download.path(), "tests/fixtures/1/games.txt");
  const count = JSON.parse(ludoteca("history", "--json")).length;
  expect(count).toBeGreaterThan(2);

  const file = { name: "all.txt", mimeType: "text/plain", buffer: ludoteca("export", "--all") };
  await page.locator("[type=file]").setInputFiles(file);
  await expect(page.locator(".entries li")).toHaveCount(count);
});
