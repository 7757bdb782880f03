// What the script adds to the game editor: checking and trying while typing, and a draft that outlives the page.
// It builds on table.js and code.js. It sends the form and swaps in parts of the answer, but never the text itself.
"use strict";
{
  const form = byId("editor"), fields = form.elements, address = form.getAttribute("action");
  const placeOf = ({ dataset }) => ({ line: Number(dataset.line), column: Number(dataset.column) });

  // The draft. A tab's own comes first, so that two tabs keep two texts. The shared one is for when the tab is gone.

  const draftKey = `draft ${document.body.dataset.viewer} ${address}`;
  const drafted = ["source", "lines", "seed", "note", "opened"];
  // An upload, or a text that came back from the server, cannot be had again from the address.
  const onlyHere = form.hasAttribute("data-sent") || !location.pathname.endsWith("/editor");
  let edited = onlyHere, unkept = false, leaving = false;

  function inStores(work) {
    return ["sessionStorage", "localStorage"].map((name) => {
      try {
        return work(window[name]);
      } catch {
        return null; // it is full, or forbidden
      }
    });
  }

  function keep() {
    if (leaving) return;
    const draft = Object.fromEntries(drafted.map((name) => [name, fields[name].value]));
    // The minimal file has other ids in another language, which lines that were tried on it would not find.
    edited ||= !address.includes("?") && fields.lines.value !== "";
    // A text that was only opened is read afresh each time, as the game may have changed.
    if (!edited) draft.source = draft.opened = undefined;
    const [inTab] = inStores((store) => {
      if (edited || store === sessionStorage) store.setItem(draftKey, JSON.stringify(draft));
      return true;
    });
    unkept = edited && !inTab;
  }

  function leave(to) {
    leaving = true;
    // Another tab may have put a text of its own in the shared place.
    inStores((store) => JSON.parse(store.getItem(draftKey)).source === fields.source.value && store.removeItem(draftKey));
    inStores(() => sessionStorage.removeItem(draftKey));
    location.assign(to);
  }

  const drafts = form.hasAttribute("data-sent") ? [] : inStores((store) => JSON.parse(store.getItem(draftKey))).filter(Boolean);
  const restored = drafts.find((draft) => draft.source !== undefined) ?? drafts[0];
  if (restored) {
    const differs = (restored.source ?? fields.source.value) !== fields.source.value;
    if (!differs) delete restored.opened;
    edited ||= differs;
    byId("restored").hidden = !differs;
    for (const name of drafted) fields[name].value = restored[name] ?? fields[name].value;
  }
  history.replaceState(null, "", address); // a reload then neither sends a form again nor goes back to another language

  byId("discard").onclick = ({ target }) => confirm(target.dataset.confirm) && leave(address);
  addEventListener("beforeunload", (event) => unkept && !leaving && event.preventDefault());
  addEventListener("pageshow", ({ persisted }) => persisted && leaving && location.reload());

  // Checking and trying.

  const code = codeField(fields.source);
  const markProblems = () => code.mark([...form.querySelectorAll("[data-line]")].map(placeOf));

  // exchange sends the form as a button would. With none, it leaves a preview as it is: that is what the GM is confirming.
  async function exchange(button, signal) {
    const body = new FormData(form), source = fields.source.value, lines = fields.lines.value;
    const previews = button?.closest("#put") || button?.value === "record";
    body.set("parts", "yes");
    if (button) body.set(button.name, button.value);
    if (!previews) body.delete("previewed");
    let page;
    try {
      const reply = await fetch(address, { method: "POST", body, signal });
      if (reply.redirected) return fields.source.value === source && leave(reply.url); // what was typed meanwhile stays
      page = await pageOf(reply);
    } catch {
      if (signal?.aborted) return;
    }
    if (!page?.getElementById("editor")) {
      byId("trouble").replaceChildren((page?.querySelector("main [role=alert]") ?? byId("unsent").content.firstElementChild).cloneNode(true));
      return button && byId("trouble").scrollIntoView({ block: "nearest" });
    }
    byId("trouble").replaceChildren();
    if (fields.source.value !== source) return; // the answer is about another text, and a check of this one follows
    if (button?.name === "example" && fields.lines.value === lines) {
      fields.lines.value = page.querySelector("[name=lines]").value;
      fields.lines.scrollTop = fields.lines.scrollHeight;
    }
    for (const part of form.querySelectorAll(previews ? "[data-swapped]" : "[data-swapped]:not([data-previewed])")) swap(part, page);
    if (previews) byId("game-preview").scrollIntoView({ block: "start" });
    markProblems();
    keep();
  }

  // Buttons take their turns, and no check cuts one short.
  let pressed = Promise.resolve(), waiting = 0, checking = false;
  const showBusy = () => form.toggleAttribute("data-previewing", checking || waiting > 0);

  const checkSoon = latestOnly(400, async (signal) => {
    await pressed;
    if (!leaving) await exchange(null, signal);
    if (!signal.aborted) checking = false;
    showBusy();
  });

  function check() {
    checking = true;
    showBusy();
    checkSoon();
  }

  form.addEventListener("input", ({ target }) => {
    if (target === fields.source) {
      edited = true;
      byId("game-preview").replaceChildren(); // it was of another text
    }
    keep();
    if (target === fields.source || target === fields.lines) check();
  });

  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    event.stopPropagation(); // forms.js would ignore the next button for some seconds
    if (button.value === "download" || (button.matches(".lang") && unkept)) return;
    event.preventDefault();
    if (button.matches(".lang")) return location.assign(button.formAction);
    checkSoon.cancel();
    checking = false;
    waiting++;
    showBusy();
    pressed = pressed.then(() => leaving || exchange(button)).catch(reportError).then(() => {
      waiting--;
      showBusy();
    });
  });

  form.addEventListener("click", (event) => {
    const problem = event.target.closest("[data-line]");
    if (!problem) return;
    event.preventDefault();
    code.jump(placeOf(problem));
  });

  // A new entry may clash with the text, or be another GM's change to the game.
  new MutationObserver(check).observe(byId("editor-head"), { childList: true });
  addEventListener("online", check);

  keep();
  if (restored) check();
  else markProblems();
}
