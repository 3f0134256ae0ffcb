// A room's socket, which comes back by itself unless the server has said that it should not.
import { signal } from "@preact/signals";
import { randomHex } from "../../../core/random";
import { backoff } from "../../../core/server/patience";
import type { Ack, Act, Hello, Ping, Pong, Presence, Refused, Snapshot, Update } from "../../../core/wire";

export type Message = Snapshot | Update | Ack | Refused | Presence | Pong;
export type Ending = "replaced" | "unseated" | "gone" | "damaged";

const ENDINGS: Record<number, Ending> = { 4001: "replaced", 4003: "unseated", 4004: "gone", 4005: "damaged" };
const QUIET_MS = 8000;
const ANSWER_MS = 8000;
// After a sleep the old socket is probably dead, and a new one costs little.
const WAKING_ANSWER_MS = 700;

export class Connection {
  readonly state = signal<"connecting" | "open" | Ending>("connecting");
  private readonly tab = randomHex(12);
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private resume = false;

  constructor(
    private readonly invite: string,
    private readonly token: string,
    /** That of the browser's latest snapshot. It shows the server a tab that is newer than a restored database. */
    private epoch: number,
    private readonly receive: (message: Message) => void,
    closed: AbortSignal,
  ) {
    const wake = () => document.hidden || this.wake();
    for (const event of ["online", "pageshow"]) addEventListener(event, wake, { signal: closed });
    for (const event of ["visibilitychange", "resume"])
      document.addEventListener(event, wake, { signal: closed });
    // A server that kept two tabs seated could play a round again in the one that has seen less.
    const tabs = new BroadcastChannel(`tablier:seat:${token}`);
    tabs.postMessage(null);
    tabs.onmessage = () => {
      this.drop();
      this.state.value = "replaced";
    };
    closed.addEventListener("abort", () => {
      tabs.close();
      this.drop();
    });
    this.connect();
  }

  /** Every act is answered, so silence after one is as telling as after a ping. */
  act(message: Act): void {
    this.send(message);
    if (this.state.value === "open") this.after(ANSWER_MS, () => this.connect());
  }

  private send(message: Hello | Act | Ping): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** Starts afresh, which brings a snapshot. */
  connect(): void {
    this.drop();
    this.state.value = "connecting";
    const socket = new WebSocket(
      `${location.origin.replace(/^http/, "ws")}/api/v1/rooms/${this.invite}/socket`,
    );
    this.socket = socket;
    this.after(ANSWER_MS, () => this.connect());
    socket.onopen = () =>
      this.send({
        type: "hello",
        token: this.token,
        tab: this.tab,
        resume: this.resume,
        epoch: this.epoch,
      });
    socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      this.after(QUIET_MS, () => this.probe(ANSWER_MS));
      if (message.type === "snapshot") {
        this.failures = 0;
        this.epoch = message.epoch;
        this.resume = true;
        this.state.value = "open";
      }
      this.receive(message);
    };
    socket.onclose = ({ code }) => {
      this.drop();
      this.state.value = ENDINGS[code] ?? "connecting";
      if (!ENDINGS[code]) this.after(backoff(this.failures++), () => this.connect());
    };
  }

  private wake(): void {
    if (this.state.value === "open") this.probe(WAKING_ANSWER_MS);
    else if (this.state.value === "connecting" && this.socket?.readyState !== WebSocket.OPEN) this.connect();
  }

  /** A socket can die without closing, and only silence shows it. */
  private probe(patience: number): void {
    this.send({ type: "ping" });
    this.after(patience, () => this.connect());
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
  }
}
