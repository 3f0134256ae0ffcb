// A room as a watcher sees it. It controls no seat, and checks every roll.
import { batch, computed, signal } from "@preact/signals";
import { newRecord } from "../../../core/record";
import type { Sight } from "../../../core/wire";
import { findGame } from "../../../games/registry";
import type { Progress, Session } from "../../../table/session/session";
import { drawsAreFair } from "../dice/audit";
import { isWellFormed } from "../dice/wellFormed";
import { SiteTime } from "../pace/siteTime";
import type { RoomState } from "../roomState";
import { Feed } from "../session/feed";

export interface Watched extends RoomState, Pick<Sight, "present" | "watchers"> {}

function seen(before: Watched | null, sight: Sight): Watched {
  const { whole, game, options, room, actions, frames, links, present, watchers } = sight;
  const earlier = (!whole && before) || { record: newRecord(game, options), frames: [], links: [] };
  return {
    seat: 0,
    room,
    record: { ...earlier.record, actions: [...earlier.record.actions, ...actions] },
    frames: [...earlier.frames, ...frames],
    links: [...earlier.links, ...links],
    present,
    watchers,
  };
}

export class WatchSession implements Session {
  readonly state = signal<Watched | null>(null);
  readonly time = new SiteTime();
  readonly feed: Feed<Sight>;
  readonly draft = signal(null);
  readonly pending = signal(null);

  readonly progress = computed((): Progress | null => {
    const state = this.state.value;
    return state && { id: state.room.dice.nonce, record: state.record, frames: state.frames };
  });

  readonly game = computed(() => findGame(this.state.value?.record.game ?? ""));

  readonly isUnfair = computed(() => {
    const [state, game] = [this.state.value, this.game.value];
    return !!state && !!game && !(isWellFormed(state) && drawsAreFair(game, state));
  });

  constructor(
    key: string,
    readonly closed: AbortSignal,
  ) {
    const receive = (sight: Sight) => batch(() => this.take(sight));
    this.feed = new Feed(`watch/${encodeURIComponent(key)}/socket`, receive, closed);
  }

  controls = () => false;
  setDraft(): void {}
  roll(): void {}
  play(): void {}
  resign(): void {}

  private take(sight: Sight): void {
    const before = this.state.value;
    if (sight.now !== null) {
      if (sight.whole || sight.room.version !== before?.room.version) this.time.set(sight.now);
      else this.time.correct(sight.now);
    }
    this.state.value = seen(before, sight);
  }
}
