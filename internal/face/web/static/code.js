// Makes a plain text field fit for a file: line numbers, marks, a jump to a place, and lines that keep their indent.
"use strict";

function codeField(field) {
  const behind = Object.assign(document.createElement("div"), { className: "lines", ariaHidden: "true" });
  field.before(behind);
  let shown = [];

  // draw replaces only the lines that differ, since a file may have thousands.
  function draw() {
    const lines = field.value.split("\n"), most = Math.min(lines.length, shown.length);
    let head = 0, tail = 0;
    while (head < most && lines[head] === shown[head]) head++;
    while (tail < most - head && lines.at(-1 - tail) === shown.at(-1 - tail)) tail++;
    const rows = [...behind.children], fresh = document.createDocumentFragment();
    for (const line of lines.slice(head, lines.length - tail)) fresh.append(Object.assign(document.createElement("div"), { textContent: line }));
    behind.insertBefore(fresh, rows[shown.length - tail] ?? null);
    for (const row of rows.slice(head, shown.length - tail)) row.remove();
    shown = lines;
  }

  // A column counts characters from 1, and a string's index counts halves of some.
  const indexIn = (line, column) => [...line].slice(0, Math.max(column - 1, 0)).join("").length;

  // mark underlines the word at each place. A line's messages are for the list below to tell.
  function mark(places) {
    for (const row of behind.querySelectorAll(".faulty")) Object.assign(row, { className: "", textContent: row.textContent });
    for (const number of new Set(places.map(({ line }) => line))) {
      const row = behind.children[number - 1], line = shown[number - 1];
      if (!row) continue;
      const starts = places.filter((place) => place.line === number).map(({ column }) => indexIn(line, column)).sort((a, b) => a - b);
      let done = 0;
      Object.assign(row, { className: "faulty", textContent: "" });
      for (const start of starts) {
        if (start < done) continue;
        const [word] = line.slice(start).match(/^[\p{L}\p{N}_]+|^.?/u);
        row.append(line.slice(done, start), Object.assign(document.createElement("mark"), { textContent: word }));
        done = start + word.length;
      }
      row.append(line.slice(done));
    }
  }

  function jump({ line, column }) {
    const index = Math.min(Math.max(line, 1), shown.length) - 1, box = field.closest(".code");
    const at = shown.slice(0, index).reduce((sum, before) => sum + before.length + 1, 0) + indexIn(shown[index], column);
    field.setSelectionRange(at, at);
    field.focus({ preventScroll: true });
    box.scrollTop = behind.children[index].offsetTop - box.clientHeight / 3;
    box.scrollIntoView({ block: "nearest" });
  }

  // A phone's keyboard names no keys, but it does say that it breaks a line. execCommand keeps the step for Undo.
  field.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak" || !event.cancelable) return;
    const before = field.value.slice(0, field.selectionStart), line = before.slice(before.lastIndexOf("\n") + 1);
    const indent = line.match(/^ */)[0] + (/:\s*$/.test(line) ? "  " : "");
    if (indent && document.execCommand("insertText", false, "\n" + indent)) event.preventDefault();
  });
  field.addEventListener("input", draw);
  // The field grows a moment after its text, and must not stay scrolled away from the lines behind it.
  field.addEventListener("scroll", () => (field.scrollTop = 0));
  draw();
  return { mark, jump };
}
