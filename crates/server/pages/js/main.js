// The frame around every page.

import { errorMessage } from "./api.js";
import { contents, say } from "./contents.js";
import { href, rememberLanguage } from "./deployment.js";
import { artUrl, button, h, iconButton } from "./dom.js";
import { dialog, notices, toast } from "./notices.js";
import { startUp } from "./startup.js";
import { saveLocal } from "./storage.js";

/** Choosing the system's own theme goes back to following the system. */
function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (dataset.theme || system) === "dark" ? "light" : "dark";
  dataset.theme = next === system ? "" : next;
  saveLocal("theme", dataset.theme);
}

function chooseLanguage() {
  const choices = contents.languages.map(([lang, name]) => {
    const choose = () => {
      rememberLanguage(lang);
      location.reload();
    };
    return button({ lang, "aria-pressed": String(lang === contents.language) }, choose, name);
  });
  dialog(say("menu-language"), ...choices);
}

document.documentElement.lang = contents.language;
const mark = h("img", { src: artUrl("mark.svg"), alt: "", width: 30, height: 30 });
const links = h(
  "nav",
  { "aria-label": say("app-title") },
  h("a", { href: href("/") }, say("menu-play")),
  h("a", { href: href("/learn") }, say("learn-title")),
  h("a", { href: href("/puzzle") }, say("puzzle-title")),
  h("a", { href: href("/analysis") }, say("page-analyse")),
  h("a", { href: href("/history") }, say("menu-history")),
);
const header = h(
  "header",
  {},
  h("a", { href: href("/"), class: "brand" }, mark, say("app-title")),
  links,
  iconButton("language", say("menu-language"), chooseLanguage),
  iconButton("theme", say("page-theme"), switchTheme),
);
document.body.append(header, h("main"), ...notices);

// Any error that nothing else handles is shown as a toast.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason?.name !== "AbortError") errorMessage(event.reason).then(toast);
});
addEventListener("error", ({ error }) => error && toast(say("page-fault")));
// A board takes the focus by itself, but shows its cursor only once a key has been pressed.
addEventListener("keydown", () => document.body.classList.add("using-keyboard"), true);
addEventListener("pointerdown", () => document.body.classList.remove("using-keyboard"), true);
startUp();
