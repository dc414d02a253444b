// A link to pass on, with a button that copies it and its QR code.

import { say } from "./contents.js";
import { button, h, icon } from "./dom.js";
import { toast } from "./notices.js";

/**
 * @param {string} url
 * @param {string} label
 */
export function copyableLink(url, label) {
  const input = h("input", { readonly: true, value: url, "aria-label": label });
  input.addEventListener("focus", () => input.select());
  const copy = async () => {
    input.select();
    // The clipboard API needs HTTPS, which a home network lacks.
    if (isSecureContext) await navigator.clipboard.writeText(url);
    else document.execCommand("copy");
    toast(say("page-copied"));
  };
  return h("div", "joined", input, button("primary", copy, icon("copy"), say("page-copy")));
}

/** @param {string} src */
export function qrCode(src) {
  return h("img", { class: "qr", src, alt: say("page-qr") });
}

/**
 * Shows the command that opens the server to the local network.
 * @param {string} introduction
 */
export function lanAdvice(introduction) {
  return h("p", "warning", introduction, h("code", {}, say("page-lan")));
}
