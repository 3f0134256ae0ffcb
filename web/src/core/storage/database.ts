// This browser's IndexedDB. Anything here may throw or hang, and callers must play on when it does.
import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { unlessStuck } from "./stuck";

/**
 * Step n takes the database from version n to the next; a new one has version 0. Never change a released step.
 * Add one, even an empty one, when a format that is stored here rises: an older page then cannot open the
 * database, so it plays on without saving and leaves the newer data where it is.
 */
export const DATABASE_UPGRADERS: ((db: IDBPDatabase) => void)[] = [
  (db) => {
    db.createObjectStore("saves");
    db.createObjectStore("seats");
    db.createObjectStore("history", { keyPath: "id" });
    db.createObjectStore("setAside", { autoIncrement: true });
  },
  // Records of version 2.
  () => undefined,
  (db) => {
    for (const name of ["matches", "matchFiles", "reviews", "digests", "cards"])
      db.createObjectStore(name, { keyPath: "id" });
  },
];

/** True while the latest attempt to store a game failed. */
export const storageFailed = signal(false);

/** True once the database has proved to be a newer release's, which this page cannot open. */
export const storageIsNewer = signal(false);

let opened: Promise<IDBPDatabase> | undefined;

async function open(): Promise<IDBPDatabase> {
  const forget = () => {
    opened = undefined;
  };
  const opening = openDB("tablier", DATABASE_UPGRADERS.length, {
    upgrade(db, oldVersion) {
      for (const upgrade of DATABASE_UPGRADERS.slice(oldVersion)) upgrade(db);
    },
    // A newer release in another tab needs this connection gone before it can migrate.
    blocking() {
      void opening.then((db) => db.close());
      forget();
    },
    terminated: forget,
  });
  const db = await unlessStuck(opening).catch((error: unknown) => {
    if (error instanceof DOMException && error.name === "VersionError") storageIsNewer.value = true;
    // A browser that was only slow is used from the moment that it is ready.
    opening.then(forget, () => undefined);
    throw error;
  });
  return db;
}

export function database(): Promise<IDBPDatabase> {
  opened ??= open();
  return opened;
}
