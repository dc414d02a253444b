// The two links that hold a secret: the owner's link, and the link that carries a visitor to another
// device. The secret is in the fragment, which a browser never sends to a server.

import { errorMessage } from "../api.js";
import { contents, say } from "../contents.js";
import { h } from "../dom.js";
import { askToConfirm, dialog, toast } from "../notices.js";
import { route } from "../router.js";
import { copyableLink, lanAdvice, qrCode } from "../share.js";
import { saveLocal } from "../storage.js";
import { isOwnerKey, isTokenInUse, renewToken, switchToken, token } from "./http.js";

/** Shows the link that gives another device this browser's games and seats. */
export async function showDeviceLink() {
  const address = contents.shared_address;
  if (!address) return dialog(say("page-device"), lanAdvice(say("page-device-loopback")));
  // The server draws the QR code from the cookie, which must hold the same token as the link.
  const url = `${address}/#visitor=${await renewToken()}`;
  return dialog(
    say("page-device"),
    h("p", {}, say("page-device-help")),
    h("p", "warning", say("page-device-secret")),
    h(
      "div",
      "invitation",
      copyableLink(url, say("page-device-link")),
      // A browser reuses an image within a document, even after the token has changed.
      qrCode(`/api/v1/visitor/qr?${Date.now()}`),
    ),
  );
}

/** @param {string} why */
function showLinkFailure(why) {
  dialog(say("page-link-failed"), h("p", {}, why));
}

/** @param {string} key */
async function openOwnerLink(key) {
  const failure = await isOwnerKey(key).then(
    (isOwner) => (isOwner ? "" : say("page-owner-unknown")),
    errorMessage,
  );
  if (!failure) saveLocal("owner", key);
  await route();
  if (failure) showLinkFailure(failure);
}

/** @param {string} linked The token in the link. */
async function openDeviceLink(linked) {
  await route();
  if (linked === (await token())) return toast(say("page-device-same"));
  const accept = async () => {
    if (!(await isTokenInUse(linked))) return showLinkFailure(say("page-device-unknown"));
    const { games } = await switchToken(linked);
    await route();
    toast(say("page-device-done", { count: games }));
  };
  const caution = say("page-device-caution");
  askToConfirm(say("page-device-question"), say("page-device-agree"), accept, caution);
}

/**
 * If the address is one of the two links, acts on it and shows the page. The secret leaves the address
 * bar first, so that nobody passes it on by mistake.
 * @returns {boolean} Whether it was such a link.
 */
export function openSecretLink() {
  const [, kind, secret] = /^#(owner|visitor)=(.*)/.exec(location.hash) ?? [];
  if (!kind) return false;
  history.replaceState(null, "", location.pathname);
  if (kind === "owner") openOwnerLink(secret);
  else openDeviceLink(secret);
  return true;
}
