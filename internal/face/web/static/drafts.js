// The game editor's unrecorded texts, which this browser keeps, and their list on the page of games.
// Each open editor writes to a record of its own, so no tab can overwrite what another has kept.
"use strict";

const drafts = (() => {
  const prefix = `game-draft ${document.body.dataset.viewer} ${base} `;

  // all has the latest first.
  function all() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      return keys.map((key) => JSON.parse(localStorage.getItem(key))).sort((a, b) => b.time - a.time);
    } catch {
      return []; // the storage is forbidden
    }
  }

  return {
    all,
    put: (draft) => localStorage.setItem(prefix + draft.id, JSON.stringify(draft)),
    drop: (matches) => all().filter(matches).forEach(({ id }) => localStorage.removeItem(prefix + id)),
    link: (address, id) => `${address}${address.includes("?") ? "&" : "?"}draft=${id}`,
  };
})();

function listDrafts() {
  const rows = drafts.all().map((draft) => {
    const row = byId("draft").content.cloneNode(true), link = row.querySelector("a");
    link.href = drafts.link(draft.address, draft.id);
    link.textContent = draft.source.match(/^game: *([^#\n]{1,60})/m)?.[1] ?? link.textContent;
    row.querySelector("time").dateTime = new Date(draft.time).toISOString();
    row.querySelector("button").onclick = ({ target }) => {
      if (confirm(target.dataset.confirm)) drafts.drop(({ id, source }) => id === draft.id && source === draft.source);
      listDrafts();
    };
    return row;
  });
  byId("drafts").querySelector("ul").replaceChildren(...rows);
  byId("drafts").hidden = rows.length === 0;
  localTimes(byId("drafts"));
}

if (byId("drafts")) {
  listDrafts();
  addEventListener("pageshow", listDrafts);
  addEventListener("storage", listDrafts);
}
