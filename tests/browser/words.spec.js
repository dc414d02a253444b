// The pages speak the players' language, and not the command line's.

import {
  atPly,
  expect,
  headline,
  ME,
  press,
  sitDown,
  square,
  test,
  turn,
  type,
} from "./fixtures.js";

test("an ending gives its reason, at the table and in the replay", async ({ visit }) => {
  const page = await visit("/");
  await sitDown(page, { game: "snort:size=3", seats: [ME, ME] });
  await type(page, "a1 c3 c1 a3 b2");
  await expect(page.locator(".status")).toHaveText("X wonO had nowhere left to play.");
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByRole("slider")).toBeVisible();
  await expect(page.locator(".status")).toContainText("O had nowhere left to play.");
});

test("Cats and Dogs states its opening rule, and its sides have their names", async ({ visit }) => {
  const page = await visit("/");
  await page.getByRole("link", { name: "Options: Snort" }).click();
  await press(page, "Cats and Dogs");
  await page.getByLabel("Dogs", { exact: true }).selectOption("me");
  await press(page, "Start the game");
  await expect(page.locator(".status")).toContainText("The first cat goes in the centre");
  await type(page, "d4 a1");
  await expect(page.locator(".status")).toContainText("Squares saved: Cats 4, Dogs 2.");
});

test("the options explain themselves in the page's language", async ({ visit }) => {
  const page = await visit("/", { locale: "es" });
  const problem = page.locator("main").getByRole("alert");
  await page.getByRole("link", { name: "Opciones: Buscaminas" }).click();
  await page.getByLabel("Minas", { exact: true }).fill("");
  await expect(problem).toHaveText(/^Minas: escribe un número entero del 0/);
  await page.getByLabel("Minas", { exact: true }).fill("80");
  await expect(problem).toHaveText(/no 80, si la primera casilla abre una zona/);
  await page.goBack();
  await page.getByRole("link", { name: "Opciones: Brisca" }).click();
  await page.getByLabel("Rondas a ganar").selectOption({ label: "Una sola ronda" });
  await page.getByLabel("Norte").selectOption({ label: "Bot aleatorio" });
  await page.locator("button.large").click();
  await expect(page.locator(".heading h1")).toContainText("Una sola ronda");
});

test("the Spectrum preset brings its seats, and takes them away again", async ({ visit }) => {
  const page = await visit("/");
  const seat = (name) => page.getByLabel(name, { exact: true });
  await page.getByRole("link", { name: "Options: Gomoku" }).click();
  await press(page, "Spectrum Gomoku");
  await expect(seat("Black")).toHaveValue("bot spectrum");
  await expect(seat("White")).toHaveValue("me");
  await press(page, "Usual");
  await expect(seat("Black")).toHaveValue("me");
  await expect(seat("White")).toHaveValue("bot level2");
});

test("lists name cards and flags in words", async ({ visit }) => {
  const page = await visit("/");
  await sitDown(page, { game: "mines:size=3,mines=8,start=safe" });
  await square(page, "a1").click({ button: "right" });
  await square(page, "b2").click();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".tree button")).toHaveText([/Flag a1/, /b2/]);

  await sitDown(page, { game: "brisca" });
  await turn(page);
  await page.locator(".hand.near button").first().click();
  await turn(page, 0);
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".tree button").first()).toHaveText(/ of (oros|copas|espadas|bastos)/);
});

test("a button that becomes disabled keeps the focus, and does nothing", async ({ visit }) => {
  const page = await visit("/");
  const takeBack = page.getByRole("button", { name: "Take back" });
  await sitDown(page, { game: "snort", seats: [ME, ME] });
  await square(page, "d4").click();
  await atPly(page, 1);
  await takeBack.press("Enter");
  await atPly(page, 0);
  await expect(takeBack).toBeDisabled();
  await page.keyboard.press("Enter");
  await expect(takeBack).toBeFocused();
  await expect(headline(page)).toHaveText("X to move");
  await expect(page.locator(".toasts")).toBeEmpty();
});
