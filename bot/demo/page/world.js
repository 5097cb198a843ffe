// The page's copy of what the viewer can see, and the way to act on it.

const POLL_MS = 300;
const ENDED = "The demo has stopped. Run wordspin demo again, and open its new address.";

export const world = {
  view: null,
  now: 0,
  onchange() {},
  ontick() {},
  /** Shows a channel, or a message in it. */
  go(channelId, messageId) {},
};

let viewer = new URLSearchParams(location.search).get("viewer") ?? "";
let pending = 0;

export const nameOf = (id) => world.view.names[id] ?? "unknown-user";
export const channelOf = (id) => world.view.channels.find((channel) => channel.id === id);
export const dmChannel = () => world.view.channels.find((channel) => channel.kind === "dm");

export function notify(text) {
  const notice = document.getElementById("notice");
  notice.textContent = text;
  notice.togglePopover(true);
}

async function refresh() {
  const asked = viewer;
  const known = world.view?.viewer === viewer ? world.view.revision : -1;
  const answer = await fetch(`view?${new URLSearchParams({ viewer, revision: known })}`);
  const { now, view } = await answer.json();
  if (asked !== viewer || view?.revision < world.view?.revision) return; // overtaken
  world.now = now;
  if (view) {
    world.view = view;
    viewer = view.viewer;
    world.onchange();
  }
  world.ontick();
}

/** Marks the page as busy until it shows the result of `work`. */
async function busyWith(work) {
  document.body.ariaBusy = ++pending > 0;
  try {
    const result = await work();
    await refresh();
    return result;
  } catch (error) {
    console.error(error);
    notify(ENDED);
    return null;
  } finally {
    document.body.ariaBusy = --pending > 0;
  }
}

export const become = (person) => busyWith(() => (viewer = person));

/** Makes a move as the viewer. Gives the bot's answer, or null if the move was not made. */
export function move(kind, channel, details) {
  const body = JSON.stringify({ kind, channel, person: world.view.viewer, ...details });
  return busyWith(async () => {
    const response = await fetch("move", { method: "POST", body });
    const answer = response.ok ? await response.json() : null;
    if (response.status === 413) notify("That file is too large: Discord takes up to 10 MB.");
    else if (!answer) notify("That did not go through. The message may have changed: try again.");
    else if (answer.unanswered) notify("The bot did not answer.");
    return answer;
  });
}

export async function follow() {
  await busyWith(() => {});
  for (;;) {
    await new Promise((wake) => setTimeout(wake, POLL_MS));
    await refresh().catch(() => notify(ENDED));
  }
}
