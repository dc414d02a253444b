import { execFileSync, execSync } from "node:child_process";

// The workers load this file too, and inherit what the first load found.
process.env.CHROMIUM ??= execSync("command -v chromium", { encoding: "utf8" }).trim();
process.env.LUDOTECA ??= execFileSync("cargo", ["build", "--quiet", "--message-format=json"], {
  encoding: "utf8",
  maxBuffer: 1e8,
})
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).executable)
  .findLast(Boolean);

export default {
  outputDir: "../../target/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // A test has the tag @server if it needs one, or if the site would add nothing to it. The site's own tests are in site/.
  projects: [
    { name: "server", testIgnore: "site/*" },
    process.env.SITE && {
      name: "site",
      use: { build: "site" },
      grepInvert: /@server/,
      // These test boards, layout and wording, whose code is the same in both builds. site/ plays each game.
      testIgnore: ["curtain", "games", "mines", "phones", "sound", "words"].map(
        (it) => `${it}.spec.js`,
      ),
    },
  ].filter(Boolean),
  use: {
    actionTimeout: 15_000,
    reducedMotion: "reduce",
    launchOptions: {
      // The headless shell, where there is one, takes a third less time.
      executablePath: process.env.CHROMIUM_SHELL ?? process.env.CHROMIUM,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
      ],
    },
  },
};
