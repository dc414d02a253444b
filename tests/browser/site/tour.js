// Runs inside a browser that no driver controls. It plays each game to its end, loads the page again,
// and posts what the history then shows.

const scripts = new URL(".", document.querySelector("script[type=module]").src);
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

try {
  if (location.hash) {
    await until(() => find(".listing"));
    const games = [...document.querySelectorAll(".entries li")].map((it) => it.textContent);
    await report({ games, notice: find(".site-notice")?.textContent ?? "" });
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
    history.replaceState(null, "", "#/history");
    location.reload();
  }
} catch (error) {
  await report({ error: String(error) });
}
