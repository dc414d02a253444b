// The first steps of the static site.

import { service, storageFailure } from "./browser/service.js";
import { say } from "./contents.js";
import { h } from "./dom.js";
import { route } from "./router.js";

/** If a newer version has been downloaded, changes to it now, before anything is played. */
async function takeUpdate() {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting || !navigator.serviceWorker.controller) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}

/** The whole site is downloaded for offline use, but only after what the first game needs. */
async function keepForOffline() {
  await takeUpdate();
  await service();
  await navigator.serviceWorker.register("service-worker.js");
}

export function startUp() {
  route();
  storageFailure.then(() => {
    const notice = h("p", { class: "warning site-notice", role: "alert" }, say("site-not-stored"));
    document.querySelector("body > header")?.after(notice);
  });
  // Without HTTPS, or where storage is refused, the site works only online.
  keepForOffline().catch(() => {});
}
