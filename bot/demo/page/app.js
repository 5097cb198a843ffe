// The page: who you are, a tab for each channel, and your DM, which a wide screen shows alongside.

import { button, el } from "./dom.js";
import { countDown } from "./markdown.js";
import { Pane } from "./pane.js";
import { become, channelOf, dmChannel, follow, nameOf, world } from "./world.js";

const SIGNS = { text: "# ", thread: "🧵 ", dm: "💬 DM " };

const picker = document.getElementById("viewer");
const tabs = document.getElementById("tabs");
const wide = matchMedia("(min-width: 800px)");
const shared = new Pane("channel");
const dm = new Pane("dm");
const lastSeen = new Map(); // by viewer and channel: the id of the newest message shown

let viewer = null;
let channelId = null;
let inDm = false;
let tabsDrawn = "";

function render() {
  const { view } = world;
  if (!viewer) {
    picker.append(...view.people.map((id) => el("option", { value: id }, nameOf(id))));
    choose(new URLSearchParams(location.search).get("channel"));
  }
  if (viewer !== view.viewer) {
    viewer = picker.value = view.viewer;
    shared.forget();
    dm.forget();
  }
  if (!channelOf(channelId)) channelId = view.channels[0].id;
  shared.element.hidden = inDm && !wide.matches;
  dm.element.hidden = !inDm && !wide.matches;
  shared.show(channelOf(channelId));
  dm.show(dmChannel());
  renderTabs();
  const channel = inDm ? dmChannel().id : channelId;
  history.replaceState(null, "", `?${new URLSearchParams({ viewer, channel })}`); // for a reload
}

function renderTabs() {
  const shown = [shared, dm].filter((pane) => !pane.element.hidden).map((pane) => pane.channel.id);
  const states = world.view.channels.map(({ id, name, kind, messages }) => {
    const [key, current] = [`${viewer}:${id}`, shown.includes(id)];
    if (current) lastSeen.set(key, BigInt(messages.at(-1)?.id ?? 0));
    const unread = messages.filter((each) => BigInt(each.id) > (lastSeen.get(key) ?? 0n)).length;
    return { id, name, kind, current, unread };
  });
  if (tabsDrawn === JSON.stringify(states)) return;
  tabsDrawn = JSON.stringify(states);
  tabs.replaceChildren(...states.map(tab));
}

function tab({ id, name, kind, current, unread }) {
  const label = SIGNS[kind] + (kind === "dm" ? "" : name);
  const element = button(".tab", () => world.go(id), label, unread && el("span.unread", {}, `${unread}`));
  Object.assign(element.dataset, { kind, channel: kind === "dm" ? "dm" : name });
  element.ariaCurrent = current;
  return element;
}

function choose(id) {
  inDm = id === dmChannel().id;
  if (!inDm && channelOf(id)) channelId = id;
}

world.go = (id, messageId) => {
  const wasHere = !inDm && id === channelId;
  choose(id);
  render();
  const pane = inDm ? dm : shared;
  if (wasHere && messageId) pane.showMessage(messageId);
  else pane.showNewest();
  if (inDm) dm.input.focus();
};
world.onchange = wide.onchange = render;
world.ontick = countDown;
picker.onchange = () => become(picker.value);

document.querySelector("main").append(shared.element, dm.element);
follow();
