import { signal } from "@preact/signals";
import type { Scene } from "../../table/game";

/** Shows scenes one after another. */
export class Stage {
  readonly scene = signal<Scene | null>(null);
  #waiting: Scene[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Drops any older scenes, so that the screen is never more than one table behind. */
  play(scenes: Scene[]): void {
    this.#waiting = [...scenes];
    this.next();
  }

  skip(): void {
    while (this.#waiting[0]?.continues) this.#waiting.shift();
    this.next();
  }

  next(): void {
    clearTimeout(this.#timer);
    const scene = this.#waiting.shift() ?? null;
    this.scene.value = scene;
    if (scene) this.#timer = setTimeout(() => this.next(), scene.ms);
  }
}
