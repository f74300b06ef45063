// The three ways to bring a friend: a link, a code and a QR code.

import { toast } from "../lib/announce.js";
import { getInvite } from "../lib/api.js";
import { button, el } from "../lib/dom.js";

/** @param {string} code */
export function invitation(code) {
  const link = el("input", {
    readonly: true,
    "aria-label": "Link to this table",
    value: `${location.origin}/t/${code}`,
    onfocus: () => link.select(),
  });
  const note = el(
    "p",
    { class: "muted", hidden: true },
    "This link works only on this computer. To let phones in, start the server with ",
    el("code", {}, "--lan"),
    ".",
  );
  getInvite(code).then(
    (invite) => {
      link.value = invite.link;
      note.hidden = !invite.localOnly;
    },
    () => {},
  );

  const canShare = Boolean(navigator.share) && matchMedia("(pointer: coarse)").matches;
  const share = async () => {
    if (canShare) return navigator.share({ title: "Come and play Liars", url: link.value }).catch(() => {});
    link.select();
    // The clipboard API needs HTTPS, which a table on a home network does not have.
    const copied = await (navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    toast(copied ? "Link copied." : "Copy the selected link.");
  };

  return el(
    "section",
    { class: "card felt invite", "aria-label": "Invite friends" },
    el("img", { src: `/api/tables/${code}/qr.svg`, alt: "QR code of the link", width: 160, height: 160 }),
    el(
      "div",
      {},
      el("h2", {}, "Invite friends"),
      el("p", { class: "muted" }, "Scan, or enter the code"),
      el("p", { class: "code" }, code),
    ),
    el("div", { class: "row" }, link, button("button primary", share, canShare ? "Share" : "Copy")),
    note,
  );
}
