// What the script adds to the Chat page. It uses fetchPage and byId from table.js.
"use strict";

// The device's time zone fills an empty field, and is offered beside one that has another.
if (byId("zone")) {
  const field = byId("zone"), offer = byId("own-zone"), zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  const update = () => (offer.hidden = !zone || field.value === zone);
  field.value ||= zone;
  offer.lastElementChild.textContent = zone;
  offer.onclick = () => {
    field.value = zone;
    update();
  };
  field.addEventListener("input", update);
  update();
}

// Linking happens in another app and records no entry, so the page looks again when its reader comes back.

const watched = byId("code") ? "#mine [data-link]" : "[data-link], [data-state]"; // a code stays in view until it is used
const standing = (page) => [...page.querySelectorAll(watched)].map(({ dataset }) => dataset.link ?? dataset.state).sort().join();

const lookAgain = latestOnly(100, async (signal) => {
  const page = await fetchPage(base + "/chat", { signal });
  if (page.getElementById("chat") && standing(page) !== standing(document)) location.replace(base + "/chat");
});
addEventListener("focus", lookAgain);
addEventListener("pageshow", ({ persisted }) => persisted && lookAgain());
document.addEventListener("visibilitychange", () => document.hidden || lookAgain());
