/** Playing time, which stops while the page is hidden. */
export class Clock {
  private counted = 0;
  private since: number | null = document.hidden ? null : performance.now();

  /** `stopped` is called when the page is hidden, which may be the last chance to store the time. */
  constructor(stopped: () => void, closed: AbortSignal) {
    const follow = () => {
      this.counted = this.take();
      this.since = document.hidden ? null : performance.now();
      if (document.hidden) stopped();
    };
    document.addEventListener("visibilitychange", follow, { signal: closed });
    closed.addEventListener("abort", stopped);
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
