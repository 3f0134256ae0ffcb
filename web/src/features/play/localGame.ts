// A game against the computer or on one device: a turn loop on a save in this browser, and its extras.
import { computed, signal } from "@preact/signals";
import { actorOf, lastFrame, newRecord, type Options, other, resignation } from "../../core/record";
import { referee } from "../../core/referee";
import { serverTrouble } from "../../core/server/patience";
import {
  type Aid,
  actionsOf,
  HUMAN,
  including,
  type LocalMode,
  type Names,
  newSave,
  type Save,
  unsentOf,
} from "../../core/storage/save";
import { following } from "../../core/storage/series";
import { isOn } from "../../core/storage/settings";
import type { Slot } from "../../core/storage/slot";
import type { Frame, Seat, Weakness } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { rolled, waitingOn } from "../../table/session/changes";
import { cutTo, knownFrames } from "../../table/session/frames";
import type { Opponent } from "../../table/session/setup";
import { TurnLoop } from "../../table/session/turnLoop";
import { TUTOR } from "../../ui/SettingsDialog";
import { BrowserSave } from "./browserSave";
import { keepProgress, recallProgress } from "./keptFrames";

/** Each slot's latest loop in this visit. The next starts from its frames, so coming back needs no server. */
const latestLoops = new WeakMap<Slot, TurnLoop>();

/** The tutor's code comes after the board, which waits this long for it. */
const TUTOR_PATIENCE_MS = 2000;

export class LocalGame {
  readonly loop: TurnLoop;
  /** Why the server's Hard has been below its strength in this game, if it has. */
  readonly weakness = signal<Weakness | null>(null);
  /** The position whose roll the player has been asked to enter. */
  readonly awaitsDice = signal<Frame | null>(null);

  constructor(
    private readonly game: GameModule,
    mode: LocalMode,
    firstOptions: Options,
    closed: AbortSignal,
    usesOwnDice: () => boolean,
  ) {
    const place = new BrowserSave(game, mode);
    const before = latestLoops.get(place.slot);
    before?.stop();
    let known = before?.known ?? null;
    const loop = new TurnLoop({
      referee,
      place,
      opponent: mode === "computer" ? this.computer() : null,
      closed,
      known: () => known,
      holdsRoll: (frame) => {
        if (usesOwnDice() && !game.dice?.isIdle(frame)) this.awaitsDice.value = frame;
        return this.awaitsDice.value === frame;
      },
    });
    this.loop = loop;
    if (isOn(TUTOR)) {
      loop.withheld.value = {};
      setTimeout(() => this.stopAwaitingTutor(), TUTOR_PATIENCE_MS);
    }
    latestLoops.set(place.slot, loop);
    place.startClock(
      closed,
      computed(() => waitsForServer(loop)),
    );

    const { key } = place.slot;
    const recalled = known ?? recallProgress(key);
    loop.progress.subscribe((progress) => progress && keepProgress(key, progress));

    const refresh = async () => {
      known = (await recalled) ?? null;
      loop.load((current) => current ?? loop.save.value ?? place.firstSave(firstOptions));
    };
    place.slot.watch(refresh, closed);
    // A tab that was frozen has missed the others' news.
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal: closed });
    void refresh();
  }

  stopAwaitingTutor(): void {
    if (!this.loop.withheld.value?.move) this.loop.withheld.value = null;
  }

  /** Answers `awaitsDice` with a real roll, or leaves this one to the browser. */
  enterDice(values?: number[]): void {
    void this.loop.changeInPosition((save, last) => rolled(save, last, values), this.awaitsDice.value);
  }

  /** Where the record would end if the last move made at this device were taken back. */
  get takeBackLength(): number | null {
    const { loop } = this;
    const save = loop.save.value;
    // A resignation counts even if it is taken back, so it must be sent first.
    if (!save || unsentOf(save).some(({ type }) => type === "end")) return null;
    const actions = actionsOf(save);
    const length = (knownFrames(loop.progress.value, save) ?? []).findLastIndex(
      ({ status }, at) =>
        status.kind === "turn" && loop.controls(status.seat) && actions[at]?.type === "move",
    );
    return length < 0 ? null : length;
  }

  takeBack(): void {
    void this.loop.change((save) => {
      const length = this.takeBackLength;
      if (length === null) return null;
      this.loop.draft.value = null;
      return {
        ...waitingOn(save, []),
        record: cutTo(save.record, length),
        draft: null,
        finished: false,
        aids: including(save.aids, "takeBack"),
      };
    });
  }

  /** True once the save says that this aid was used. */
  async noteAid(aid: Aid): Promise<boolean> {
    const isNoted = () => !!this.loop.save.value?.aids.includes(aid);
    await this.loop.changeInPosition((save) => (isNoted() ? null : { aids: [...save.aids, aid] }));
    return isNoted();
  }

  startOver(options: Options, names: Names): void {
    const seen = this.loop.save.value;
    if (seen) this.replace(seen, newSave(newRecord(this.game.name, options), seen.level, names));
  }

  /** Starts the next game of a match, if one is due. With a `leaver`, that game is left at once. */
  nextGame(leaver?: Seat): boolean {
    const [seen, options] = [this.loop.save.value, this.loop.current.value?.match?.next];
    if (!seen || !options) return false;
    const fresh = newSave(newRecord(this.game.name, options), seen.level, seen.names);
    const leaving = leaver === undefined ? [] : [resignation(leaver, "leave")];
    this.replace(seen, { ...fresh, ...following(seen), ...waitingOn(fresh, leaving) });
    return true;
  }

  leave(seat: Seat): void {
    if (!this.nextGame(seat)) this.loop.interrupt(resignation(seat, "leave"));
  }

  private replace(seen: Save, fresh: Save): void {
    this.weakness.value = null;
    // The player agreed to discard this game, not one that another tab has started since.
    this.loop.load((current) => (current && current.id !== seen.id ? current : fresh));
  }

  private computer(): Opponent {
    return {
      seat: other(HUMAN),
      move: async (frames, level, stop) => {
        const chosen = await referee.oppose(this.game.name, lastFrame(frames), level, stop);
        if (level !== "hard") return chosen;
        if (chosen.here) return { ...chosen, aid: "weakerHard" };
        if (chosen.weakness) this.weakness.value = chosen.weakness;
        return chosen;
      },
    };
  }
}

/** Such time is not playing time. */
function waitsForServer(loop: TurnLoop): boolean {
  const actor = loop.current.value ? actorOf(loop.current.value) : null;
  return !!loop.pending.value || (!!serverTrouble.value && actor !== null && !loop.controls(actor));
}
