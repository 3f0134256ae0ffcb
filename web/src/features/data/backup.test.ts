import { expect, onTestFinished, test } from "vitest";
import sample from "../../../../tests/samples/data-v1.json";
import withPuzzles from "../../../../tests/samples/data-v1-puzzles.json";
import withStudy from "../../../../tests/samples/data-v1-study.json";
import { RECORD, SAVE } from "../../core/storage/save";
import { SETTINGS } from "../../core/storage/settings";
import { BACKUP } from "./backup";

test.each([sample, withPuzzles, withStudy])(
  "export %# of version 1 opens whole",
  ({ format, version, ...contents }) =>
    expect(BACKUP.read({ format, version, ...contents })).toMatchObject(contents),
);

test("each format inside an export takes its own steps", () => {
  for (const { upgraders } of [RECORD, SAVE, SETTINGS]) {
    upgraders.push((older) => ({ ...older, steps: ["second"] }));
    upgraders.push((older) => ({ ...older, steps: [...older.steps, "third"] }));
    onTestFinished(() => void upgraders.splice(-2));
  }
  const third = { version: 3, steps: ["second", "third"] };
  expect(BACKUP.read(sample)).toMatchObject({
    saves: { "cram/local": { ...third, record: third } },
    history: [{ version: 1, record: third }],
    settings: { ...sample.settings, ...third },
  });
});
