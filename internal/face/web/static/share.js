// Copying posts. Without this file a post's text is selected by hand. It uses fetchPage and byId from table.js.
"use strict";

// copyText works on the plain HTTP of a home network, where the newer clipboard interface is missing.
function copyText(text, control) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "offstage" });
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  control.focus({ preventScroll: true });
  if (copied) control.textContent = control.dataset.copied;
  return copied;
}

// copyShown also moves the bookmark of a page of rolls, and leaves them on the page.
async function copyShown(button) {
  const form = byId("copied");
  if (!copyText(byId("post").value, button)) return byId("post").select();
  if (form) form.hidden = (await fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) })).ok;
}

function copyPart(button) {
  const field = button.closest(".part").querySelector("textarea");
  if (!copyText(field.value, button)) field.select();
}

// copyLinked opens the post's page if the browser will not copy after the wait for it.
async function copyLinked(link) {
  const post = (await fetchPage(link.href).catch(() => null))?.getElementById("post");
  if (!post || !copyText(post.value, link)) location.assign(link.href);
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-post], [data-part], [data-share]");
  if (control?.matches("[data-post]")) copyShown(control);
  else if (control?.matches("[data-part]")) copyPart(control);
  else if (control && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    copyLinked(control);
  }
});
