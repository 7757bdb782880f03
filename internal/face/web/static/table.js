// Every page works without this file. It fetches pages that the server has
// rendered and swaps parts of them in, so it builds no markup from users' text.
"use strict";
document.documentElement.classList.add("script");

const base = document.body.dataset.base;
const byId = (id) => document.getElementById(id);

const pageOf = async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html");
const fetchPage = async (address, options) => pageOf(await fetch(address, options));

// latestOnly runs work after a pause in the calls, and aborts the run that a new call overtakes.
function latestOnly(pause, work) {
  let timer, running;
  const cancel = () => {
    clearTimeout(timer);
    running?.abort();
  };
  const call = (...args) => {
    cancel();
    const { signal } = (running = new AbortController());
    timer = setTimeout(() => work(signal, ...args).catch(() => {}), pause); // the next input or heartbeat tries again
  };
  return Object.assign(call, { cancel });
}

const secondsLeft = (time) => Math.max(0, Math.floor((new Date(time.dateTime) - Date.now()) / 1000));

// countDown gives each deadline in its two largest units, as the server does.
function countDown(root) {
  for (const time of root.querySelectorAll("time[data-left]")) {
    const left = secondsLeft(time);
    const units = [["day", Math.floor(left / 86400)], ["hour", Math.floor(left / 3600)], ["minute", Math.floor(left / 60) % 60], ["second", left % 60]];
    if (units[0][1] < 3) units.shift();
    else units[1][1] %= 24;
    time.textContent = units.slice(units.findIndex(([, n]) => n > 0)).slice(0, 2)
      .map(([unit, n]) => n.toLocaleString(document.documentElement.lang, { style: "unit", unit })).join(" ");
  }
}
setInterval(countDown, 1000, document);

function localTimes(root) {
  countDown(root);
  for (const time of root.querySelectorAll("time:not([data-left])")) {
    const when = new Date(time.dateTime);
    const year = when.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    time.textContent = when.toLocaleString(document.documentElement.lang, { year, month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  }
}
localTimes(document);

// swap gives an element the content of its twin on another page, keeping the focus, the ticked cards and what was unfolded.
function swap(element, page) {
  const twin = page.getElementById(element.id);
  if (!twin) return;
  localTimes(twin);
  for (const box of element.querySelectorAll("[data-tick]:checked")) twin.querySelector(`[data-tick="${box.dataset.tick}"]`)?.setAttribute("checked", "");
  const nameOf = (details) => details.id || details.dataset.fold;
  const unfolded = [...element.querySelectorAll("details[open]")].map(nameOf);
  for (const details of twin.querySelectorAll("details")) details.open ||= unfolded.includes(nameOf(details));
  if (twin.innerHTML === element.innerHTML) return;
  const focusable = () => [...element.querySelectorAll("a, button, summary")];
  const focused = focusable().find((control) => control === document.activeElement);
  element.replaceChildren(...twin.childNodes);
  if (focused) focusable().find((control) => control.href === focused.href && control.textContent === focused.textContent)?.focus({ preventScroll: true });
}

// Live updates.

// refresh loads the whole page anew if it is gone or forbidden, if the viewer's place at the table has changed,
// or if the campaign has stopped taking play or takes it again.
async function refresh(signal) {
  const { body } = document, headWhenAsked = Number(body.dataset.head), reply = await fetch(location.href, { signal });
  if (reply.status === 429 || reply.status >= 500) throw new Error(reply.statusText); // passing trouble
  const page = await pageOf(reply);
  if (body !== document.body) return; // the answer to a form has taken the page's place
  const remains = [...document.querySelectorAll("main [data-live]")].some((region) => page.getElementById(region.id));
  const turned = ["archived", "damage"].some((id) => !page.getElementById(id) !== !byId(id));
  if (!remains || turned || page.body.dataset.viewer !== document.body.dataset.viewer) return location.reload();
  document.title = page.title; // the campaign may have another name
  for (const name of document.querySelectorAll(".top .name, #campaign-name")) name.textContent = page.querySelector(".top .name").textContent;
  const shown = Number(document.body.dataset.head);
  document.body.dataset.head = page.body.dataset.head;
  noteGoingBack(page, headWhenAsked);
  for (const region of document.querySelectorAll("[data-live]")) swap(region, page);
  for (const slider of document.querySelectorAll("[type=range]")) {
    const twin = page.getElementById(slider.id);
    slider.max = twin.max;
    if (!new URLSearchParams(location.search).get(slider.name)) slider.value = twin.value; // it stays on the present
  }
  for (const entry of document.querySelectorAll("[data-seq]")) entry.classList.toggle("fresh", Number(entry.dataset.seq) > shown);
}

// noteGoingBack says so if a restore or a repair has taken entries away. The receipt's number may since be another entry's.
function noteGoingBack(page, headWhenAsked) {
  const address = new URL(location), receipt = byId("done");
  const lost = receipt && address.searchParams.has("done") && receipt.dataset.hash !== page.getElementById("done")?.dataset.hash;
  if (lost) {
    receipt.remove();
    address.searchParams.delete("done");
    history.replaceState(history.state, "", address);
  }
  if (lost || Number(page.body.dataset.head) < headWhenAsked) byId("gone-back").hidden = false;
}

let stream, retry, announced = 0, catchingUp = false, wasCut = false;

// catchUp asks for one page at a time, however fast entries come.
async function catchUp() {
  if (catchingUp) return;
  catchingUp = true;
  let target;
  try {
    while (announced !== target && announced > Number(document.body.dataset.head)) {
      target = announced;
      await refresh();
      await new Promise((resume) => setTimeout(resume, 300));
    }
  } catch {
    // The next heartbeat tries again.
  }
  catchingUp = false;
}

// A hidden tab lets go of its stream, since a browser allows only six connections to a server.
function listen() {
  stream?.close();
  clearTimeout(retry);
  if (document.hidden || !document.querySelector("main [data-live]")) return;
  stream = new EventSource(base + "/live");
  stream.onmessage = (event) => {
    byId("offline").hidden = true;
    announced = Number(event.data);
    catchUp();
    // No new entry tells of more time after an outage, of damage or its repair, or of a return to a backup.
    const stale = wasCut || byId("damage") || announced < Number(document.body.dataset.head);
    if (stale || [...document.querySelectorAll("time[data-left]")].some((time) => secondsLeft(time) === 0)) refresh().catch(() => {});
    wasCut = false;
  };
  stream.onerror = () => {
    stream.close();
    wasCut = true;
    refresh().catch(() => {}); // a stream also ends when its viewer loses access
    retry = setTimeout(() => {
      byId("offline").hidden = false;
      listen();
    }, 3000);
  };
}
if (base) {
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  addEventListener("pageshow", listen);
  addEventListener("pagehide", () => stream?.close());
}

// Filters and the slider through history.

const filter = latestOnly(120, async (signal, form) => {
  history.replaceState(null, "", "?" + new URLSearchParams(new FormData(form)));
  await refresh(signal);
});

// Completion.

const mostCompletions = 12;

const complete = latestOnly(80, async (signal, box) => {
  const reply = await fetch(base + "/complete?" + new URLSearchParams({ line: box.value }), { signal });
  const words = box.value ? await reply.json() : [];
  byId("completions").replaceChildren(...words.slice(0, mostCompletions).map((word) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: word });
    button.onclick = () => {
      box.value = box.value.slice(0, box.value.lastIndexOf(" ") + 1) + word + (word.endsWith("=") ? "" : " ");
      box.focus();
      box.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return button;
  }));
});

document.addEventListener("input", ({ target }) => {
  if (target.form?.matches("[data-filter]")) filter(target.form);
  if (target.id === "line") {
    complete(target);
    // The preview is of another line by now. Enter then records the typed one, if the page has missed no entry.
    target.form.elements.expect?.remove();
    byId("form-preview").querySelector(".preview")?.classList.add("outdated");
  }
});

// A button with data-copy copies the field that it names.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  byId(button.dataset.copy).select();
  // The newer clipboard interface is missing on the plain HTTP of a home network.
  if (document.execCommand("copy")) button.textContent = button.dataset.copied;
});
