// A menu, for a message, a form or a command's option. It opens as a sheet, as on a phone.

import { button, el, showDialog } from "./dom.js";
import { nameOf, world } from "./world.js";

export const USER_MENU = 5;

function optionsOf(spec) {
  if (spec.type !== USER_MENU) return spec.options ?? [];
  const defaults = (spec.default_values ?? []).map((each) => String(each.id));
  return [...world.view.people, world.view.bot].map((user) => ({
    label: nameOf(user),
    value: { user },
    default: defaults.includes(user),
  }));
}

/** The element's `picked()` gives its values. `onpick` is told of each choice. */
export function menu(spec, onpick = () => {}) {
  const options = optionsOf(spec);
  const [least, most] = [spec.min_values ?? 1, spec.max_values ?? 1];
  let chosen = options.filter((option) => option.default);

  const element = button(".menu", open);
  element.disabled = Boolean(spec.disabled);
  element.picked = () => chosen.map((option) => option.value);
  show();
  return element;

  function show() {
    element.textContent = chosen.map(labelOf).join(", ") || spec.placeholder || "Make a selection";
    element.classList.toggle("empty", !chosen.length);
  }

  function open() {
    const single = most === 1 && least === 1;
    const boxes = options.map((option) =>
      el("input", {
        type: single ? "radio" : "checkbox",
        name: "option",
        value: String(option.value.user ?? option.value.channel ?? option.value),
        checked: chosen.includes(option),
        onclick: ({ target, detail }) => {
          if (most === 1) for (const box of boxes) box.checked &&= box === target;
          check();
          if (single && detail) target.form.requestSubmit(); // arrow keys click too
        },
      }),
    );
    const ticked = () => options.filter((_, index) => boxes[index].checked);
    const check = () => {
      const fits = ticked().length >= least && ticked().length <= most;
      boxes[0]?.setCustomValidity(fits ? "" : `Choose from ${least} to ${most}.`);
    };
    const rows = options.map((option, index) => {
      const text = el("span", {}, labelOf(option), el("small", {}, option.description));
      return el("label.option", {}, text, boxes[index]);
    });
    check();
    showDialog("sheet", spec.placeholder || "Make a selection", rows, "Select", () => {
      chosen = ticked();
      show();
      onpick(element.picked());
    });
  }
}

export const labelOf = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(" ");
