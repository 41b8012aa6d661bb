// Keeps the search's present step in view, where the narrator stays on screen with its buttons.
{
  const follow = () => {
    const narrator = document.querySelector(".narrator");
    const step = document.querySelector(".tree-move[aria-current]");
    if (!narrator || !step || getComputedStyle(narrator).position !== "sticky") return;
    const hidden = step.getBoundingClientRect().bottom + 12 - innerHeight;
    const covered = narrator.getBoundingClientRect().bottom + 12 - step.getBoundingClientRect().top;
    if (hidden > 0) scrollBy(0, hidden);
    else if (covered > 0) scrollBy(0, -covered);
  };

  document.addEventListener("pageshown", follow);
  if (/[?&](step|at)=/.test(location.search)) follow();
}
