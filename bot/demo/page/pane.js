// One channel on the screen: its messages, and the box to type in.

import { button, el } from "./dom.js";
import { interact, runCommand } from "./forms.js";
import { renderMessage } from "./message.js";
import { move, notify } from "./world.js";

const dismissed = new Set();

export class Pane {
  #drawn = new Map(); // by message id: its element, and the JSON that it was drawn from
  #newest = 0n;

  constructor(id) {
    this.intro = el("div.intro");
    this.list = el("div.messages", { role: "log" });
    this.scroller = el("div.scroller", {}, el("div", {}, this.intro, this.list));
    this.commands = el("div.commands");
    this.input = el("input", {
      maxlength: 2000,
      autocomplete: "off",
      autocapitalize: "none",
      enterkeyhint: "send",
      oninput: () => this.#offerCommands(),
    });
    const composer = el(
      "form.composer",
      { onsubmit: (event) => this.#send(event) },
      button(".button.slash", () => this.#type(this.input.value === "/" ? "" : "/"), "/"),
      this.input,
      el("button.button.primary", { type: "submit" }, "Send"),
    );
    composer.firstChild.ariaLabel = "Commands";
    this.element = el("section.pane", { id }, this.scroller, this.commands, composer);
  }

  show(channel) {
    const moved = channel.id !== this.channel?.id;
    this.channel = channel;
    if (moved) this.#enter();
    const messages = channel.messages.filter(({ id }) => !dismissed.has(id));
    this.#draw(messages);
    const newest = BigInt(messages.at(-1)?.id ?? 0);
    if (moved || newest > this.#newest) this.showNewest();
    this.#newest = newest;
  }

  /** The next `show` starts afresh, as for another viewer. */
  forget() {
    this.channel = null;
  }

  /** The scroller is laid out from the bottom, so it stays there as pictures load. */
  showNewest() {
    this.scroller.scrollTop = 0;
  }

  showMessage(id) {
    this.#drawn.get(id)?.element.scrollIntoView();
  }

  #enter() {
    const { kind, name, starter } = this.channel;
    const title = `${kind === "dm" ? "@" : "#"}${name}`;
    const start = () => interact("command", this.channel.id, { name: starter });
    this.#drawn.clear();
    this.input.value = "";
    this.#offerCommands();
    this.input.placeholder = this.input.ariaLabel = `Message ${title}`;
    this.intro.replaceChildren(
      el("h2", {}, title),
      el("p", {}, kind === "dm"
        ? "Your DM with the bot. During a round of Wordspin, type your words here: nobody else sees them."
        : "Type / for commands. To play as someone else, change who you are at the top."),
      starter ? button(".button.primary.starter", start, `/${starter}`) : "",
    );
  }

  /** Leaves alone what has not changed, so that a spinner does not spin again. */
  #draw(messages) {
    const drawn = new Map();
    for (const message of messages) {
      const json = JSON.stringify(message);
      const old = this.#drawn.get(message.id);
      const element = old?.json === json ? old.element : this.#redraw(message, old?.element);
      drawn.set(message.id, { json, element });
    }
    const elements = [...drawn.values()].map(({ element }) => element);
    for (const child of [...this.list.children]) if (!elements.includes(child)) child.remove();
    elements.forEach((element, index) => {
      const there = this.list.children[index] ?? null;
      if (there !== element) this.list.insertBefore(element, there);
    });
    this.#drawn = drawn;
  }

  #redraw(message, old) {
    const element = renderMessage(message, () => {
      dismissed.add(message.id);
      this.show(this.channel);
    });
    const loaded = [...(old?.querySelectorAll("img") ?? [])];
    for (const picture of element.querySelectorAll("img")) {
      picture.replaceWith(loaded.find(({ src }) => src === picture.src) ?? picture);
    }
    return element;
  }

  #type(text) {
    this.input.value = text;
    this.input.focus();
    this.#offerCommands();
  }

  #typedCommand() {
    return this.input.value.slice(1).trim().replace(/\s+/g, " ");
  }

  #matchingCommands() {
    if (!this.input.value.startsWith("/")) return [];
    const typed = this.#typedCommand().toLowerCase();
    const { commands, kind } = this.channel;
    const starter = kind === "dm" ? "wordspin start" : this.channel.starter;
    const whole = commands.filter(({ name }) => `${typed} `.startsWith(`${name} `));
    // This channel's way to start comes first, then the rest of its game's commands.
    const rank = ({ name }) => (name === starter) + (name.split(" ")[0] === starter?.split(" ")[0]);
    const partly = commands.filter(({ name }) => name.includes(typed));
    return whole.length ? whole : partly.sort((one, other) => rank(other) - rank(one));
  }

  #offerCommands() {
    const offers = this.#matchingCommands().map((command) => {
      const { name, description } = command;
      const offer = button(".option", () => this.#run(command), `/${name}`, el("small", {}, description));
      offer.dataset.command = name;
      return offer;
    });
    this.commands.replaceChildren(...offers);
  }

  #run(command) {
    const typed = this.#typedCommand();
    const rest = typed.toLowerCase().startsWith(command.name) ? typed.slice(command.name.length) : "";
    this.#type("");
    runCommand(this.channel.id, command, rest.trim());
  }

  async #send(event) {
    event.preventDefault();
    const text = this.input.value.trim();
    if (text.startsWith("/")) {
      const [command] = this.#matchingCommands();
      return command ? this.#run(command) : notify("There is no such command here. Type / to see them.");
    }
    if (!text) return;
    this.#type("");
    if (!(await move("send", this.channel.id, { text }))) this.input.value ||= text;
  }
}
