// A passing remark to the player, such as why a move was refused.
import { signal } from "@preact/signals";
import { refusalText } from "../core/messages";
import { Refusal } from "../core/server/api";
import { isCalledOff } from "../core/server/patience";
import { announce } from "./Announcer";

const SHOWN_MS = 5000;

export const notice = signal<string | null>(null);

let timer: ReturnType<typeof setTimeout> | undefined;

export function say(text: string | null): void {
  clearTimeout(timer);
  notice.value = text;
  if (!text) return;
  announce(text);
  timer = setTimeout(say, SHOWN_MS, null);
}

/** Tells the player about a refusal. Any other failure is a fault, and is thrown. */
export function report(error: unknown): void {
  if (error instanceof Refusal) say(refusalText(error.code));
  else if (!isCalledOff(error)) throw error;
}
