// The match last imported. It lasts as long as the tab, so that a reload leaves its review open.
import { signal } from "@preact/signals";
import type { Match } from "../../games/backgammon/wire";

const KEY = "tablier.imported";

function stored(): Match | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

export const imported = signal(stored());

export function keepImported(match: Match | null): void {
  imported.value = match;
  try {
    // First, so that a match too large to store does not leave the one before it.
    sessionStorage.removeItem(KEY);
    if (match) sessionStorage.setItem(KEY, JSON.stringify(match));
  } catch {
    // It still holds until a reload.
  }
}
