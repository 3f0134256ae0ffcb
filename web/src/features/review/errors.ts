import { useEffect } from "preact/hooks";
import { type Finished, noteOn } from "../../core/storage/history";
import { errorsOf, type Judged } from "./figures";

/** Keeps what the review of a player's own game of a match found, for the statistics. Null until it is whole. */
export function useKeptErrors(logged: Finished | undefined, moves: Judged[] | null): void {
  const own = logged?.match && moves?.filter(({ seat }) => seat === logged.you);
  const errors = own?.length ? errorsOf(own) : undefined;
  useEffect(() => {
    if (logged && errors) void noteOn(logged, { errors });
  }, [logged?.id, errors?.lost, errors?.decisions]);
}
