// Builds elements. A string is always added as text, never read as HTML.

/** `el("button.primary", {onclick}, "Go")`. Empty children and attributes are left out. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function button(selector, onclick, ...children) {
  return el(`button${selector}`, { type: "button", onclick }, children);
}

/** Shows a dialog. `onsubmit` may return false to keep it open. */
export function showDialog(kind, title, body, action, onsubmit) {
  const submit = async (event) => {
    event.preventDefault();
    if (form.inert) return;
    form.inert = true;
    if ((await onsubmit()) !== false) dialog.close();
    form.inert = false;
  };
  const footer = el(
    "footer",
    {},
    button(".button.cancel", () => dialog.close(), "Cancel"),
    action && el("button.button.primary", { type: "submit" }, action),
  );
  const form = el("form", { onsubmit: submit }, el("h2", {}, title), el("div.body", {}, body), footer);
  const dialog = el(`dialog.${kind}`, { onclose: () => dialog.remove() }, form);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
