// The GM's pages. Markup says what happens:
//   data-open="address"   fetches a dialog          data-do="fields"     posts those fields
//   data-post="address"   posts there instead       data-with="form id"  adds that form's fields
//   data-repeats          every tap inside counts   data-needs="box"     else says its data-else
//   data-live="address"   posts as one types        data-then="fields"   posts as soon as the form appears
//   data-afresh="words"   asks, then drops the draft
//   data-options          on a link, takes along the options that are set on the page

import "./harm.js";
import { $, follow } from "./parts.js";
import "./ranges.js";
import { complain, fieldsOf, forgetDraft, keepDraft, refresh, resume, send, whenIdle } from "./sending.js";
import "./table.js";

const DOUBLE_TAP = 350; // ms
const PAUSE = 200; // ms of no typing
const dialog = $("dialog");
const realDice = $("main [name=real]");

let lastTap = { at: -DOUBLE_TAP };
function isDoubleTap(event) {
  // By place too, since the first tap may have put another button under the finger.
  const near = event.detail && Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < 20;
  if (event.timeStamp - lastTap.at < DOUBLE_TAP && (near || event.target === lastTap.target)) return true;
  lastTap = { at: event.timeStamp, x: event.clientX, y: event.clientY, target: event.target };
  return false;
}

async function act(address, fields) {
  if (realDice?.checked) fields.set("real", "true");
  if (fields.has("do") && $("#attack [name=secretly]")?.checked) fields.set("secretly", "true");
  document.dispatchEvent(new Event("acting"));
  if (await send(address || location.pathname, fields)) document.dispatchEvent(new Event("acted"));
}

const mayClose = () => !$("[data-typed]", dialog) || confirm("Close this, and lose what you have typed?");

function press(key) {
  const box = $("[name=typed]");
  box.value = key ? box.value + key : box.value.slice(0, -1);
}

function switchTheme() {
  const root = document.documentElement.dataset;
  const dark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.theme = dark ? "light" : "dark";
  document.cookie = `theme=${root.theme}; path=/; max-age=31536000; samesite=lax`;
}

// With no section, the whole page. The mark lasts until the printing is over, which on a phone is after `print` returns.
async function printOnly(section) {
  await refreshed; // so that the page shows the options as they are set now
  section?.classList.add("alone");
  addEventListener("afterprint", () => section?.classList.remove("alone"), { once: true });
  window.print();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button || button.hidden) return; // a hidden one is pressed by Enter, which is no tap
  const { open, post, key, close, print, afresh, do: fields, with: form } = button.dataset;
  if (key !== undefined) return press(key);
  if (button.closest("[data-repeats]")) return whenIdle(() => act(post, new URLSearchParams(fields)));
  if (isDoubleTap(event)) return event.preventDefault();
  if (open) send(open);
  else if (post || fields) act(post, new URLSearchParams(`${fields ?? ""}&${form ? fieldsOf($(`#${form}`)) : ""}`));
  else if (close !== undefined) mayClose() && dialog.close();
  else if (print !== undefined) printOnly(button.closest("section"));
  else if (afresh && confirm(afresh)) forgetDraft(), location.reload();
  else if (button.id === "theme") switchTheme();
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  if (button?.dataset.needs && !form.elements[button.dataset.needs].checked) return complain(button.dataset.else);
  act(button?.getAttribute("formaction") ?? form.getAttribute("action"), fieldsOf(form, button));
});

function carryOptions() {
  for (const link of document.querySelectorAll("a[data-options]")) {
    const query = new URLSearchParams((link.dataset.query ??= link.search));
    for (const field of document.querySelectorAll("#swing :is([name^='option.'], [name=game])")) {
      if (field.value) query.set(field.name, field.value);
    }
    link.search = query;
  }
}

let typing, refreshed;
document.addEventListener("input", ({ target }) => {
  const form = target.form;
  if (target.dataset.upload && target.files.length) {
    const [file] = target.files;
    const query = new URLSearchParams({ filename: file.name, base: form.elements.base?.value ?? "" });
    send(`${target.dataset.upload}?${query}`, file).then(() => (target.value = ""));
  } else if (target === realDice) localStorage.setItem("real dice", target.checked || "");
  else if (form?.dataset.live) {
    clearTimeout(typing);
    refreshed = new Promise((done) => (typing = setTimeout(() => done(refresh(form)), PAUSE)));
  }
  if (form?.dataset.keep) form.dataset.typed = "";
  if (form?.dataset.keep !== undefined) keepDraft();
  carryOptions();
});

const begun = new WeakSet();
function beginForms() {
  for (const form of document.querySelectorAll("[data-then]")) {
    if (!begun.has(form)) refresh(form, form.dataset.then);
    begun.add(form);
  }
}

document.addEventListener("placed", beginForms);
dialog.addEventListener("close", keepDraft);
// Escape is caught as a key, since a browser lets a page refuse `cancel` only once. A phone's Back gives only `cancel`.
dialog.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  event.preventDefault();
  if (mayClose()) dialog.close();
});
dialog.addEventListener("cancel", (event) => event.cancelable && !mayClose() && event.preventDefault());
if (realDice) realDice.checked = Boolean(localStorage.getItem("real dice"));
addEventListener("pageshow", carryOptions);
document.addEventListener("placed", carryOptions);
beginForms();
resume();
follow();
