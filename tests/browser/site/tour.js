// Runs inside a browser that no driver controls. It plays each game to its end, and posts what the
// history shows before and after the page is loaded again.

const scripts = new URL(".", document.querySelector("script[src$='/main.js']").src);
const report = (result) => fetch("report", { method: "POST", body: JSON.stringify(result) });
const find = (selector) => document.querySelector(selector);

async function until(isReady) {
  while (!isReady()) await new Promise((resolve) => setTimeout(resolve, 25));
}

let state;
const { dispatchEvent } = EventTarget.prototype;
EventTarget.prototype.dispatchEvent = function (event) {
  const message = event.type === "message" && JSON.parse(event.data);
  if (message.type === "state") state = message;
  return dispatchEvent.call(this, event);
};

async function playOut(game) {
  state = undefined;
  await (await import(`${scripts}start.js`)).start({ game, bot: "master:nodes=500" });
  const squares = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];
  for (let after = -1; ; after = state.ply) {
    const isShown = () => find("main").dataset.ply === String(state?.ply) && state.ply > after;
    await until(() => isShown() && (state.outcome || state.you.includes(state.to_move)));
    if (state.outcome) return;
    find(".keyboard input").value = state.legal[0] ?? squares.shift();
    find(".keyboard form").requestSubmit();
  }
}

async function listedGames() {
  await until(() => find(".listing"));
  return [...document.querySelectorAll(".entries li")].map((it) => it.textContent);
}

try {
  if (location.hash) {
    const [played, kept] = [JSON.parse(sessionStorage.played), await listedGames()];
    await report({ played, kept, hasNotice: Boolean(find(".site-notice")) });
  } else {
    await until(() => find(".home"));
    const games = [
      "snort:size=4",
      "lasca",
      "mines:size=3x3,mines=7,start=safe",
      "brisca:match=off",
      "gomoku:size=9",
    ];
    for (const game of games) await playOut(game);
    find("header a[href$='/history']").click();
    sessionStorage.played = JSON.stringify(await listedGames());
    location.reload();
  }
} catch (error) {
  await report({ error: String(error) });
}
