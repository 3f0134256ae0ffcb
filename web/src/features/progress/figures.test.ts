import { expect, test } from "vitest";
import { byKind, marginOf, sittingsOf, trendOf } from "./figures";

/** In `decisions`, one in ten loses `loss`. */
const losses = (decisions, loss) => [(decisions / 10) * loss, decisions, (decisions / 10) * loss ** 2];
const game = (time, kinds, matchId = null) => ({
  digest: { id: `${time}` },
  time,
  dated: time > 0,
  matchId,
  side: { losses: kinds },
});
const trend = (...games) =>
  trendOf(sittingsOf(games.map(([time, ...of], at) => game(time, { race: losses(...of) }, `${at}`))));

test("the interval is 1.96 standard errors of the mean loss", () => {
  // The losses' deviation is 0.06, over the root of 400, times 500.
  expect(marginOf(losses(400, 0.2))).toBeCloseTo(1.96 * 1.5);
});

test("a trend is told only where it stands out from chance", () => {
  expect(trend([1, 400, 0.2], [2, 400, 0.1])).toEqual({ verdict: "better", earlier: 10, later: 5 });
  expect(trend([1, 400, 0.1], [2, 400, 0.2]).verdict).toBe("worse");
  expect(trend([1, 400, 0.2], [2, 400, 0.16]).verdict).toBe("level");
  expect(trend([1, 400, 0.9], [2, 190, 0.1]).verdict).toBe("few");
  expect(trend([0, 400, 0.9], [1, 400, 0.1]).verdict).toBe("few");
  expect(trend([1, 400, 0.9], [1, 400, 0.1]).verdict).toBe("few");
});

test("a match is one dot, and the line reaches back for enough decisions", () => {
  const [first, second] = [game(1, { race: losses(100, 0.2) }, "m"), game(2, { cube: losses(100, 0) }, "m")];
  const sittings = sittingsOf([
    first,
    second,
    game(3, { race: losses(200, 0) }),
    game(4, { race: losses(100, 0) }),
  ]);
  expect(sittings.map(({ losses, recent }) => [losses[1], recent[1]])).toEqual([
    [200, 200],
    [200, 400],
    [100, 300],
  ]);
});

test("kinds are ordered by what they cost in all, not by their rate", () => {
  const games = [
    game(1, { race: losses(10, 0.9), blitz: losses(100, 0.05) }),
    game(2, { blitz: losses(100, 0.05) }),
  ];
  expect(byKind(games, ["holding", "race", "blitz"]).map(({ kind }) => kind)).toEqual([
    "blitz",
    "race",
    "holding",
  ]);
});
