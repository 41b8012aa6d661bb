// Follows forms and links marked data-smooth without loading a new page, so that a move neither
// flashes, nor loses the focus, nor fills the history. Without this file they work as usual.
/* global isOnceOnly, showPage, warn */
{
  const TIMEOUT_MS = 20000;
  const offline = document.getElementById("trouble")?.dataset.offline;

  /** The digests of the parts on screen, if a move brought them. The next answer leaves out those that stay. */
  let parts = "";
  document.addEventListener("pageshown", () => (parts = ""));

  /**
   * The control whose request is on its way, and then those that were pressed meanwhile. Each is
   * pressed again in its turn, when it has the value that the answer before has given it.
   * @type {(HTMLElement | null)[]}
   */
  let pressed = [];

  /**
   * Whether its request may be sent at once. If not, it is queued, unless the pending answer changes its meaning.
   * @param {HTMLElement | null} control
   */
  const takeTurn = (control) => {
    if (!document.body.hasAttribute("aria-busy")) {
      pressed[0] = control;
      return true;
    }
    const isRepeat = control === pressed[pressed.length - 1];
    const followsForm = pressed[0] instanceof HTMLButtonElement;
    const isMove = control instanceof HTMLButtonElement && control.form?.matches("#board");
    if (!isMove && (isRepeat ? !isOnceOnly(control) : followsForm)) pressed.push(control);
    return false;
  };

  const pressNext = () => {
    while (pressed.length > 1 && !document.body.hasAttribute("aria-busy")) {
      pressed.shift();
      if (pressed[0]?.isConnected) pressed[0].click();
    }
  };

  /**
   * @param {string} url
   * @param {RequestInit} request
   */
  const go = async (url, request) => {
    if (document.body.hasAttribute("aria-busy")) return;
    document.body.setAttribute("aria-busy", "true");
    warn(null);
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
    const retry = () => go(url, request);
    try {
      const response = await fetch(url, { ...request, signal: timeout.signal });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (response.ok) {
        const address = new URL(response.headers.get("content-location") ?? response.url, location.href);
        // One step for leaving a page, and none for each move on it.
        history[address.pathname === location.pathname ? "replaceState" : "pushState"](null, "", address.href);
        showPage(page);
        parts = response.headers.get("x-parts") ?? "";
      } else {
        pressed = [];
        const mayPass = response.status >= 500 || response.status === 429;
        warn(page.getElementById("problem")?.textContent ?? offline, mayPass ? retry : undefined);
        if (!mayPass) document.dispatchEvent(new Event("refused"));
      }
    } catch {
      pressed = [];
      warn(offline, retry);
    } finally {
      clearTimeout(timer);
      document.body.removeAttribute("aria-busy");
    }
    document.dispatchEvent(new Event("answered"));
    pressNext();
  };

  // What Back brings up may no longer be so, and is fetched again.
  let shownAddress = location.pathname + location.search;
  document.addEventListener("pageshown", () => (shownAddress = location.pathname + location.search));
  addEventListener("popstate", () => {
    if (location.pathname + location.search !== shownAddress) location.reload();
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  /**
   * Older Safari does not say which button sent a form. But a click always comes first, even for Enter.
   * @type {HTMLButtonElement | null}
   */
  let lastClicked = null;
  addEventListener("click", (event) => {
    lastClicked = event.target instanceof Element ? event.target.closest("button") : null;
  });

  addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !("smooth" in form.dataset)) return;
    event.preventDefault();
    const button = lastClicked?.form === form ? lastClicked : null;
    if (!takeTurn(button)) return;
    const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    if (button?.name) fields.append(button.name, button.value);
    form.dispatchEvent(new CustomEvent("sending", { bubbles: true, detail: fields }));
    const url = form.getAttribute("action") ?? location.pathname;
    // Only the page with the board has the parts that a move's small answer would replace.
    const headers = new Headers(form.closest("main.play") ? { prefer: "return=representation" } : {});
    if (parts && headers.has("prefer") && form.method === "post") fields.append("parts", parts);
    // A game's address is long, and need not be sent a second time as the referrer.
    if (form.method === "post") go(url, { method: "POST", body: fields, headers, referrerPolicy: "origin" });
    else go(`${url}?${fields}`, {});
  });

  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[data-smooth]");
    if (link instanceof HTMLAnchorElement && !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
      event.preventDefault();
      if (takeTurn(link)) go(link.href, {});
    }
  });
}
