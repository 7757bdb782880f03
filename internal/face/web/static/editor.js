// What the script adds to the game editor: checking and trying while typing, and a draft that outlives the page.
// It builds on table.js, code.js and drafts.js. It sends the form and swaps in parts of the answer, but never the text itself.
"use strict";
{
  const form = byId("editor"), fields = form.elements, address = form.getAttribute("action");
  const placeOf = ({ dataset }) => ({ line: Number(dataset.line), column: Number(dataset.column) });

  // The draft. A text that was only opened is none: it is read afresh each time, as the game may have changed.

  const id = crypto.getRandomValues(new Uint32Array(2)).join("-"), triedKey = `tried ${document.body.dataset.viewer} ${address}`;
  const drafted = ["source", "lines", "seed", "note", "opened"], served = fields.source.value;
  const current = () => Object.fromEntries(drafted.map((name) => [name, fields[name].value]));
  // An upload, or a text that came back from the server, cannot be had again from the address.
  const sent = form.hasAttribute("data-sent") || !location.pathname.endsWith("/editor");
  const uploaded = new URL(address, location).searchParams.has("file");
  const isDraft = () => sent || uploaded || fields.source.value !== served;
  const holding = (source) => (draft) => draft.address === address && draft.source === source;
  const keptCopy = () => drafts.all().find(holding(fields.source.value));
  const unkept = () => isDraft() && !keptCopy();
  // kept is what this page last wrote or was opened with.
  let kept, leaving = false;

  // keep writes nothing unless something was changed here. The new draft takes the place only of the text that it was made from.
  function keep() {
    const now = current();
    if (leaving || drafted.every((name) => now[name] === kept?.[name])) return;
    try {
      if (isDraft()) drafts.put({ ...now, id, address, time: Date.now() });
      else sessionStorage.setItem(triedKey, JSON.stringify(now));
    } catch {
      return; // the storage is full or forbidden, so leaving the page asks first
    }
    drafts.drop((draft) => (draft.id === id ? !isDraft() : holding((kept ?? now).source)(draft)));
    kept = now;
    showAddress(isDraft() && id);
  }

  // A reload then finds this tab's own draft, and neither sends a form again nor goes back to another language.
  function showAddress(draft) {
    const shown = draft ? drafts.link(address, draft) : address;
    if (location.href !== new URL(shown + location.hash, location).href) history.replaceState(null, "", shown);
  }

  function leave(to) {
    leaving = true;
    drafts.drop(holding(fields.source.value));
    location.assign(to);
  }

  // triedHere has the lines that this tab tried on the text as it was served.
  function triedHere() {
    try {
      const tried = JSON.parse(sessionStorage.getItem(triedKey));
      return tried?.source === served ? { lines: tried.lines, seed: tried.seed } : undefined;
    } catch {
      return undefined; // the storage is forbidden
    }
  }

  const here = drafts.all().filter((draft) => draft.address === address), asked = new URLSearchParams(location.search).get("draft");
  const restored = sent ? undefined : (here.find((draft) => draft.id === asked) ?? here[0] ?? triedHere());
  if (uploaded && !sent && !restored?.source) { // it has been recorded or thrown away, and the server never had it
    leaving = true;
    location.replace(base + "/games");
  } else if (restored?.source === served && !uploaded) { // it has come into play meanwhile
    drafts.drop(holding(served));
  } else if (restored) {
    for (const name of drafted) fields[name].value = restored[name] ?? fields[name].value;
    byId("restored").hidden = !isDraft();
    kept = current();
  }
  if (!leaving) showAddress(isDraft() && restored?.id);

  byId("discard").onclick = ({ target }) => confirm(target.dataset.confirm) && leave(address);
  addEventListener("beforeunload", (event) => !leaving && unkept() && event.preventDefault());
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
    if (target === fields.source) byId("game-preview").replaceChildren(); // it was of another text
    keep();
    if (target === fields.source || target === fields.lines) check();
  });

  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    event.stopPropagation(); // forms.js would ignore the next button for some seconds
    if (button.value === "download" || (button.matches(".lang") && unkept())) return;
    event.preventDefault();
    if (button.matches(".lang")) return location.assign(isDraft() ? drafts.link(button.formAction, keptCopy().id) : button.formAction);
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

  if (sent) keep();
  if (restored) check();
  else markProblems();
}
