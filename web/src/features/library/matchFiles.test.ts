import { expect, test } from "vitest";
import sample from "../../../../tests/samples/match-v1.json";
import withFlags from "../../../../tests/samples/match-v1-flags.json";
import { MATCH } from "./matchFiles";

test.each([sample, withFlags])("match %# of version 1 opens whole", (match) =>
  expect(MATCH.read(match)).toEqual(match),
);
