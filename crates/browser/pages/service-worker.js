// Ludoteca's service worker. It keeps one whole version of the site, so that it works offline.
// A newer version is downloaded beside it, and takes over only when no game can be interrupted.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in.
const FOLDER = "{{FOLDER}}";
const FILES = "{{FILES}}".split(" ");

const { scope } = worker.registration;
/** Other sites on the same origin have caches too. */
const CACHE_PREFIX = `ludoteca ${scope} `;
const CACHE = CACHE_PREFIX + FOLDER;

/** If any file is missing, the install fails, and the browser tries again later. */
async function install() {
  const page = await fetch(scope, { cache: "reload" });
  if (!(await page.clone().text()).includes(FOLDER))
    throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, new Request("manifest.webmanifest", { cache: "reload" })]);
  await cache.put(scope, page);
}

async function activate() {
  const isOld = (/** @type {string} */ name) => name.startsWith(CACHE_PREFIX) && name !== CACHE;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = [scope, `${scope}index.html`].includes(origin + pathname);
  const options = { cacheName: CACHE, ignoreVary: true };
  return (await caches.match(isPage ? scope : request, options)) ?? fetch(request);
}

/**
 * A page asks for this as it starts. Any other open page still needs the old version.
 * @param {ExtendableMessageEvent} request
 */
async function takeOverIfAlone({ source }) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length <= 1) await worker.skipWaiting();
  else source?.postMessage("not now");
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event)));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
