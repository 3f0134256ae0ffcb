// Judges the moves of one turn, as far ahead of the player as it can.
import type { Question } from "../../../core/offline/state";
import { referee } from "../../../core/referee";
import { serverFirst } from "../../../core/referee/routing";
import { Refusal } from "../../../core/server/api";
import { isCalledOff } from "../../../core/server/patience";
import type { Frame, ReviewAnswer, Verdict } from "../../../core/wire";
import type { Tutoring } from "../../../table/contract/tutoring";

export type Finding = Verdict | "sound" | "unknown";

/** For `catch`. The player is told only if a move of theirs then goes unjudged. */
function unanswered(error: unknown): undefined {
  if (!(error instanceof Refusal || isCalledOff(error))) reportError(error);
}

export class Lookout {
  ended = false;
  private readonly hinting = new AbortController();
  private hint: unknown;
  private readonly asked = new Map<string, { finding: Promise<Finding>; stop: AbortController }>();

  constructor(
    private readonly game: string,
    private readonly tutoring: Tutoring,
    readonly frame: Frame,
  ) {
    if (tutoring.clears) void this.fetchHint();
  }

  /** Drops what a changed mind has made needless, which would hold up this device's engine. */
  foresee(draft: unknown): void {
    const moves = this.tutoring.foreseen?.(this.frame, draft) ?? [];
    this.keepOnly(moves);
    for (const move of moves) void this.judge(move);
  }

  /** A verdict is given only for a blunder. */
  judge(move: unknown): Promise<Finding> {
    const key = JSON.stringify(move);
    const stop = new AbortController();
    const asked = this.asked.get(key) ?? { finding: this.find(move, stop.signal), stop };
    this.asked.set(key, asked);
    return asked.finding;
  }

  end(): void {
    this.ended = true;
    this.hinting.abort();
    this.keepOnly([]);
  }

  private async fetchHint(): Promise<void> {
    this.hint = await referee.hint(this.game, this.frame, this.hinting.signal).catch(unanswered);
  }

  private keepOnly(moves: unknown[]): void {
    const wanted = moves.map((move) => JSON.stringify(move));
    for (const [key, { stop }] of this.asked) {
      if (wanted.includes(key)) continue;
      stop.abort();
      this.asked.delete(key);
    }
  }

  private async find(move: unknown, stop: AbortSignal): Promise<Finding> {
    if (this.hint && this.tutoring.clears?.(this.hint, move)) return "sound";
    // One move is judged sooner than all of them.
    this.hinting.abort();
    const question: Question = { name: "check", game: this.game, body: { state: this.frame.state, move } };
    const verdict = (await serverFirst<ReviewAnswer>(question, stop).catch(unanswered))?.answer.verdict;
    if (!verdict) return "unknown";
    return verdict.grade === "blunder" ? verdict : "sound";
  }
}
