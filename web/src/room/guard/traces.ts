// A control that goes, moves or changes its meaning keeps its place until the player could have noticed.

/** About what it takes to see a change and stop a finger. Choosing a move takes longer. */
export const NOTICE_MS = 400;

/** What a finger may be on its way to. The log and a dialog count as one thing each. */
const TARGETS = ":is(button, a, input):not(dialog *, [role=log] *), [role=log], dialog";
/** A result's buttons start another game, and `data-guarded` marks a choice made out of turn. */
const GUARDED = ":is([data-offer], [data-guarded], [data-phase=over] .dock) :is(button, input)";

/** The turn and the legal moves that `element` is a control of. */
export const offerOf = (element: Element | null): string | undefined =>
  element?.closest<HTMLElement>("[data-offer]")?.dataset.offer;

export const offerNow = (): string | undefined => offerOf(document.querySelector("[data-offer]"));

interface Place {
  box: DOMRect;
  offer: string | undefined;
}

interface Trace extends Place {
  of: Element;
  /** An animation, because its time starts with the frame that shows the change. */
  life: Animation;
}

/** Covers each guarded control wherever something else has just stood. A tap there hits the cover. */
export class Traces {
  readonly #layer: HTMLElement;
  readonly #changes = new MutationObserver(() => this.#follow());
  #places = findPlaces();
  #offer = offerNow();
  #traces: Trace[] = [];
  #swap: Animation | undefined;

  constructor(layer: HTMLElement, signal: AbortSignal) {
    this.#layer = layer;
    const attributeFilter = ["class", "data-offer"];
    this.#changes.observe(document.body, { subtree: true, childList: true, attributeFilter });
    signal.addEventListener("abort", () => this.#changes.disconnect());
    // The player moved the page, and knows it.
    for (const type of ["scroll", "resize"]) {
      addEventListener(type, () => (this.#places = findPlaces()), { capture: true, signal });
    }
  }

  /** Whether one turn has just taken another's place, with no move by the player between them. */
  get justSwapped(): boolean {
    return this.#swap?.playState === "running";
  }

  #follow(): void {
    const places = findPlaces();
    const left = [...this.#places].filter(([of, was]) => {
      const now = places.get(of);
      return !(now && (!was.offer || now.offer === was.offer) && isSame(now.box, was.box));
    });
    if (left.length > 0) this.#leave(left);
    const offer = offerNow();
    if (offer && this.#offer && offer !== this.#offer) this.#swap = this.#startLife();
    this.#places = places;
    this.#offer = offer;
    this.#cover();
  }

  /** What goes in one change is noticed together. */
  #leave(places: Array<[Element, Place]>): void {
    const life = this.#startLife();
    life.onfinish = () => {
      this.#traces = this.#traces.filter((trace) => trace.life !== life);
      this.#cover();
    };
    this.#traces.push(...places.map(([of, place]) => ({ ...place, of, life })));
  }

  #startLife(): Animation {
    return this.#layer.animate(null, NOTICE_MS);
  }

  #cover(): void {
    const origin = this.#layer.getBoundingClientRect();
    const covers = [...document.querySelectorAll(GUARDED)].flatMap((control) =>
      this.#traces.flatMap(({ of, offer, box, life }) => {
        const shared = overlap(box, control.getBoundingClientRect());
        if (!shared || (of === control && (!offer || offer === offerOf(control)))) return [];
        const cover = document.createElement("div");
        const [x, y] = [shared.x - origin.x, shared.y - origin.y];
        cover.style.cssText = `left:${x}px;top:${y}px;width:${shared.width}px;height:${shared.height}px`;
        // Someone who goes on tapping has not noticed yet.
        cover.onpointerdown = () => (life.currentTime = 0);
        return cover;
      }),
    );
    this.#layer.replaceChildren(...covers);
    this.#changes.takeRecords();
  }
}

function findPlaces(): Map<Element, Place> {
  // A tap anywhere round a dialog closes it.
  const boxOf = (target: Element): DOMRect =>
    target.matches("dialog")
      ? new DOMRect(0, 0, innerWidth, innerHeight)
      : target.getBoundingClientRect();
  const targets = [...document.querySelectorAll(TARGETS)];
  return new Map(targets.map((it) => [it, { box: boxOf(it), offer: offerOf(it) }]));
}

const isSame = (a: DOMRect, b: DOMRect): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

function overlap(a: DOMRect, b: DOMRect): DOMRect | null {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [width, height] = [Math.min(a.right, b.right) - x, Math.min(a.bottom, b.bottom) - y];
  return width > 0 && height > 0 ? new DOMRect(x, y, width, height) : null;
}
