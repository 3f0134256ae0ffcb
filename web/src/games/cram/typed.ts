import { t } from "../../core/messages";
import type { TableState } from "../../table/contract/game";
import { say } from "../../ui/notice";
import { dominoOn } from "./aim";
import type { Cram, Square } from "./types";

// Cyrillic letters that look like the columns' own.
const LOOKALIKES: Record<string, string> = { а: "a", в: "b", с: "c", е: "e", н: "h" };
const TWO_SQUARES = /^([a-z])([1-9]\d?)[\s,/–-]*([a-z])([1-9]\d?)$/;

const squareOf = (letter = "", row = ""): Square => [
  Number(row) - 1,
  letter.charCodeAt(0) - "a".charCodeAt(0),
];

export function playTyped(table: TableState<Cram>, text: string): boolean {
  const found = TWO_SQUARES.exec(text.replace(/./g, (letter) => LOOKALIKES[letter] ?? letter));
  say(found ? null : t("cram.access.unreadable"));
  if (!found) return false;
  const [a, b] = [squareOf(found[1], found[2]), squareOf(found[3], found[4])];
  const domino = dominoOn(table.frame.moves?.dominoes ?? [], a, b);
  if (domino) table.session.play(domino);
  else table.explain([a, b]);
  return !!domino;
}
