// A button with data-copy copies the field or link of that id. Plain HTTP has no clipboard API.
addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("[data-copy]");
  const source = button && document.getElementById(button.getAttribute("data-copy") ?? "");
  if (!button || !source) return;
  const field = document.createElement("textarea");
  field.className = "unseen";
  field.value = source instanceof HTMLInputElement ? source.value : (source.textContent ?? "");
  button.after(field);
  field.select();
  if (document.execCommand("copy")) button.replaceChildren(button.getAttribute("data-done") ?? "");
  field.remove();
  if (button instanceof HTMLElement) button.focus();
});
