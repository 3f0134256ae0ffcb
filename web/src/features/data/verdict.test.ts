import { expect, test } from "vitest";
import { newRecord } from "../../core/record";
import { newSave, type Save } from "../../core/storage/save";
import { following } from "../../core/storage/series";
import type { Action } from "../../core/wire";
import { verdict } from "./verdict";

const lay = (row: number): Action => ({
  type: "move",
  move: [
    [row, 0],
    [row, 1],
  ],
});

function save(moves: number, changes: Partial<Save> = {}, options = {}): Save {
  const record = { ...newRecord("cram", options), actions: [0, 1, 2].slice(0, moves).map(lay) };
  return { ...newSave(record, "easy", ["", ""]), id: "one", revision: moves, ...changes };
}

const ENDED = save(3, { finished: true, finishedAt: 1 });
const REOPENED = save(2, { finishedAt: 1, aids: ["takeBack"], revision: 4 });
const TAKEN_BACK = save(1, { aids: ["takeBack"], revision: 3 });
const SET_UP = save(0, { id: "other" }, { blocked: [[5, 5]] });
const BETWEEN = { ...ENDED, goesOn: true };
const SECOND = save(0, following(BETWEEN));

test.each([
  ["a longer copy", save(1), save(2), false, "take"],
  ["a shorter copy", save(2), save(1), false, "leave"],
  [
    "a copy with an unsent move",
    save(1),
    save(1, { unsent: { after: 1, actions: [lay(1)] } }),
    false,
    "take",
  ],
  ["a copy from before the game's end", undefined, save(2), true, "leave"],
  ["a game taken back after its end", undefined, REOPENED, true, "take"],
  ["the same, where its end is on the table", ENDED, REOPENED, true, "take"],
  ["the same, brought again", REOPENED, REOPENED, true, "leave"],
  ["the same, where it has since ended again", { ...ENDED, revision: 5 }, REOPENED, true, "leave"],
  ["a copy taken back elsewhere", save(2), TAKEN_BACK, false, "ask"],
  ["a copy from before a take-back here", TAKEN_BACK, save(2), false, "ask"],
  ["a game, over a set-up with no move", SET_UP, save(1), false, "ask"],
  ["a set-up with no move, over a game", save(1), SET_UP, false, "ask"],
  ["a game, over an empty board", save(0, { id: "other" }), save(1), false, "take"],
  ["a match between games", undefined, BETWEEN, false, "take"],
  ["a match between games, over another game", save(1, { id: "other" }), BETWEEN, false, "ask"],
  ["a later game of the same match", BETWEEN, SECOND, false, "take"],
  ["an earlier game of the same match", SECOND, BETWEEN, false, "leave"],
] as const)("%s", (_, here, brought, logged, fate) => expect(verdict(here, brought, logged)).toBe(fate));
