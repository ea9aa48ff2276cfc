// In the workshop, moving one end of a row's range moves the end of the row that it touches.

import { toast } from "./sending.js";

const numberOf = (text) => (/^00+$/.test(text) ? 10 ** text.length : Number(text));

function spanOf(text) {
  const [, low, high = low] = text.match(/^\s*(\d+)\s*(?:[-–]\s*(\d+))?\s*$/) ?? [];
  return low && { low: numberOf(low), high: numberOf(high) };
}

// Every row's roll as it stood when she began to type, so that a number half typed leaves no trace.
let before = new Map();

document.addEventListener("focusin", ({ target }) => {
  const boxes = target.matches(".editor-row [name=roll]") ? target.form.querySelectorAll("[name=roll]") : [];
  before = new Map([...boxes].map((box) => [box, box.value]));
});

// This listens first, so that the rule is checked and kept with its neighbours moved.
document.addEventListener("input", ({ target }) => {
  if (!before.has(target)) return;
  const was = spanOf(before.get(target)), now = spanOf(target.value), moved = [];
  for (const [box, text] of before) {
    if (box === target) continue;
    box.value = text;
    const other = spanOf(text);
    if (!was || !now || !other || now.low > now.high) continue;
    const low = other.low === was.high + 1 ? now.high + 1 : other.low;
    const high = other.high === was.low - 1 ? now.low - 1 : other.high;
    if (low > high || (low === other.low && high === other.high)) continue;
    box.value = low === high ? low : `${low}-${high}`;
    moved.push(`Row ${text} is now ${box.value}.`);
  }
  toast(moved.join(" "));
}, { capture: true });
