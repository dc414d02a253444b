// The bots in WebAssembly: the same moves as in the native program, in a worker that can be stopped.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { atPly, expect, headline, press, script, sitDown, square, test } from "../fixtures.js";
import { loadEngines } from "./engines.js";

const BOT = "master:nodes=3000";

test("a seed and a node budget give the same deal and the same moves as natively", async ({
  visit,
}, info) => {
  const page = await visit("/");
  const analyze = await loadEngines(page, await script(page, "."));
  const file = info.outputPath("game.txt");
  for (const game of ["snort", "lasca", "mines:expert", "brisca", "sueca", "gomoku"]) {
    let record = `game: ${game}\nseed: 2026\nmoves:`;
    for (let ply = 0; ply < 10; ply++) {
      writeFileSync(file, record);
      const args = ["analyze", "--file", file, "--bot", BOT, "--json"];
      const { best, nodes } = JSON.parse(execFileSync(process.env.LUDOTECA, args));
      expect(await analyze(record, BOT), record).toMatchObject({ best, nodes });
      record += ` ${best}`;
    }
  }
});

test("resigning stops a bot that thinks", async ({ visit }) => {
  const page = await visit("/");
  await sitDown(page, { game: "gomoku", bot: "mcts:ms=5000" });
  const started = page.waitForEvent("worker", (worker) => worker.url().includes("job-worker"));
  await square(page, "h8").click();
  const ended = (await started).waitForEvent("close");
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await ended;
  await expect(headline(page)).toContainText(/won|wins/);
  await atPly(page, 1);
});

test("a bot whose weights cannot be downloaded waits for them, and does not lose", async ({
  visit,
  server,
}) => {
  const { read } = server;
  server.read = (name) => (name.includes("weights") ? Promise.reject() : read(name));
  const page = await visit("/");
  await sitDown(page, { game: "gomoku", bot: "master:nodes=100" });
  await square(page, "h8").click();
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  server.read = read;
  await atPly(page, 2);
});
