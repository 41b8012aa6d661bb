// Keeps the search's current board in view. Only beside a narrator that stays on screen: on a
// phone, scrolling would take the buttons away from under the finger.
document.addEventListener("pageshown", () => {
  const narrator = document.querySelector(".narrator");
  if (narrator?.contains(document.activeElement) && getComputedStyle(narrator).position === "sticky") {
    document.querySelector(".twig[aria-current]")?.scrollIntoView({ block: "nearest" });
  }
});
