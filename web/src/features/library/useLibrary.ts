import { computed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { ownNames } from "../../core/storage/matches";
import { followOtherTabs, reviewsChanged } from "../../core/storage/reviews";

/** Changes whenever what the library says of the player may have. */
export const libraryEdition = computed(() => JSON.stringify([reviewsChanged.value, ownNames()]));

/** What `load` reads from the library, kept up to date. The last result stays until the next has come. */
export function useLibrary<Value>(load: () => Promise<Value>): Value | undefined {
  const [loaded, setLoaded] = useState<{ value: Value }>();
  useEffect(() => {
    let [wanted, reading, stale] = [true, false, false];
    // One reading at a time, since reviews may end faster than a large library is read.
    const read = async () => {
      stale = reading;
      if (reading) return;
      reading = true;
      const value = await load();
      reading = false;
      if (wanted) setLoaded({ value });
      if (wanted && stale) await read();
    };
    followOtherTabs();
    const stop = libraryEdition.subscribe(() => void read());
    return () => {
      wanted = false;
      stop();
    };
  }, []);
  return loaded?.value;
}
