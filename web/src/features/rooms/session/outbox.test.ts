// Acts that wait behind one whose answer was lost.
import { expect, test } from "vitest";
import { caughtUp, isStillMeant } from "./outbox";

const MOVE = { type: "move", move: [[8, 5]] };
const [RESIGN, OFFER] = [{ type: "resign" }, { type: "offer" }];
const ROLL = { type: "chance", values: [1, 2] };

/** The acts, all made before the first action, that are still to be sent after `actions`. */
function left(acts, actions, { revealed, name = "" } = {}) {
  const frames = [{}, ...actions].map(() => ({ status: { kind: "draw", seat: 0 } }));
  const state = { seat: 0, room: { round: 1, names: [name, ""] }, record: { actions }, frames };
  const outbox = acts.map((act) => ({ act, context: act.type === "rename" ? '[""]' : "[1,0]" }));
  return caughtUp({ outbox, seen: { revealed } }, state)
    .filter((unsent) => isStillMeant(unsent, state))
    .map(({ act }) => act);
}

test("an act outlasts the page's own move, roll or resignation", () => {
  expect(left([MOVE, RESIGN], [MOVE])).toEqual([RESIGN]);
  expect(left([RESIGN], [ROLL], { revealed: { at: 0 } })).toEqual([RESIGN]);
  expect(left([RESIGN, OFFER], [{ type: "end", winner: 1 }])).toContain(OFFER);
});

test("an act does not outlast what somebody else did", () => {
  expect(left([MOVE, RESIGN], [{ type: "move", move: [[6, 3]] }])).toEqual([]);
  expect(left([MOVE, RESIGN], [MOVE, ROLL])).toEqual([]);
  expect(left([RESIGN], [ROLL])).toEqual([]);
  expect(left([RESIGN, OFFER], [{ type: "end", winner: 0 }])).toEqual([]);
});

test("a nickname outlasts the page's own earlier one, and no other", () => {
  const renames = ["Ana ", "Ana Maria"].map((name) => ({ type: "rename", name }));
  expect(left(renames, [], { name: "Ana" }).at(-1)).toBe(renames[1]);
  expect(left(renames, [], { name: "Vera" })).toEqual([]);
});
