// What is wrong with a room's screen. Both functions run in the page, so each stands alone.

export interface Measured {
  faults: string[];
  /** The share of the window that the other players' tiles take, and that their video takes. */
  tiles: number;
  video: number;
  /** How many of each thing that must be in view there are. */
  counts: Record<string, number>;
}

/** With `scrolling`, a thing is in view if the room can be scrolled up or down to it. */
export function measure(scrolling = false): Measured {
  const IN_VIEW = {
    card: ".seat-card .card, .seat-hands .hand, .own-hands .hand, .dealer .hand",
    name: ".seat-name",
    stack: ".seat-stack",
    bet: ".stake, .dialling",
    pot: ".pot",
    clock: ".clock",
    round: ".progress b",
    seen: ".seen",
    terms: ".terms > *",
    guess: ".guess",
    line: ".verdict, .result, .lobby-code",
    honour: ".forfeit-owed, .awards a",
    notice: ".room-banners .notice",
    control: ".top-bar .button, .dock :is(.button, .input, [type=range]), .invite .button",
    chat: ".composer .input",
  };
  type Box = { left: number; top: number; right: number; bottom: number };
  const all = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((it) => !it.closest("dialog"));
  const area = (box: Box) => Math.max(0, box.right - box.left) * Math.max(0, box.bottom - box.top);
  const shared = (a: Box, b: Box, slack = 0): Box => ({
    left: Math.max(a.left, b.left) + slack,
    top: Math.max(a.top, b.top) + slack,
    right: Math.min(a.right, b.right) - slack,
    bottom: Math.min(a.bottom, b.bottom) - slack,
  });
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const visible = (element: Element): Box => {
    let box: Box = element.getBoundingClientRect();
    for (let up = element.parentElement; up; up = up.parentElement) {
      if (scrolling && up.matches(".room") && getComputedStyle(up).overflowY === "auto")
        return shared(box, {
          ...screen,
          top: -up.scrollTop,
          bottom: up.scrollHeight - up.scrollTop,
        });
      const clips = getComputedStyle(up).overflow !== "visible" && up !== document.body;
      if (clips) box = shared(box, up.getBoundingClientRect());
    }
    return shared(box, screen);
  };
  const thing = (
    kind: string,
    element: HTMLElement,
    box: Box = element.getBoundingClientRect(),
  ) => {
    const words = element.ariaLabel ?? element.textContent;
    return { name: `${kind} "${words.trim().slice(0, 20)}"`, kind, element, box };
  };

  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("it scrolls");
  const wanted = Object.entries(IN_VIEW).flatMap(([kind, selector]) =>
    all(selector).map((element) => thing(kind, element)),
  );
  for (const { name, kind, element, box } of wanted) {
    const shown = visible(element);
    const lost = [shown.left - box.left, shown.top - box.top];
    lost.push(box.right - shown.right, box.bottom - shown.bottom);
    if (area(box) === 0 || Math.max(...lost) > 1) faults.push(`${name} is out of view`);
    if (["control", "pot"].includes(kind) && element.scrollWidth > element.clientWidth + 1)
      faults.push(`${name} is too narrow for its words`);
  }
  for (const card of all(".seat-card .card, .hand .card")) {
    if (card.offsetWidth < 14) faults.push(`"${card.ariaLabel}" is too small to read`);
  }
  for (const label of all(".seat-status, .seat-score").filter((it) => it.offsetWidth > 0)) {
    const small = Number.parseFloat(getComputedStyle(label).fontSize) < 11;
    if (small || label.scrollWidth > label.clientWidth)
      faults.push(`"${label.textContent.trim()}" is too small or cut short`);
  }

  // Where a drawn face has its mouth.
  const mouths = all(".seat-tile:not([data-card]) .seat-picture .portrait").map((portrait) => {
    const { left, top, width: side } = portrait.getBoundingClientRect();
    const across = { left: left + side * 0.41, right: left + side * 0.59 };
    return thing("mouth", portrait, {
      ...across,
      top: top + side * 0.62,
      bottom: top + side * 0.74,
    });
  });
  const labels = all(".seat-status, .seat-score, .seat-speech, .seat-reaction, .top-facts > *");
  const things = [...wanted, ...mouths, ...labels.map((it) => thing("label", it))];
  for (const [n, one] of things.entries()) {
    for (const other of things.slice(0, n)) {
      if (one.element.contains(other.element) || other.element.contains(one.element)) continue;
      // On a small tile a spoken line takes the name's place on purpose.
      if (one.element.matches(".seat-speech") && other.element.closest(".seat-who")) continue;
      if (area(shared(one.box, other.box, 1)) > 0) faults.push(`${one.name} is on ${other.name}`);
    }
  }

  const share = (selector: string) =>
    all(selector).reduce((sum, element) => sum + area(visible(element)), 0) / area(screen);
  const counts = Object.entries(IN_VIEW).map(([kind, selector]) => [kind, all(selector).length]);
  return {
    faults,
    tiles: share(".seat:not(.you) .seat-tile"),
    video: share(".seat:not(.you) .call-video video"),
    counts: Object.fromEntries(counts),
  };
}

/** Resolves once the tiles have been laid out for the window's size, and all that moves has stopped. */
export async function settle(): Promise<void> {
  const frame = () => new Promise((drawn) => requestAnimationFrame(drawn));
  await frame();
  await frame();
  for (const moving of document.getAnimations()) {
    if (moving.effect?.getComputedTiming().iterations !== Number.POSITIVE_INFINITY) moving.finish();
  }
}
