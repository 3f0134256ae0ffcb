// All of this browser's saves, history, library, drills, solved puzzles and settings as one file.
// Seats and places in club nights are left out: they are credentials.
import * as v from "valibot";
import { Format, type ValueOf } from "../../core/storage/format";
import { FINISHED, type Finished } from "../../core/storage/history";
import { LOCAL_MODES, SAVE } from "../../core/storage/save";
import { DAY, OBJECT } from "../../core/storage/schemas";
import { SETTINGS } from "../../core/storage/settings";
import { findGame, GAMES } from "../../games/registry";
import { STUDY } from "./study";

const NAME = "tablier-data";
/** About 10,000 games with their reviews. */
export const LARGEST_MEGABYTES = 256;

export const SLOTS = GAMES.flatMap(({ name }) =>
  LOCAL_MODES.map((mode) => ({ game: name, mode, key: `${name}/${mode}` })),
);

/** Past games are too many to send to the server, so only the shape of their actions is checked. */
const looksPlayable = ({ record: { game, actions } }: Finished): boolean =>
  !!findGame(game) &&
  actions.every((action) =>
    action.type === "chance" ? Array.isArray(action.values) : ["move", "end", "offer"].includes(action.type),
  );

/** A game's solved days. An older file has only the latest, and no list. */
const DAYS = v.pipe(
  v.unknown(),
  v.transform((days) => [days].flat()),
  v.array(DAY),
);

export const BACKUP = new Format(
  [],
  v.object({
    saves: v.pipe(OBJECT, v.record(v.string(), SAVE.schema)),
    history: v.array(v.pipe(FINISHED.schema, v.check(looksPlayable))),
    puzzles: v.optional(v.pipe(OBJECT, v.record(v.string(), DAYS)), {}),
    settings: SETTINGS.schema,
    ...STUDY,
  }),
);

export type Backup = ValueOf<typeof BACKUP>;

type Reason =
  "tooLarge" | "notJson" | "foreign" | "newer" | "save" | "game" | "puzzles" | "study" | "storage";

export class BackupError extends Error {
  constructor(
    readonly reason: Reason,
    readonly values: Record<string, string | number> = {},
  ) {
    super(reason);
  }
}

export const writeBackup = (backup: Backup): string =>
  JSON.stringify({
    format: NAME,
    version: BACKUP.version,
    ...backup,
    settings: { ...backup.settings, version: SETTINGS.version },
  });

/** Unlike `file.text()`, this follows a byte-order mark: an editor may have saved the file again as UTF-16. */
const textOf = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

const damagedSave = (slot: string) => new BackupError("save", { slot: slot.slice(0, 40) });

function faultAt({ path }: v.GenericIssue): BackupError {
  const [part, entry] = path?.map(({ key }) => key) ?? [];
  if (part === "saves" && typeof entry === "string") return damagedSave(entry);
  if (part === "history" && typeof entry === "number") return new BackupError("game", { number: entry + 1 });
  if (typeof part === "string" && part in STUDY)
    return new BackupError("study", { part, number: Number(entry ?? 0) + 1 });
  return new BackupError(part === "puzzles" ? "puzzles" : "notJson");
}

/** The whole file, or a BackupError for its first fault. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > LARGEST_MEGABYTES * 2 ** 20)
    throw new BackupError("tooLarge", { megabytes: LARGEST_MEGABYTES });
  const data: unknown = await textOf(file)
    .then(JSON.parse)
    .catch(() => {
      throw new BackupError("notJson");
    });
  if (!v.is(v.object({ format: v.picklist([NAME]) }), data)) throw new BackupError("foreign");
  const { success, output, issues } = BACKUP.parse(data);
  if (!success) throw BACKUP.isNewer(data) ? new BackupError("newer") : faultAt(issues[0]);
  for (const [slot, { record }] of Object.entries(output.saves))
    if (!SLOTS.some(({ key, game }) => key === slot && game === record.game)) throw damagedSave(slot);
  return output;
}
