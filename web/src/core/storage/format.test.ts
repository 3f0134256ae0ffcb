import * as v from "valibot";
import { describe, expect, onTestFinished, test } from "vitest";
import finished from "../../../../tests/samples/finished-v1.json";
import nights from "../../../../tests/samples/nights-v1.json";
import save from "../../../../tests/samples/save-v1.json";
import seat from "../../../../tests/samples/seat-v1-consented.json";
import settings from "../../../../tests/samples/settings-v1.json";
import waitingSample from "../../../../tests/samples/unreviewed-v1.json";
import { MATCH_RECORD_VERSION, RECORD_VERSION } from "../wire";
import { CARD } from "./cards";
import { DATABASE_UPGRADERS } from "./database";
import { Format, type Upgrader } from "./format";
import { FINISHED } from "./history";
import { FILED } from "./matches";
import { NIGHTS } from "./nights";
import { DIGEST, REVIEW } from "./reviews";
import { RECORD, SAVE } from "./save";
import { fields } from "./schemas";
import { STORED_SEAT } from "./seats";
import { SETTINGS } from "./settings";
import { UNREVIEWED } from "./unreviewed";

const SAMPLES = import.meta.glob("../../../../tests/samples/*.json", { eager: true, import: "default" });

describe.each([
  ["record", RECORD],
  ["save", SAVE],
  ["finished", FINISHED],
  ["seat", STORED_SEAT],
  ["settings", SETTINGS],
  ["nights", NIGHTS],
])("a %s", (name, format) => {
  const samples = Object.entries(SAMPLES).filter(([path]) => path.includes(`/${name}-v`));

  test("has a frozen sample of today's version", () =>
    expect(samples.map(([, sample]) => sample.version)).toContain(format.newest));

  test.each(samples)("opens whole from %s, unknown fields and all", (_, sample) => {
    const stored = { ...sample, unknown: [1] };
    expect(format.read(stored)).toMatchObject(stored);
  });
});

test("the games that wait for a review, of version 1, open whole", () =>
  expect(UNREVIEWED.read(waitingSample)).toEqual(waitingSample));

test("the page stores records of the versions that the referee writes", () =>
  expect([RECORD.version, RECORD.newest]).toEqual([RECORD_VERSION, MATCH_RECORD_VERSION]));

test("a format in the database rises only with the database, which keeps older pages out", () => {
  const versionsByDatabase = [
    [1, 1, 1, 1],
    [2, 1, 1, 1],
    [2, 1, 1, 1, 1, 1, 1, 1],
  ];
  expect(
    [RECORD, SAVE, FINISHED, STORED_SEAT, FILED, REVIEW, DIGEST, CARD].map(({ newest }) => newest),
  ).toEqual(versionsByDatabase[DATABASE_UPGRADERS.length - 1]);
});

describe("upgraders", () => {
  const toSeconds: Upgrader = ({ playedMs, ...rest }) => ({ ...rest, seconds: playedMs / 1000 });
  const toClock: Upgrader = ({ seconds, ...rest }) => ({ ...rest, clock: { seconds } });
  const third = new Format([toSeconds, toClock], fields({ clock: fields({ seconds: v.number() }) }));
  const { playedMs: _, ...rest } = save;
  const upgraded = { ...rest, version: 3, clock: { seconds: 21.5 } };

  test.each([
    [1, save],
    [2, { ...rest, version: 2, seconds: 21.5 }],
    [3, upgraded],
  ])("bring version %i through the steps that it lacks", (_, stored) =>
    expect(third.read(stored)).toEqual(upgraded),
  );

  test("reach a record inside a save or a finished game", () => {
    RECORD.upgraders.push((record) => ({ ...record, rules: "usual" }));
    onTestFinished(() => void RECORD.upgraders.pop());
    const record = (older: object) => ({ ...older, version: 2, rules: "usual" });
    expect(SAVE.read(save)).toEqual({ ...save, record: record(save.record) });
    expect(FINISHED.read(finished)).toEqual({ ...finished, record: record(finished.record) });
  });

  test("leave unread what is too damaged for a step", () => {
    const counted = new Format([(older) => ({ count: older.aids.length })], fields({ count: v.number() }));
    expect(counted.read(save)).toEqual({ version: 2, count: 0 });
    expect(counted.read({ version: 1 })).toBeUndefined();
  });
});

test.each([
  ["a later version", { version: 2 }, true],
  ["a later record", { record: { version: 3 } }, true],
  ["no whole version", { version: "1" }, false],
  ["a damaged field", { names: ["one"] }, false],
])("a save with %s is not read, and is told from a damaged one", (_, change, newer) => {
  expect(SAVE.read({ ...save, ...change })).toBeUndefined();
  expect(SAVE.isNewer({ ...save, ...change })).toBe(newer);
});

test("a bad value from the server does not make a seat forget what it saw", () => {
  const read = STORED_SEAT.read({ ...seat, epoch: "3", opponent: 7, game: [] });
  expect(read).toEqual({ ...seat, epoch: undefined, opponent: "", game: null });
});

test("a damaged club night does not take the others with it", () =>
  expect(NIGHTS.read({ ...nights, nights: [7, ...nights.nights, { code: null }] })).toEqual(nights));

test("each good setting is kept, whatever became of the others", () =>
  expect(SETTINGS.read({ ...settings, speed: 3, levels: [] })).toMatchObject({
    ...settings,
    speed: "normal",
    levels: {},
  }));
