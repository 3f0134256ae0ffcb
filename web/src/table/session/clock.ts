import { type ReadonlySignal, signal } from "@preact/signals";

/** Playing time, which stops while the page is hidden or the game is `heldUp`. */
export class Clock {
  private counted = 0;
  private since: number | null = null;

  /** `stopped` is called when the page is hidden, which may be the last chance to store the time. */
  constructor(stopped: () => void, closed: AbortSignal, heldUp: ReadonlySignal<boolean> = signal(false)) {
    const follow = () => {
      this.counted = this.take();
      this.since = document.hidden || closed.aborted || heldUp.peek() ? null : performance.now();
    };
    const unsubscribe = heldUp.subscribe(follow);
    const onVisibility = () => {
      follow();
      if (document.hidden) stopped();
    };
    document.addEventListener("visibilitychange", onVisibility, { signal: closed });
    closed.addEventListener("abort", () => {
      unsubscribe();
      follow();
      stopped();
    });
  }

  /** The milliseconds played since the last call. */
  take(): number {
    const now = performance.now();
    const played = this.counted + (this.since === null ? 0 : now - this.since);
    this.counted = 0;
    if (this.since !== null) this.since = now;
    return Math.round(played);
  }
}
