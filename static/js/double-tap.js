// One rule for every page: the second tap of a double tap does nothing, unless it is on the very
// same control and that stores nothing, like +. So it never presses what the first one brought up.
/* exported isOnceOnly */

/**
 * Whether pressing it stores something, or uses up a try.
 * @param {Element | null} control
 */
function isOnceOnly(control) {
  return control instanceof HTMLButtonElement && control.type === "submit" && Boolean(control.form?.matches("[method=post], [data-once]"));
}

{
  /** A touch screen does not count taps. One this near the last, and this soon after that or its answer, is its second. */
  const SOON_MS = 450;
  const NEAR_PX = 30;
  const STORED = "last-tap";

  /**
   * The latest tap, if it asked the server for something.
   * @type {{ x: number, y: number, time: number, control?: Element } | undefined}
   */
  let last;
  let isTouch = false;

  /**
   * Stores a tap's position for the page that it loads, and returns the one that was stored before.
   * @param {number[] | null} position
   * @returns {number[] | null}
   */
  const swapStored = (position) => {
    try {
      const earlier = JSON.parse(sessionStorage.getItem(STORED) ?? "null");
      sessionStorage.setItem(STORED, JSON.stringify(position));
      return earlier;
    } catch {
      return null; // Storage is switched off.
    }
  };

  const [x, y] = swapStored(null) ?? [];
  if (x !== undefined && y !== undefined) last = { x, y, time: performance.now() };

  document.addEventListener("answered", () => {
    swapStored(null);
    if (last) last.time = performance.now();
  });
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), true);

  addEventListener("click", (event) => {
    // A key or a script made this click, not a finger.
    if (!(event.target instanceof Element) || event.detail === 0) return;
    const control = event.target.closest("a[href], button");
    const [x, y] = [event.clientX, event.clientY];
    const isQuick = last && event.timeStamp - last.time < SOON_MS && Math.hypot(x - last.x, y - last.y) < NEAR_PX;
    const isSecond = event.detail > 1 || (isTouch && isQuick);
    if (isSecond && (isOnceOnly(control) || (last && last.control !== control))) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control?.matches("a, form button:not([type=button]), button[form]")) {
      last = { x, y, time: event.timeStamp, control };
      swapStored([x, y]);
    } else {
      last = undefined;
    }
  }, true);
}
