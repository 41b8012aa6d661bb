// The second tap of a double tap must not land on whatever the first one brought up.
{
  /** A touch screen does not count taps, so two this close in time and place are taken for one. */
  const SOON_MS = 450;
  const NEAR_PX = 30;

  /** @type {MouseEvent | undefined} */
  let lastPost;
  let isTouch = false;
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true);

  addEventListener("click", (event) => {
    // A key or a script made this click, not a finger.
    if (!(event.target instanceof Element) || event.detail === 0) return;
    const button = event.target.closest("button");
    // A form marked data-once changes the page as much as a post does.
    const isPost = button?.type === "submit" && button.form?.matches("[method=post], [data-once]");
    const isQuick = lastPost && event.timeStamp - lastPost.timeStamp < SOON_MS;
    const isNear = lastPost && Math.hypot(event.clientX - lastPost.clientX, event.clientY - lastPost.clientY) < NEAR_PX;
    if ((event.detail > 1 && (isPost || lastPost)) || (isTouch && isQuick && isNear)) event.preventDefault();
    else lastPost = isPost ? event : undefined;
  }, true);
}
