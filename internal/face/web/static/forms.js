// What the script adds to a form: previews, fields that follow each other, and keeping what was typed.
// It builds on table.js, and like it only swaps in what the server has rendered.
"use strict";

// Previews.

// redraw makes a box's controls those of its twin. One whose shape is the same stays, with its focus and its caret.
function redraw(box, page) {
  const twin = page.getElementById(box.id);
  if (!twin) return;
  const focused = box.contains(document.activeElement) && document.activeElement;
  const wanted = [...twin.children].map((fresh) => {
    const old = byId(fresh.id);
    return old?.parentElement === box && old.dataset.shape === fresh.dataset.shape ? old : fresh;
  });
  for (const old of [...box.children]) if (!wanted.includes(old)) old.remove();
  wanted.forEach((control, i) => control === box.children[i] || box.insertBefore(control, box.children[i] ?? null));
  if (focused && !focused.isConnected) {
    const namesakes = [...box.querySelectorAll("input, select, textarea")].filter((control) => control.name === focused.name);
    (namesakes.find((control) => control.value === focused.value) ?? namesakes[0])?.focus({ preventScroll: true });
  }
}

const fetchPreview = latestOnly(200, async (signal, form) => {
  try {
    const body = new URLSearchParams(new FormData(form));
    if (body.get("line") === "") return byId("form-preview").replaceChildren();
    const page = await fetchPage(form.getAttribute("action"), { method: "POST", body, signal });
    for (const box of form.querySelectorAll(".fields[id]")) redraw(box, page);
    for (const part of form.querySelectorAll("#kinds, #form-preview, #commit")) swap(part, page);
    numberAllChips();
  } finally {
    if (!signal.aborted) delete form.dataset.previewing;
  }
});

function preview(form) {
  form.dataset.previewing = "";
  fetchPreview(form);
}

// A value is either chosen or typed beside the list, so doing one undoes the other.
function chooseOrType(target) {
  const control = target.closest(".control"), own = control?.querySelector(".own");
  if (!own || control.querySelector("[type=checkbox]")) return;
  if (target !== own) return void (own.value = "");
  for (const radio of control.querySelectorAll("[type=radio]")) radio.checked = radio.value === "" && own.value === "";
  for (const list of control.querySelectorAll("select")) list.value = "";
}

document.addEventListener("input", ({ target }) => {
  chooseOrType(target);
  if (target.closest("[data-ordered]")) numberAllChips();
  if (target.form?.matches("[data-preview]") && target.name !== "note") preview(target.form);
});

// A list of choices is sent in the order of the taps, which for slots and for initiative is part of the choice.

const placeOf = (box) => Number(box.nextElementSibling.dataset.place ?? Infinity);
const inOrder = (chips) => [...chips.querySelectorAll("[type=checkbox]:checked")].sort((a, b) => placeOf(a) - placeOf(b));

function numberAllChips() {
  for (const chips of document.querySelectorAll("[data-ordered]")) {
    const boxes = inOrder(chips);
    for (const label of chips.querySelectorAll("[data-place]")) delete label.dataset.place;
    boxes.forEach((box, i) => (box.nextElementSibling.dataset.place = i + 1));
  }
}
numberAllChips();

document.addEventListener("formdata", ({ target, formData }) => {
  for (const chips of target.querySelectorAll("[data-ordered]")) {
    formData.delete(chips.dataset.ordered);
    for (const input of [...inOrder(chips), ...chips.parentElement.querySelectorAll(".own")]) formData.append(input.name, input.value);
  }
}, true);

// A suggestion fills the command box in place. Without script its button loads a page that does.

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[name=instead]");
  if (!button) return;
  event.preventDefault();
  const box = button.form.elements.line;
  box.value = button.value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

// Sending.

// A form's command id already makes a second tap harmless. Ignoring it also keeps a
// sign-in link, which has no such id, from being refused as used.
const impatience = 5000;

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  setTimeout(() => form.removeAttribute("aria-busy"), impatience);
  if (form.matches(".command")) form.elements.seen.value = document.body.dataset.head; // the page around it is live
  if (!form.matches("[data-preview]")) return;
  event.preventDefault();
  send(form, event.submitter);
});

// send leaves the page only once the server has answered, where the browser would put its own error page in the form's place.
// The form keeps its command id, so sending it again records once even if only the answer was lost.
async function send(form, button) {
  fetchPreview.cancel();
  delete form.dataset.previewing;
  form.querySelector(".unsent")?.remove();
  const body = new URLSearchParams(new FormData(form));
  if (button?.name) body.append(button.name, button.value);
  let page;
  try {
    const reply = await fetch(button?.getAttribute("formaction") ?? form.getAttribute("action"), { method: "POST", body });
    if (reply.redirected) return location.assign(reply.url);
    page = await pageOf(reply);
  } catch {
    // There is no page, which is told below.
  }
  if (page?.querySelector("form[data-preview]")) return show(page);
  const notice = (page?.querySelector("main [role=alert]") ?? byId("unsent").content.firstElementChild).cloneNode(true);
  notice.classList.add("unsent");
  byId("form-preview").after(notice);
  notice.scrollIntoView({ block: "nearest" });
  form.removeAttribute("aria-busy");
}

// show puts a page that came in answer to a form in the place of this one.
function show(page) {
  localTimes(page);
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  document.body.replaceWith(page.body);
  // The address may name the language that was just left, and a reload would go back to it.
  const address = new URL(location);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  numberAllChips();
  listen();
  document.querySelector("[autofocus]")?.focus();
}

addEventListener("online", () => {
  const form = document.querySelector("form[data-preview]");
  if (form) preview(form);
});

// Another language loads the page anew. What was typed into its forms is handed on through the tab's own storage.

const typedKey = "typed";
const typedInto = () => [...document.querySelectorAll("main form[method=post] :is(input:not([type]), [type=text], textarea)[name]")];

document.addEventListener("click", ({ target }) => {
  if (!target.closest("a.lang")) return;
  const typed = typedInto().filter((input) => input.value);
  sessionStorage.setItem(typedKey, JSON.stringify(typed.map((input) => [input.name, input.value])));
});

for (const [name, value] of JSON.parse(sessionStorage.getItem(typedKey) ?? "[]")) {
  const input = typedInto().find((other) => other.name === name);
  if (!input) continue;
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
sessionStorage.removeItem(typedKey);
