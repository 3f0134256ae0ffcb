// One night as a page follows it, and the requests made to it.
import { signal } from "@preact/signals";
import { randomHex } from "../../../core/random";
import { call } from "../../../core/server/api";
import { type HeldNight, heldNight } from "../../../core/storage/nights";
import type { Identity, NightActAnswer, NightActRequest, NightView } from "../../../core/wire";
import { tokenOf } from "../../rooms/dice/scheme";
import { Feed } from "../../rooms/session/feed";
import { routeOf } from "./calls";

export type NightAct = NightActRequest["act"];

/** What every part of a night's pages is handed. */
export interface NightProps {
  session: NightSession;
  night: NightView;
}

export class NightSession {
  readonly view = signal<NightView | null>(null);
  /** How many acts the server has yet to answer. */
  readonly unanswered = signal(0);
  readonly feed: Feed<NightView>;
  private lastAct: Promise<unknown> = Promise.resolve();

  constructor(
    readonly code: string,
    readonly closed: AbortSignal,
  ) {
    this.feed = new Feed(`${routeOf(code)}/socket`, (view) => this.hear(view), closed);
  }

  get held(): HeldNight | undefined {
    return heldNight(this.code);
  }

  ask<Answer>(route: string, secret: string, request: object = {}): Promise<Answer> {
    return call(`${routeOf(this.code)}/${route}`, { token: tokenOf(secret), ...request }, this.closed);
  }

  whose(secret: string): Promise<Identity> {
    return this.ask("me", secret);
  }

  /** Acts that wait for an absent server reach it in the order in which they were made. */
  async act(secret: string, act: NightAct): Promise<NightActAnswer> {
    const send = () => this.ask<NightActAnswer>("acts", secret, { id: randomHex(12), act });
    const sent = this.lastAct.then(send, send);
    this.lastAct = sent;
    this.unanswered.value++;
    try {
      const answer = await sent;
      this.showIfLater(answer.night);
      return answer;
    } finally {
      this.unanswered.value--;
    }
  }

  /** A connection's first view stands whatever its version, since the database may have been restored. */
  private hear(view: NightView): void {
    if (this.feed.state.peek() === "open") this.showIfLater(view);
    else this.view.value = view;
  }

  private showIfLater(view: NightView): void {
    if (view.version >= (this.view.peek()?.version ?? 0)) this.view.value = view;
  }
}
