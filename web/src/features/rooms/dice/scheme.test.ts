import { expect, test } from "vitest";
import sample from "../../../../../tests/samples/room-record-v1.json";
import { commitmentOf, fingerprint, linkFor, valuesFor } from "./scheme";

const SECRETS = ["a".repeat(64), "b".repeat(64)];

test("the page derives the same links and dice as the server's sample, into a second chain", () => {
  const { nonce, commitments, links } = sample.dice;
  const rolls = sample.record.actions.flatMap(({ values }) => (values ? [values] : []));
  expect(SECRETS.map((secret) => [0, 1].map((chain) => commitmentOf(secret, 1, chain)))).toEqual(commitments);
  expect(links.map((_, number) => SECRETS.map((secret) => linkFor(secret, 1, number)))).toEqual(links);
  expect(links.map((pair) => valuesFor({ count: 2, sides: 6, distinct: false }, nonce, pair))).toEqual(rolls);
  expect(fingerprint({ ...sample.dice, restarts: [] })).toBe("1955 1b53 f3df e8ef");
});
