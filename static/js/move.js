// The player's mark appears at the tap, before the server has answered.
{
  const SVG = "http://www.w3.org/2000/svg";

  const takeBack = () => document.querySelectorAll(".cell .pending").forEach((mark) => mark.remove());

  addEventListener("sending", (event) => {
    if (!(event instanceof CustomEvent && event.target instanceof Element && event.target.matches(".play #board"))) return;
    /** @type {URLSearchParams} */
    const fields = event.detail;
    // The answer has only the cells that are new or stand out, so it must be told which did before.
    for (const stale of event.target.querySelectorAll(".fresh, .outlined, .starred")) {
      fields.append("stale", (stale.id || stale.querySelector("input")?.id || "").replace("cell-", ""));
    }
    takeBack();
    const cell = document.getElementById(`cell-${fields.get("cell")}`)?.closest(".cell");
    if (!cell || fields.has("take-back")) return;
    const mark = cell.closest(".next-o") ? "o" : "x";
    const [picture, shape] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "use")];
    picture.setAttribute("class", `${mark} pending`);
    shape.setAttribute("href", `#${mark}`);
    picture.append(shape);
    cell.append(picture);
  });

  document.addEventListener("refused", takeBack);
}
