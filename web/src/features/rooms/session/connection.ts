// A seat's socket.
import { randomHex } from "../../../core/random";
import type {
  Ack,
  Act,
  Audience,
  Hello,
  Pong,
  Presence,
  Refused,
  Snapshot,
  Time,
  Update,
} from "../../../core/wire";
import { Line } from "./line";

export type Message = Snapshot | Update | Ack | Refused | Presence | Time | Audience | Pong;

const ENDINGS = { 4001: "replaced", 4003: "unseated", 4004: "gone", 4005: "damaged" } as const;

export class Connection extends Line<Message, (typeof ENDINGS)[keyof typeof ENDINGS]> {
  private readonly tab = randomHex(12);
  private resume = false;

  constructor(
    invite: string,
    private readonly token: string,
    /** That of the browser's latest snapshot. It shows the server a tab that is newer than a restored database. */
    private epoch: number,
    private readonly receive: (message: Message) => void,
    closed: AbortSignal,
  ) {
    super(`rooms/${invite}/socket`, ENDINGS, closed);
    // A server that kept two tabs seated could play a round again in the one that has seen less.
    const tabs = new BroadcastChannel(`tablier:seat:${token}`);
    tabs.postMessage(null);
    tabs.onmessage = () => {
      this.drop();
      this.state.value = "replaced";
    };
    closed.addEventListener("abort", () => tabs.close());
    this.connect();
  }

  /** Every act is answered, so silence after one is as telling as after a ping. */
  act(message: Act): void {
    this.send(message);
    if (this.state.value === "open") this.expectAnswer();
  }

  protected override greet(): void {
    const { token, tab, resume, epoch } = this;
    this.send({ type: "hello", token, tab, resume, epoch } satisfies Hello);
  }

  protected hear(message: Message): void {
    if (message.type === "snapshot") {
      this.epoch = message.epoch;
      this.resume = true;
      this.established();
    }
    this.receive(message);
  }
}
