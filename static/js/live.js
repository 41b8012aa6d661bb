// An element with data-live names a stream of events. On each, the page is fetched afresh.
// A browser allows six connections to one plain-HTTP host, so the stream is held only while the
// page is visible, the stream is of use, and few of the browser's other windows hold one.
/* global showInBackground */
{
  /** The server sends a first event at once. If none comes in this time, a proxy is holding it back. */
  const FIRST_EVENT_MS = 3000;
  /** A stream can also die without a word, so one that is quiet for this long is opened again. */
  const QUIET_MS = 60000;
  const RETRY_MS = 1000;
  const POLL_MS = 2000;
  const POLLS_BEFORE_RETRY = 30;
  const LEASES = ["stream-1", "stream-2", "stream-3"];
  /** A window renews its lease this often, and loses it after three times as long. */
  const LEASE_MS = 2000;

  const thisWindow = String(Math.random());
  /** @type {EventSource | undefined} */
  let stream;
  /** @type {string | null | undefined} */
  let address;
  let timer = 0;
  let isStale = false;
  let isFetching = false;

  const liveAddress = () => document.querySelector("[data-live]")?.getAttribute("data-live");

  /** Takes or renews one of the leases that a browser's windows share. */
  const holdLease = () => {
    try {
      const holder = (/** @type {string} */ lease) => (localStorage.getItem(lease) ?? "").split(" ");
      const isFree = (/** @type {string} */ lease) => !(Math.abs(Date.now() - Number(holder(lease)[1])) < 3 * LEASE_MS);
      const lease = LEASES.find((it) => holder(it)[0] === thisWindow) ?? LEASES.find(isFree);
      if (lease) localStorage.setItem(lease, `${thisWindow} ${Date.now()}`);
      return Boolean(lease);
    } catch {
      return true; // Storage is switched off.
    }
  };

  const close = () => {
    stream?.close();
    stream = undefined;
    try {
      LEASES.filter((it) => localStorage.getItem(it)?.startsWith(`${thisWindow} `)).forEach((it) => localStorage.removeItem(it));
    } catch {
      // Then no lease was taken.
    }
  };

  const refresh = async () => {
    isStale = true;
    if (isFetching) return;
    isFetching = true;
    while (isStale) {
      isStale = false;
      const reload = document.getElementById("frame")?.dataset.reload;
      if (!(await showInBackground(reload ?? location.href))) isStale = true;
    }
    isFetching = false;
  };

  /**
   * There is only ever one next step, so this replaces the one before.
   * @param {number} delay
   * @param {() => void} step
   */
  const after = (delay, step) => {
    clearTimeout(timer);
    timer = setTimeout(step, delay);
  };

  /** @param {number} times */
  const poll = (times) => {
    close();
    refresh();
    after(POLL_MS, times > 1 && liveAddress() ? () => poll(times - 1) : listen);
  };

  const listen = () => {
    close();
    clearTimeout(timer);
    address = liveAddress();
    if (!address || document.hidden) return;
    if (!holdLease()) return poll(1);

    stream = new EventSource(address);
    after(FIRST_EVENT_MS, () => poll(POLLS_BEFORE_RETRY));
    stream.onmessage = () => {
      refresh();
      after(QUIET_MS, listen);
    };
    // A browser gives up for good on a proxy's error page, which is what a restart looks like.
    stream.onerror = () => {
      close();
      refresh();
      after(RETRY_MS, listen);
    };
  };

  // Two windows that open together can take the same lease, and then one finds that it has none.
  setInterval(() => stream && !holdLease() && poll(1), LEASE_MS);
  document.addEventListener("pageshown", () => liveAddress() !== address && listen());
  document.addEventListener("visibilitychange", listen);
  addEventListener("pagehide", close);
  listen();
}
