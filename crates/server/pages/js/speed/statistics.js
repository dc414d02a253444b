// A person's speed with one set of options: the averages, the streak, and a plot of the times.

import { say } from "../contents.js";
import { href } from "../deployment.js";
import { h, icon, svg } from "../dom.js";
import { navigate } from "../router.js";
import { seconds } from "../table/labels.js";

/** @import {Speed} from "../protocol.js" */

/** The drawing's own units, and its margin for the dots. */
const [SIDE, MARGIN] = [100, 8];
/** The wins in the moving average. */
const WINDOW = 10;

/** Each win is a dot, and the line is the moving average. @param {Speed["times"]} times */
function plot(times) {
  const values = times.map(([, ms]) => ms);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  /** @type {(ms: number, at: number) => string} */
  const point = (ms, at) => {
    const [across, down] = [(at + 0.5) / values.length, (most - ms) / (most - least || 1)];
    return `${(SIDE * across).toFixed(2)} ${(SIDE * down).toFixed(1)}`;
  };
  const means = values.map((_, at) => {
    const recent = values.slice(Math.max(0, at + 1 - WINDOW), at + 1);
    return recent.reduce((sum, ms) => sum + ms) / recent.length;
  });
  const box = `0 ${-MARGIN} ${SIDE} ${SIDE + 2 * MARGIN}`;
  const chart = svg(
    "svg",
    { class: "graph", viewBox: box, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "curve", d: `M${means.map(point).join("L")}` }),
    svg("path", { class: "wins", d: values.map((ms, at) => `M${point(ms, at)}h0`).join("") }),
  );
  chart.addEventListener("click", ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    const [id] = times[Math.floor(((clientX - left) / width) * times.length)] ?? [];
    if (id) navigate(`/history/${id}`);
  });
  const scale = [most, least].map((ms) =>
    h("small", {}, say("pace-seconds", { seconds: seconds(ms) })),
  );
  const caption = h("figcaption", "muted", say("speed-plot-about", { count: times.length }));
  return h("figure", "plot", h("div", {}, ...scale), chart, caption);
}

/** @param {Speed} speed */
export function speedCard(speed) {
  const figures = [
    String(speed.wins),
    seconds(speed.mean_ms),
    seconds(speed.recent_mean_ms),
    speed.mean_3bv_per_second?.toFixed(2) ?? "-",
    `${Math.round(100 * speed.mean_efficiency)}%`,
    `${speed.streak}/${speed.best_streak}`,
  ];
  const headings = say("speed-headings").split("\n");
  const terms = figures.map((text, at) =>
    h("div", {}, h("dt", {}, headings[at]), h("dd", {}, text)),
  );
  const drill = { class: "button chip", href: href(`/drill/@${encodeURIComponent(speed.player)}`) };
  return h(
    "section",
    "panel speed-card",
    h("h2", {}, speed.title),
    h(
      "p",
      "muted",
      h("bdi", {}, speed.player || say("page-you")),
      ` · ${speed.flags ? say("speed-flags") : say("speed-no-flags")}`,
    ),
    h("dl", {}, ...terms),
    speed.times.length > 1 && plot(speed.times),
    h("a", drill, icon("clock"), say("drill-slowest")),
  );
}
