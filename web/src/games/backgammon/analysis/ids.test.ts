import { expect, test } from "vitest";
import { idOf, knownSetup, setupOf } from "./ids";

test.each([
  "XGID=--------------------------:0:0:1:00:0:0:0:0:8",
  "XGID=b-----O-----------------m-:2:-1:-1:D:0:0:1:0:8",
  "XGID=a-CBBBB--A-----b-b-aBbcb-A:0:0:-1:54:6:2:1:7:10",
  "XGID=-b----E-C---eE---c-e----B-:0:0:1:66:0:0:0:0:8&cubeless",
])("%s is written as it was read", (id) => {
  expect(idOf(knownSetup(`https://example.org/backgammon/analysis#${id}`))).toBe(id);
});

test("each side has its own bar and numbering, and what is not on the board is off", () => {
  const [white, black] = knownSetup("XGID=bA----------------------cD:0:0:1:00:0:0:0:0:8").checkers;
  expect([white[0], white[1], white[25], black[0], black[1], black[25]]).toEqual([10, 1, 4, 10, 3, 2]);
});

test("a sixteenth checker is left for the server to explain", () => {
  expect(setupOf("XGID=-OA---------------------a-:0:0:1:00:0:0:0:0:8")).toBeNull();
});
