// A socket that only shows something. Each new connection starts with the whole of it.
import type { Pong } from "../../../core/wire";
import { Line } from "./line";

const ENDINGS = { 4004: "gone", 4005: "damaged", 4006: "crowded" } as const;

export class Feed<Message extends { type: string }> extends Line<
  Message | Pong,
  (typeof ENDINGS)[keyof typeof ENDINGS]
> {
  constructor(
    path: string,
    private readonly receive: (message: Message) => void,
    closed: AbortSignal,
  ) {
    super(path, ENDINGS, closed);
    this.connect();
  }

  protected hear(message: Message | Pong): void {
    if (message.type === "pong") return;
    this.receive(message as Message);
    this.established();
  }
}
