// The bot's forms, and the form in which a slash command's options are given.

import { button, el, showDialog } from "./dom.js";
import { markdown } from "./markdown.js";
import { menu, USER_MENU } from "./menu.js";
import { move, world } from "./world.js";

const PART = { row: 1, text: 4, prose: 10, label: 18, file: 19, radios: 21, boxes: 22, box: 23 };
const OPTION = { integer: 4, boolean: 5, user: 6, channel: 7, number: 10, file: 11 };
const PARAGRAPH = 2;

/** Makes a move, and opens the form that the bot may answer with. */
export async function interact(kind, channel, details) {
  const answer = await move(kind, channel, details);
  if (answer?.form) {
    const { title, components } = answer.form;
    const submit = (values) => interact("submit", channel, { values });
    ask(title, components.flatMap(formField), "Submit", submit);
  }
  return answer;
}

/** Runs a command, after asking for its options if it has any. `typed` goes in the first. */
export function runCommand(channel, { name, description, options = [] }, typed = "") {
  const run = (values) => interact("command", channel, { name, values });
  if (!options.length) return run({});
  const suggest = (option, text) => move("suggest", channel, { name, option, text });
  const fields = options.map((option, index) => optionField(option, suggest, index ? "" : typed));
  ask(`/${name}`, [{ node: el("p", {}, description) }, ...fields], "Run", run);
}

export function editMessage({ id, channel_id, content }) {
  const input = el("textarea", { required: true, maxlength: 2000 }, content);
  const fields = [field("text", { label: "Message", required: true }, input, () => input.value)];
  ask("Edit message", fields, "Save", ({ text }) => move("edit", channel_id, { message: id, text }));
}

function ask(title, fields, action, send) {
  showDialog("form", title, fields.map(({ node }) => node), action, async () => {
    const values = {};
    for (const { name, required, input, read } of fields.filter((each) => each.read)) {
      const value = await read();
      if (value != null && value.length !== 0) values[name] = value;
      else if (required) return askFor(input);
    }
    return Boolean(await send(values));
  });
}

/** A browser checks a required box itself, but not a menu. */
function askFor(input) {
  input.click();
  return false;
}

function field(name, { label, description, required }, input, read, extra) {
  input.dataset.field = name;
  const heading = el("b", {}, label, required && el("span.required", {}, " *"));
  const labelled = el("label", {}, heading, el("small", {}, description), input);
  return { name, required, input, read, node: el("div.field", {}, labelled, extra) };
}

function formField(part) {
  if (part.type === PART.row) return part.components.flatMap(formField);
  if (part.type === PART.prose) return { node: el("div.text", {}, markdown(part.content)) };
  const spec = part.type === PART.label ? part.component : part;
  const required = spec.required ?? spec.type !== PART.box;
  const made = (input, read) => field(spec.custom_id, { ...part, required }, input, read);

  if (spec.type === PART.text) {
    const { placeholder, min_length: minlength, max_length: maxlength } = spec;
    const tag = spec.style === PARAGRAPH ? "textarea" : "input";
    const input = el(tag, { placeholder, minlength, maxlength, required, autocomplete: "off" });
    input.value = spec.value ?? "";
    return made(input, () => input.value);
  }
  if (spec.type === PART.box) {
    const input = el("input", { type: "checkbox", checked: spec.default });
    return made(input, () => input.checked);
  }
  if (spec.type === PART.file) {
    const input = el("input", { type: "file", required, multiple: spec.max_values > 1 });
    return made(input, () => uploads(input));
  }
  const input = menu(spec.type === PART.boxes ? { max_values: spec.options.length, ...spec } : spec);
  return made(input, () => (spec.type === PART.radios ? input.picked()[0] : input.picked()));
}

function optionField(option, suggest, typed) {
  const { name, type, required } = option;
  const made = (...parts) => field(name, { ...option, label: name }, ...parts);

  if (type === OPTION.file) {
    const input = el("input", { type: "file", required });
    return made(input, async () => (await uploads(input))[0]);
  }
  const truths = [{ name: "True", value: true }, { name: "False", value: false }];
  const channels = world.view.channels
    .filter(({ kind }) => kind === "text")
    .map(({ id, name }) => ({ name: `#${name}`, value: { channel: id } }));
  const choices = { [OPTION.boolean]: truths, [OPTION.channel]: channels }[type] ?? option.choices;
  if (choices?.length || type === OPTION.user) {
    const options = choices?.map(({ name, value }) => ({ label: name, value }));
    const input = menu({ type: type === OPTION.user ? USER_MENU : null, options });
    return made(input, () => input.picked()[0]);
  }
  const numeric = type === OPTION.integer || type === OPTION.number;
  const input = el("input", {
    type: numeric ? "number" : "text",
    step: type === OPTION.number && "any",
    min: option.min_value,
    max: option.max_value,
    minlength: option.min_length,
    maxlength: option.max_length,
    value: typed,
    autocomplete: "off",
    required,
  });
  const read = () => (numeric && input.value ? Number(input.value) : input.value);
  return made(input, read, option.autocomplete && suggestions(input, (text) => suggest(name, text)));
}

function suggestions(input, suggest) {
  const list = el("div.suggestions");
  const take = (value) => () => {
    input.value = value;
    list.replaceChildren();
  };
  input.oninput = async () => {
    const text = input.value;
    const offered = (await suggest(text))?.suggestions ?? [];
    if (text !== input.value) return;
    list.replaceChildren(...offered.map(({ name, value }) => button(".option", take(value), name)));
  };
  input.oninput();
  return list;
}

function uploads(input) {
  const read = (file) =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve({ filename: file.name, data: reader.result.split(",")[1] ?? "" });
      reader.onerror = reject;
      reader.readAsDataURL(file);
    });
  return Promise.all([...input.files].map(read));
}
