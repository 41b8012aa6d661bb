// Follows forms and links marked data-smooth without loading a new page, so that a move neither
// flashes, nor loses the focus, nor fills the history. Without this file they work as usual.
{
  const announcer = document.getElementById("announcer");
  let isBusy = false;

  /**
   * Changes `old` until it equals `fresh`, and keeps every node that it can.
   * @param {ChildNode} old
   * @param {ChildNode} fresh
   */
  const morph = (old, fresh) => {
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
    const olds = [...old.childNodes];
    const freshes = [...fresh.childNodes];
    olds.slice(freshes.length).forEach((node) => node.remove());
    freshes.forEach((node, index) => (olds[index] ? morph(olds[index], node) : old.append(node)));
  };

  /**
   * Tells a screen reader; a warning is shown as well.
   * @param {string} text
   * @param {boolean} isWarning
   */
  const announce = (text, isWarning) => {
    announcer?.replaceChildren(text);
    announcer?.classList.toggle("warning", isWarning);
  };

  /** @param {Document} page */
  const show = (page) => {
    const focused = document.activeElement;
    document.title = page.title;
    for (const part of ["header", "main", "footer"]) {
      const [old, fresh] = [document.querySelector(part), page.querySelector(part)];
      if (old && fresh) morph(old, fresh);
    }
    if (focused && !focused.isConnected) {
      const successor = document.getElementById(focused.id) ?? document.querySelector(".cell[name], .cell input, #back");
      successor?.focus({ preventScroll: true });
    }
    announce([...document.querySelectorAll("[data-announce]")].map((part) => part.textContent).join(" "), false);
    document.dispatchEvent(new Event("pageshown"));
  };

  /**
   * @param {string} url
   * @param {RequestInit} request
   */
  const go = async (url, request) => {
    if (isBusy) return;
    isBusy = true;
    document.body.ariaBusy = "true";
    try {
      const response = await fetch(url, request);
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (response.ok) {
        // One step for leaving a page, and none for each move on it.
        const isSamePage = new URL(response.url).pathname === location.pathname;
        history[isSamePage ? "replaceState" : "pushState"](null, "", response.url);
        shownAddress = location.pathname + location.search;
        show(page);
      } else {
        // The board stays, so that the move can be tried again.
        announce(page.getElementById("problem")?.textContent ?? announcer?.dataset.offline ?? "", true);
      }
    } catch {
      announce(announcer?.dataset.offline ?? "", true);
    } finally {
      isBusy = false;
      document.body.ariaBusy = null;
    }
  };

  let shownAddress = location.pathname + location.search;
  addEventListener("popstate", () => {
    if (location.pathname + location.search !== shownAddress) location.reload();
  });

  addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !("smooth" in form.dataset)) return;
    event.preventDefault();
    const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    if (event.submitter instanceof HTMLButtonElement && event.submitter.name) {
      fields.append(event.submitter.name, event.submitter.value);
    }
    const url = form.getAttribute("action") ?? location.pathname;
    if (form.method === "post") go(url, { method: "POST", body: fields });
    else go(`${url}?${fields}`, {});
  });

  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[data-smooth]");
    if (link instanceof HTMLAnchorElement && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
      event.preventDefault();
      go(link.href, {});
    }
  });

  // An element with data-live names a stream of events. On each, the page is fetched afresh.
  const stream = document.querySelector("[data-live]")?.getAttribute("data-live");
  if (stream) {
    let isStale = false;
    let isFetching = false;
    const refresh = async () => {
      isStale = true;
      if (isFetching) return;
      isFetching = true;
      while (isStale) {
        isStale = false;
        const html = await fetch(location.href).then((response) => (response.status < 500 ? response.text() : ""), () => "");
        const page = new DOMParser().parseFromString(html, "text/html");
        if (page.querySelector("main")) show(page);
      }
      isFetching = false;
    };
    const listen = () => {
      const events = new EventSource(stream);
      events.onmessage = refresh;
      // A browser gives up for good on a proxy's error page, which is what a restart looks like.
      events.onerror = () => {
        events.close();
        refresh();
        if (document.querySelector("[data-live]")) setTimeout(listen, 1000);
      };
    };
    listen();
  }
}
