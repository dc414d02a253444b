// A game of each in Firefox and in WebKit. `FIREFOX` and `WEBKIT` name their programs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../fixtures.js";

function firefoxArguments(home, server) {
  // Whatever Firefox asks of other hosts goes to our own, which refuses it.
  const preferences = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": server.port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": server.port,
    "network.proxy.failover_direct": false,
    "ui.prefersReducedMotion": 1,
  };
  const lines = Object.entries(preferences).map(
    (it) => `user_pref(${JSON.stringify(it).slice(1, -1)});`,
  );
  writeFileSync(join(home, "user.js"), lines.join("\n"));
  return ["--headless", "--no-remote", "--profile", home];
}

for (const [name, program, argumentsFor, canStore] of [
  ["Firefox", process.env.FIREFOX, firefoxArguments, true],
  // Unlike Safari, WebKitGTK has no `createSyncAccessHandle`, which SQLite needs for its files.
  ["WebKit", process.env.WEBKIT, () => [], false],
]) {
  test(`each game is played to its end, in ${name}`, async ({ server }, info) => {
    test.skip(!program, `${name.toUpperCase()} is not set`);
    test.slow();
    const { read } = server;
    server.read = async (file) => {
      if (file === "tour.js") return readFileSync(new URL(file, import.meta.url));
      if (file !== "index.html") return read(file);
      return `${await read(file)}<script type="module" src="tour.js"></script>`;
    };
    const reported = new Promise((resolve) => {
      server.onPost = resolve;
    });
    const home = info.outputPath("home");
    mkdirSync(home, { recursive: true });
    const options = { env: { ...process.env, HOME: home }, stdio: "ignore", timeout: info.timeout };
    const browser = spawn(program, [...argumentsFor(home, server), server.url], options);
    const ended = once(browser, "exit").then(() => '{"error": "the browser ended"}');
    const report = JSON.parse(await Promise.race([reported, ended]));
    browser.kill();
    await ended;
    const titles = ["Gomoku", "Brisca", "Minesweeper", "Lasca", "Snort"];
    const finished = titles.map((title) => expect.stringMatching(`^${title}(?!.*Unfinished)`));
    expect(report).toEqual({
      played: finished,
      kept: canStore ? finished : [],
      hasNotice: !canStore,
    });
  });
}
