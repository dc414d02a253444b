// The first steps of the pages that a server serves. The static site has its own version of this file.

import { route } from "./router.js";
import { renewToken } from "./server/http.js";
import { openSecretLink } from "./server/identity.js";

export function startUp() {
  addEventListener("hashchange", openSecretLink);
  // If this fails, so will the page's own requests, which report it.
  renewToken().catch(() => {});
  if (!openSecretLink()) route();
}
