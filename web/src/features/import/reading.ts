// Files on their way into the library, one at a time. The work and its results outlast the page that began it.
import { signal } from "@preact/signals";
import { Refusal } from "../../core/server/api";
import { LARGEST_FILE_BYTES } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { report } from "../../ui/notice";
import { reviewInBackground } from "../library/background";
import { type Filing, openFiling } from "../library/filing";
import { againstText, namesInFile } from "../library/names";
import { importMatch } from "../sharing/calls";
import type { Fault } from "../sharing/faults";

export const MOST_FILES = 1000;

/** `name` is empty for a paste. */
export type Result = { name: string } & ({ fault: Fault } | (Filing & { title: string; warnings: number }));

/** `unread` were left when the reading was stopped, and `tooMany` were turned away together. */
export const batch = signal({ results: [] as Result[], waiting: [] as Blob[], unread: 0, tooMany: 0 });

let reading: AbortController | undefined;

const change = (changes: Partial<typeof batch.value>) => {
  batch.value = { ...batch.value, ...changes };
};

export const clearResults = (): void => change({ results: [], unread: 0, tooMany: 0 });

async function resultOf(
  game: GameModule,
  file: Blob,
  fileAway: Awaited<ReturnType<typeof openFiling>>,
  stop: AbortSignal,
): Promise<Result> {
  const name = file instanceof File ? file.name : "";
  if (file.size > LARGEST_FILE_BYTES)
    return { name, fault: { code: "too_many_bytes", values: { most: LARGEST_FILE_BYTES / 2 ** 20 } } };
  try {
    // A copy, because a file that cannot be read would look like a server that cannot be reached.
    const match = await importMatch(game.name, new Blob([await file.arrayBuffer()]), stop);
    const title = againstText(namesInFile(game, match));
    return { name, title, warnings: match.warnings.length, ...(await fileAway(match, name)) };
  } catch (error) {
    return { name, fault: error instanceof Refusal ? error.problem : { code: "not_opened" } };
  }
}

async function readWaiting(game: GameModule, stop: AbortSignal): Promise<void> {
  const fileAway = await openFiling(game);
  for (let [file] = batch.value.waiting; file && !stop.aborted; [file] = batch.value.waiting) {
    const result = await resultOf(game, file, fileAway, stop);
    if (stop.aborted) return;
    change({ results: [...batch.value.results, result], waiting: batch.value.waiting.slice(1) });
  }
}

/** Files that come while others are being read join them. */
export function readFiles(game: GameModule, files: Blob[]): void {
  const { waiting } = batch.value;
  if (!waiting.length) clearResults();
  if (waiting.length + files.length > MOST_FILES) {
    change({ tooMany: files.length });
    return;
  }
  change({ waiting: [...waiting, ...files] });
  if (waiting.length) return;
  reviewInBackground();
  reading = new AbortController();
  readWaiting(game, reading.signal).catch((error: unknown) => {
    stopReading();
    report(error);
  });
}

export function stopReading(): void {
  reading?.abort();
  change({ waiting: [], unread: batch.value.waiting.length });
}
