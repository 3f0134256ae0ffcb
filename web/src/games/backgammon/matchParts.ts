import type { ComponentChildren, ComponentType } from "preact";
import type { Frame } from "../../core/wire";
import type { Geometry } from "./geometry";
import type { Backgammon } from "./types";

/** What a match adds to the table. Its code is fetched only for a match. */
export interface MatchParts {
  Cube: ComponentType<{ geometry: Geometry; frame: Frame<Backgammon> }>;
  /** Goes before the prompt. */
  news: string;
  /** Null where the ordinary one will do. */
  prompt: string | null;
  /** Takes the place of "Undo" before a roll. */
  double: ComponentChildren;
  /** Take the place of all the buttons. */
  answers: ComponentChildren;
  /** True if the word was a call. */
  typed(word: string): boolean;
  keys: Record<string, () => void>;
}
