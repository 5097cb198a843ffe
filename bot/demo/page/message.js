// One message, laid out as Discord does: text, pictures, embeds, controls, reactions.

import { button, el } from "./dom.js";
import { editMessage, interact } from "./forms.js";
import { channelLink, link, markdown, timeText } from "./markdown.js";
import { labelOf, menu } from "./menu.js";
import { channelOf, move, nameOf, world } from "./world.js";

const BUTTON = 2;
const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };
const PRIVATE = 1 << 6;
const THINKING = 1 << 7;
const THREAD_CREATED = 18;

export function renderMessage(message, dismiss) {
  const { id, author, channel_id: channel } = message;
  const { viewer, bot } = world.view;
  const isPrivate = Boolean(message.flags & PRIVATE);
  const article = el(
    "article.message",
    { "data-id": id, "data-private": isPrivate },
    el(author.id === bot ? "div.avatar.bot" : "div.avatar", {}, [...nameOf(author.id)][0]),
    el(
      "div.byline",
      {},
      el("b", {}, nameOf(author.id)),
      author.id === bot && el("span.app", {}, "APP"),
      el("small", {}, timeText(new Date(message.timestamp), "t")),
      author.id === viewer && [
        button(".quiet.edit", () => editMessage(message), "Edit"),
        button(".quiet.delete", () => move("delete", channel, { message: id }), "Delete"),
      ],
    ),
    el(
      "div.content",
      {},
      text(message),
      message.attachments.filter((file) => !isInEmbed(file, message)).map(attachment),
      message.embeds.map((each) => embed(each, message)),
      message.components.map((row) => el("div.row", {}, row.components.map(control(message)))),
      message.reactions.length && el("div.row", {}, message.reactions.map(reaction(message))),
      channelOf(id) && el("div", {}, "🧵 ", channelLink(id)), // a thread has its first message's id
      isPrivate &&
        el("small", {}, "Only you can see this · ", button(".quiet", dismiss, "Dismiss message")),
    ),
  );
  article.classList.toggle("mentioned", message.mentions.some((user) => user.id === viewer));
  return article;
}

function text({ content, flags, type, author }) {
  if (flags & THINKING) return el("small", {}, `${nameOf(author.id)} is thinking…`);
  if (type === THREAD_CREATED) {
    return el("div.text", {}, "Started a thread: ", el("b", {}, content));
  }
  return content && el("div.text", {}, markdown(content));
}

const shows = (picture, file) => [file.url, `attachment://${file.filename}`].includes(picture?.url);

function isInEmbed(file, { embeds }) {
  return embeds.some(({ image, thumbnail }) => shows(image, file) || shows(thumbnail, file));
}

function attachment({ url, filename, description, content_type: type }) {
  const path = new URL(url).pathname.slice(1);
  if (type?.startsWith("image/")) return el("img", { src: path, alt: description ?? filename });
  return el("a.file", { href: path, download: filename }, `📄 ${filename}`);
}

function embed({ author, title, description, fields = [], image, thumbnail, footer, color }, message) {
  const picture = (spec) => message.attachments.filter((file) => shows(spec, file)).map(attachment);
  const element = el(
    "div.embed",
    {},
    thumbnail && el("div.thumbnail", {}, picture(thumbnail)),
    author && el("b", {}, author.name),
    title && el("div.text.title", {}, markdown(title)),
    description && el("div.text", {}, markdown(description)),
    fields.map(({ name, value }) =>
      el("div.text", {}, el("b", {}, markdown(name)), el("div", {}, markdown(value))),
    ),
    image && picture(image),
    footer && el("small.text", {}, footer.text),
  );
  if (color) element.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  return element;
}

const control = (message) => (spec) => {
  if (spec.url) return link("a.button", spec.url, labelOf(spec), el("span.arrow", {}, "↗\ufe0e"));
  const use = (kind, details) =>
    interact(kind, message.channel_id, { message: message.id, name: spec.custom_id, ...details });
  const press = async () => {
    element.disabled = true; // as Discord does, until the bot answers
    await use("press");
    element.disabled = false;
  };
  const element =
    spec.type === BUTTON
      ? button(`.button.${BUTTON_STYLES[spec.style]}`, press, labelOf(spec))
      : menu(spec, (picked) => use("pick", { picked }));
  element.disabled = Boolean(spec.disabled);
  element.dataset.control = spec.custom_id;
  return element;
};

const reaction = (message) => ({ emoji, count, me }) => {
  const onclick = () => move("react", message.channel_id, { message: message.id, name: emoji.name });
  return el("button.reaction", { onclick, "aria-pressed": String(me) }, `${emoji.name} ${count}`);
};
