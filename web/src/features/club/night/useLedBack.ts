import { useEffect } from "preact/hooks";
import { findSeat } from "../../../core/storage/seats";
import type { NightView } from "../../../core/wire";
import { navigate } from "../../../ui/router";
import { Feed } from "../../rooms/session/feed";
import { routeOf } from "./calls";
import { nightPath } from "./links";

/** For a page that was opened from that room: if it is a club night's table, the next round leads back. */
export function useLedBack(invite: string | null): void {
  useEffect(() => {
    const left = new AbortController();
    const follow = async () => {
      const code = invite && (await findSeat(invite))?.club;
      if (!code || left.signal.aborted) return;
      let known: number | undefined;
      const hear = ({ rounds }: NightView) => {
        known ??= rounds.length;
        if (rounds.length > known) navigate(nightPath(code));
      };
      new Feed(`${routeOf(code)}/socket`, hear, left.signal);
    };
    void follow();
    return () => left.abort();
  }, [invite]);
}
