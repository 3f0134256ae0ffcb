// All of this browser's saves, history, solved puzzles and settings as one file.
// Seats are left out: they are credentials.

import type { GameRecord } from "../../core/record";
import { type Finished, isFinished } from "../../core/storage/history";
import { isObject, isSave, LOCAL_MODES, type Save } from "../../core/storage/save";
import { readSettings, type Settings } from "../../core/storage/settings";
import { isSolved, type Solved } from "../../core/storage/solved";
import { findGame, GAMES } from "../../games/registry";

const FORMAT = "tablier-data";
const VERSION = 1;
/** About 10,000 games of backgammon. */
export const LARGEST_MEGABYTES = 64;

export const SLOTS = GAMES.flatMap(({ name }) =>
  LOCAL_MODES.map((mode) => ({ game: name, mode, key: `${name}/${mode}` })),
);

export interface Backup {
  saves: Record<string, Save>;
  history: Finished[];
  puzzles: Solved;
  settings: Settings;
}

type Reason = "tooLarge" | "notJson" | "foreign" | "newer" | "save" | "game" | "puzzles" | "storage";

export class BackupError extends Error {
  constructor(
    readonly reason: Reason,
    readonly values: Record<string, string | number> = {},
  ) {
    super(reason);
  }
}

export const writeBackup = (backup: Backup): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...backup });

/** An editor may have saved the file again, with a byte-order mark or as UTF-16. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding =
    first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decode(bytes));
  } catch {
    throw new BackupError("notJson");
  }
}

/** Past games are too many to send to the server, so only the shape of their actions is checked. */
const looksPlayable = ({ game, actions }: GameRecord): boolean =>
  !!findGame(game) &&
  actions.every((action) =>
    action.type === "chance" ? Array.isArray(action.values) : ["move", "end"].includes(action.type),
  );

/** The whole file, or a BackupError for its first fault. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > LARGEST_MEGABYTES * 2 ** 20)
    throw new BackupError("tooLarge", { megabytes: LARGEST_MEGABYTES });
  const data = parse(new Uint8Array(await file.arrayBuffer()));
  if (!isObject(data) || data.format !== FORMAT) throw new BackupError("foreign");
  const { version, saves, history, settings, puzzles = {} } = data;
  if (typeof version === "number" && version > VERSION) throw new BackupError("newer");
  if (version !== VERSION || !isObject(saves) || !Array.isArray(history) || !isObject(settings))
    throw new BackupError("notJson");
  for (const [slot, save] of Object.entries(saves)) {
    const fits = isSave(save) && SLOTS.some(({ key, game }) => key === slot && game === save.record.game);
    if (!fits) throw new BackupError("save", { slot: slot.slice(0, 40) });
  }
  const damaged = history.findIndex((game) => !isFinished(game) || !looksPlayable(game.record));
  if (damaged >= 0) throw new BackupError("game", { number: damaged + 1 });
  if (!isSolved(puzzles)) throw new BackupError("puzzles");
  return { saves: saves as Backup["saves"], history, puzzles, settings: readSettings(settings) };
}
