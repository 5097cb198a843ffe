// Discord's markdown, which is not CommonMark: every line break shows, and __this__ is underlined.

import { el } from "./dom.js";
import { channelOf, dmChannel, nameOf, world } from "./world.js";

const wrap = (selector) => (match) => el(selector, {}, markdown(match[1]));
const line = (pattern) => new RegExp(`(?<=^|\\n)${pattern.source}(?:\\n|$)`, "y");

// At each place in the text, the first rule that matches is used.
const RULES = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/```(?:\w*\n)?([^]+?)\n?```\n?/y, (match) => el("pre", {}, match[1])],
  [/(``?)([^]*?[^`])\1(?!`)/y, (match) => el("code", {}, match[2])],
  [line(/-# (.+)/), wrap("small.subtext")],
  [line(/(#{1,3}) (.+)/), (match) => el(`h${match[1].length + 2}`, {}, markdown(match[2]))],
  [line(/>>> ([^]+)/), wrap("blockquote")],
  [line(/> (.*)/), wrap("blockquote")],
  [line(/ *[-*] (.+)/), wrap("div.bullet")],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^\\*])+?)(?<=\S)\*(?!\*)/y, wrap("em")],
  [/\b_((?:\\[^]|[^\\_])+?)_\b/y, wrap("em")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, wrap("s")],
  [/\|\|([^]+?)\|\|/y, (match) => el("span.spoiler", { tabindex: 0 }, markdown(match[1]))],
  [/\[((?:\\.|[^\]\\])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (m) => link("a", m[2], markdown(m[1]))],
  [/<(https?:\/\/[^\s>]+)>/y, (match) => link("a", match[1], match[1])],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (match) => link("a", match[0], match[0])],
  [/<@!?(\d+)>/y, (match) => el("span.mention", {}, `@${nameOf(match[1])}`)],
  [/<#(\d+)>/y, (match) => channelLink(match[1])],
  [/<(\/[\w -]+):\d+>/y, (match) => el("span.mention", {}, match[1])],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (match) => time(Number(match[1]), match[2] ?? "f")],
  [/[\p{L}\p{N}]+|[^]/uy, (match) => match[0]],
];

export function markdown(text = "") {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of RULES) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      const node = build(match);
      const joins = typeof node === "string" && typeof nodes.at(-1) === "string";
      nodes.push(joins ? nodes.pop() + node : node);
      at += match[0].length;
      break;
    }
  }
  return nodes;
}

/** A link to a channel, a message or the bot's profile stays in the demo. */
export function link(selector, url, ...children) {
  const place = url.match(/^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?/);
  const toBot = url === `https://discord.com/users/${world.view.bot}`;
  if (!place && !toBot) return el(selector, { href: url, target: "_blank" }, children);
  const [channel, message] = place ? place.slice(1) : [dmChannel().id];
  const onclick = (event) => {
    event.preventDefault();
    world.go(channel, message);
  };
  const kind = channelOf(channel)?.kind;
  return el(selector, { href: `?channel=${channel}`, "data-leads-to": kind, onclick }, children);
}

export function channelLink(id) {
  const name = `#${channelOf(id)?.name ?? "unknown"}`;
  return link("a.mention", `https://discord.com/channels/0/${id}`, name);
}

const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const relative = new Intl.RelativeTimeFormat("en");

export const timeText = (date, style) => date.toLocaleString("en", TIME_STYLES[style]);

function time(seconds, style) {
  if (style === "R") return el("time.countdown", { "data-at": seconds }, fromNow(seconds));
  return el("time", {}, timeText(new Date(seconds * 1000), style));
}

function fromNow(at) {
  const seconds = at - world.now;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return relative.format(Math.round(seconds / size), unit);
}

export function countDown() {
  for (const each of document.querySelectorAll(".countdown")) {
    const text = fromNow(Number(each.dataset.at));
    if (text !== each.textContent) each.textContent = text;
  }
}
