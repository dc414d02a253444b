// The first steps of the static site.

import { startService, storageFailure } from "./browser/start-service.js";
import { say } from "./contents.js";
import { h } from "./dom.js";
import { route } from "./router.js";

const UPDATE_TIMEOUT_MS = 2_000;

/** If a newer version has been downloaded, asks it to take over. Resolves to whether it has. */
async function takeUpdate() {
  const { serviceWorker } = navigator;
  const waiting = serviceWorker?.controller && (await serviceWorker.getRegistration())?.waiting;
  if (!waiting) return false;
  return new Promise((resolve) => {
    serviceWorker.oncontrollerchange = () => resolve(true);
    serviceWorker.onmessage = () => resolve(false);
    waiting.postMessage("take over");
    setTimeout(resolve, UPDATE_TIMEOUT_MS, false);
  });
}

/** The whole site is downloaded for offline use, but only after what the first game needs. */
async function keepForOffline() {
  await startService();
  await navigator.serviceWorker.register("service-worker.js");
}

export async function startUp() {
  if (await takeUpdate()) return location.reload();
  // If the update took over late after all, this version's files are gone.
  if (navigator.serviceWorker?.controller)
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
  // A table is likely to come next.
  route()
    .then(() => import("./pages/table.js"))
    .catch(() => {});
  storageFailure.then(() => {
    const notice = h("p", { class: "warning site-notice", role: "alert" }, say("site-not-stored"));
    document.querySelector("body > header")?.after(notice);
  });
  // Without HTTPS, or where storage is refused, the site works only online.
  keepForOffline().catch(() => {});
}
