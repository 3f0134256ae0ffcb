// A socket that comes back by itself, unless the server has said that it should not.
import { type Signal, signal } from "@preact/signals";
import { backoff } from "../../../core/server/patience";

const QUIET_MS = 8000;
const ANSWER_MS = 8000;
// After a sleep the old socket is probably dead, and a new one costs little.
const WAKING_ANSWER_MS = 700;

export abstract class Line<Message, Ending extends string> {
  readonly state: Signal<"connecting" | "open" | Ending> = signal("connecting");
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;

  /** `path` is under the API's, and `endings` are by their close codes. Nothing happens until `connect`. */
  constructor(
    private readonly path: string,
    private readonly endings: Record<number, Ending>,
    closed: AbortSignal,
  ) {
    const wake = () => document.hidden || this.wake();
    for (const event of ["online", "pageshow"]) addEventListener(event, wake, { signal: closed });
    for (const event of ["visibilitychange", "resume"])
      document.addEventListener(event, wake, { signal: closed });
    closed.addEventListener("abort", () => this.drop());
  }

  protected greet(): void {}

  protected abstract hear(message: Message): void;

  /** Starts afresh. */
  connect(): void {
    this.drop();
    this.state.value = "connecting";
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/v1/${this.path}`);
    this.socket = socket;
    this.expectAnswer();
    socket.onopen = () => this.greet();
    socket.onmessage = ({ data }) => {
      this.after(QUIET_MS, () => this.probe(ANSWER_MS));
      this.hear(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      this.drop();
      this.state.value = this.endings[code] ?? "connecting";
      if (!this.endings[code]) this.after(backoff(this.failures++), () => this.connect());
    };
  }

  /** The server has said all that a new connection needs. */
  protected established(): void {
    this.failures = 0;
    this.state.value = "open";
  }

  protected send(message: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  protected expectAnswer(patience = ANSWER_MS): void {
    this.after(patience, () => this.connect());
  }

  protected drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
  }

  private wake(): void {
    if (this.state.value === "open") this.probe(WAKING_ANSWER_MS);
    else if (this.state.value === "connecting" && this.socket?.readyState !== WebSocket.OPEN) this.connect();
  }

  /** A socket can die without closing, and only silence shows it. */
  private probe(patience: number): void {
    this.send({ type: "ping" });
    this.expectAnswer(patience);
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
