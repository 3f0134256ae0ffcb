// This browser's IndexedDB. Anything here may throw or hang, and callers must play on when it does.
import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";

const VERSION = 1;
const OPEN_TIMEOUT_MS = 3000;

/** True while the latest attempt to store a game failed. */
export const storageFailed = signal(false);

let opened: Promise<IDBPDatabase> | undefined;

async function open(): Promise<IDBPDatabase> {
  const forget = () => {
    opened = undefined;
  };
  const opening = openDB("tablier", VERSION, {
    upgrade(db) {
      db.createObjectStore("saves");
      db.createObjectStore("seats");
      db.createObjectStore("history", { keyPath: "id" });
      db.createObjectStore("setAside", { autoIncrement: true });
    },
    // A newer release in another tab needs this connection gone before it can migrate.
    blocking() {
      void opening.then((db) => db.close());
      forget();
    },
    terminated: forget,
  });
  const timeout = new Promise<never>((_, reject) =>
    setTimeout(reject, OPEN_TIMEOUT_MS, new Error("IndexedDB did not open")),
  );
  const db = await Promise.race([opening, timeout]).catch((error: unknown) => {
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
