// Refreshing the page unasked, for live.js and repeat.js. What the visitor does always comes first.
/* global showPage, warn */
/* exported showInBackground */

/** Fetches an address and shows it. False if the visitor has overtaken it, so that it may be out of date. */
const showInBackground = (() => {
  const TIMEOUT_MS = 10000;
  /** A control that is replaced between press and release gets no click. A release can also go unreported. */
  const LONGEST_PRESS_MS = 2000;
  const UNTIL_THE_CLICK_MS = 100;

  const reconnecting = document.getElementById("trouble")?.dataset.reconnecting;
  let pressedUntil = 0;
  let answers = 0;

  addEventListener("pointerdown", () => (pressedUntil = performance.now() + LONGEST_PRESS_MS), true);
  for (const release of ["pointerup", "pointercancel"]) {
    addEventListener(release, () => (pressedUntil = performance.now() + UNTIL_THE_CLICK_MS), true);
  }
  document.addEventListener("answered", () => answers++);

  /** @param {string} url */
  const fetchPage = async (url) => {
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), TIMEOUT_MS);
    const response = await fetch(url, { signal: timeout.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (response.status >= 500 || !page.querySelector("main")) throw new Error("no page");
    return { page, url: response.url.replace(/[?&]seen=[\d.]+$/, "") };
  };

  const stateOf = (/** @type {Document} */ page) => page.getElementById("frame")?.dataset.state;

  return async (/** @type {string} */ url) => {
    const before = answers;
    const answer = await fetchPage(url).catch(() => undefined);
    while (performance.now() < pressedUntil || document.body.hasAttribute("aria-busy")) {
      await new Promise((resume) => setTimeout(resume, 25));
    }
    if (answers !== before) return false;
    if (!answer) {
      warn(reconnecting);
      return true;
    }
    if (document.querySelector("#trouble span")?.textContent === reconnecting) warn(null);
    // An error stays to be read, until the class does something else.
    if (document.querySelector(".error-page") && stateOf(answer.page) === stateOf(document)) return true;
    if (answer.url !== location.href.split("#")[0]) history.replaceState(null, "", answer.url);
    showPage(answer.page);
    return true;
  };
})();
