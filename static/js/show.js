// Shows a page that was fetched in place of the one on screen, for smooth.js and background.js.
/* exported showPage, warn */

/** @param {Document} page A whole one, or after a move only the parts that changed. */
function showPage(page) {
  const focused = document.activeElement;
  const parts = page.querySelector("main[data-parts]");
  document.title = page.title;
  if (parts) {
    showParts(parts);
  } else {
    document.body.className = page.body.className;
    for (const part of ["header", "#offers", "#last-game", "main", "#pace", "footer"]) {
      const [old, fresh] = [document.querySelector(part), page.querySelector(part)];
      if (old && fresh) morph(old, fresh);
    }
  }
  if (focused && !focused.isConnected) {
    const named = document.getElementById(focused.id) ?? document.getElementById(focused.getAttribute("data-successor") ?? "");
    const successor = named ?? document.querySelector(".cell[name], .cell input, #back, .panel button");
    successor?.focus({ preventScroll: true });
  }
  const news = [...document.querySelectorAll("[data-announce]")].filter((part) => !part.closest(".preview"));
  const [announcer, text] = [document.getElementById("announcer"), news.map((part) => part.textContent).join(" ")];
  // A live page is shown again and again, and must not be read out each time.
  if (announcer?.textContent !== text) announcer?.replaceChildren(text);
  document.dispatchEvent(new Event("pageshown"));
}

/** @param {Element} parts */
function showParts(parts) {
  for (const part of [...parts.children]) {
    const old = document.getElementById(part.id);
    if (!old) continue;
    if (!part.hasAttribute("data-cells")) {
      morph(old, part);
      continue;
    }
    old.setAttribute("action", part.getAttribute("action") ?? "");
    old.querySelector(".board")?.setAttribute("class", part.querySelector(".board")?.className ?? "");
    for (const cell of part.querySelectorAll(".cell")) {
      const stale = document.getElementById(cell.id || cell.querySelector("input")?.id || "")?.closest(".cell");
      if (stale) morph(stale, cell);
    }
  }
  document.getElementById("last-game")?.replaceChildren();
  const main = document.querySelector("main");
  followTheGame();
  main?.getAttributeNames().filter((name) => name.startsWith("data-")).forEach((name) => main.removeAttribute(name));
  leadBackHere();
}

/** An answer says "?here" for the game's own long query, and a part that stays still has the old one. */
function followTheGame() {
  const query = location.search.replace("&guide=1", "");
  for (const part of document.querySelectorAll("#board, #hint, #replay")) {
    const name = part.matches("form") ? "action" : "href";
    part.setAttribute(name, (part.getAttribute(name) ?? "").replace(/\?(here|.*&sig=[^&]*)/, query));
  }
}

/** After a move, points every link back to the game at its new address. The server does this for whole pages. */
function leadBackHere() {
  for (const link of document.querySelectorAll("a")) {
    if (link.matches("#brand, #menu a:first-child")) link.href = location.href;
    else if (link.matches("footer a")) link.href = `${location.href}&lang=${link.lang}&switch=1`;
    else if (link.matches("[data-back]")) {
      const url = new URL(link.href);
      url.searchParams.set("back", location.search.slice(1));
      link.href = url.href;
    }
  }
}

/**
 * Shows a warning at the foot of the screen or, without a text, takes it away.
 * @param {string | null | undefined} text
 * @param {() => void} [retry] What its button does, if it has one.
 */
function warn(text, retry) {
  const [trouble, button] = [document.getElementById("trouble"), document.getElementById("retry")];
  if (!trouble || !button) return;
  trouble.hidden = !text;
  if (trouble.firstChild?.textContent !== (text ?? "")) trouble.firstElementChild?.replaceChildren(text ?? "");
  button.hidden = !retry;
  button.onclick = retry ?? null;
}

/**
 * Changes `old` until it equals `fresh`, and keeps every node that it can.
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  const isAlike = old instanceof Element && fresh instanceof Element && old.tagName === fresh.tagName && old.id === fresh.id;
  if (!isAlike || old instanceof SVGElement) {
    old.replaceWith(fresh);
    return;
  }
  for (const name of old.getAttributeNames()) {
    // Whether a section is unfolded is the visitor's own business.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  // A field that has been typed into no longer follows its attribute, and the game's moves must.
  if (old instanceof HTMLInputElement && old.id === "moves" && old !== document.activeElement) old.value = old.defaultValue;
  const olds = [...old.childNodes];
  const freshes = [...fresh.childNodes];
  olds.slice(freshes.length).forEach((node) => node.remove());
  freshes.forEach((node, index) => (olds[index] ? morph(olds[index], node) : old.append(node)));
}
