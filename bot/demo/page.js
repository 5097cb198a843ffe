// Appended to SimCord's script. The braces keep our names apart from its names.
{
  document.title = "Wordspin demo";

  const hint = document.createElement("p");
  hint.className = "demo-hint";
  hint.textContent =
    "Wordspin demo. There are no DMs here, so use the Write words button. " +
    "Type / for commands. For the other game: /wordspin stop, then /fullcircle start.";
  document.getElementById("toolbar").prepend(hint);

  // The clock is running, so a new message must not arrive out of sight.
  const timeline = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  const showNewest = () => timeline.scrollTo(0, timeline.scrollHeight);
  let newest = 0n;
  let arrivedAt = 0;
  new MutationObserver(() => {
    const last = BigInt(messages.lastElementChild?.dataset.messageId ?? 0);
    if (last > newest) {
      arrivedAt = performance.now();
      requestAnimationFrame(showNewest);
    }
    newest = last;
  }).observe(messages, { childList: true });
  // A picture loads a moment after its message, and pushes the buttons down.
  new ResizeObserver(() => {
    if (performance.now() - arrivedAt < 5000) showNewest();
  }).observe(messages);

  // Discord counts a relative time down as you watch. SimCord draws it once.
  const relative = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });
  const isRelative = /^in |^now$| ago$/;
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

  async function countDown() {
    const now = await (await fetch("/now")).json();
    for (const time of document.querySelectorAll("time.discord-timestamp")) {
      if (!isRelative.test(time.textContent)) continue;
      const seconds = Date.parse(time.dateTime) / 1000 - now;
      const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? units.at(-1);
      const text = relative.format(Math.round(seconds / size), unit);
      if (text !== time.textContent && isRelative.test(text)) time.textContent = text;
    }
  }
  // SimCord's own status line says so when the demo has ended.
  setInterval(() => countDown().catch(() => {}), 500);
}
