// The time that a room's clocks go by. It is the server's, and between messages this page only counts on.
import type { Clock, Seat } from "../../../core/wire";

/** A smaller difference is the network's, and following it would make the seconds stutter. */
const SLACK_MS = 300;

export class SiteTime {
  private told = 0;
  private base = 0;
  private since = 0;
  private standsStill = false;

  get now(): number {
    return this.base + (this.standsStill ? 0 : performance.now() - this.since);
  }

  /** The time of an act, or of a snapshot. */
  set(now: number): void {
    [this.told, this.base, this.since, this.standsStill] = [now, now, performance.now(), false];
  }

  /** After an outage the server's time waits for the players to reconnect. */
  correct(now: number): void {
    const standsStill = now === this.told;
    if (standsStill || this.standsStill || Math.abs(now - this.now) > SLACK_MS) this.set(now);
    [this.told, this.standsStill] = [now, standsStill];
  }
}

/** For showing only: the server alone says who has run out. */
export function timeLeft(clock: Clock, seat: Seat, now: number): { delay: number; reserve: number } {
  const spare = clock.delay[seat] - (clock.running[seat] ? Math.max(now - clock.at, 0) : 0);
  return { delay: Math.max(spare, 0), reserve: Math.max(clock.reserve[seat] + Math.min(spare, 0), 0) };
}
