// A suggestion fills the command box in place. Without this file its button loads a page that does.
"use strict";
document.addEventListener("click", (event) => {
  const button = event.target.closest("button[name=instead]");
  if (!button) return;
  event.preventDefault();
  const box = button.form.elements.line;
  box.value = button.value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
});
