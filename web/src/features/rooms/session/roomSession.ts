// A seat in a private room. The server is the truth; this browser checks it, and keeps what is not yet acknowledged.
import { batch, computed, type Signal, signal } from "@preact/signals";
import { refusalText, t } from "../../../core/messages";
import { randomHex } from "../../../core/random";
import { isOver, lastFrame, type Options, other } from "../../../core/record";
import { turnsIn } from "../../../core/storage/history";
import { notedTime, noteTime } from "../../../core/storage/playingTime";
import { keepSeat, type StoredSeat } from "../../../core/storage/seats";
import type { Audience, EarlierRound, Pace, Refused, Seat, Snapshot, Update } from "../../../core/wire";
import { findGame } from "../../../games/registry";
import { Clock } from "../../../table/session/clock";
import type { Progress, Session } from "../../../table/session/session";
import { report, say } from "../../../ui/notice";
import { isCall, promisedMove } from "../dice/ahead";
import { audit } from "../dice/audit";
import { consentTo } from "../dice/diceActs";
import { tokenOf } from "../dice/scheme";
import { SiteTime } from "../pace/siteTime";
import type { RoomAct, RoomState } from "../roomState";
import { Connection, type Message } from "./connection";
import { nextAct, throwsAhead } from "./nextAct";
import { carriedOver, caughtUp, contextOf, isMissed, isStillMeant, kindOf, upgraded } from "./outbox";
import { logEarlier, logIdOf, logPrevious, logRound } from "./roomLog";

const RETRY_MS = 1500;
/** Refusals that say "not now" rather than "no". */
const TEMPORARY = ["store_failed", "too_fast"];

function updated(state: RoomState, { room, action, frame, links }: Update): RoomState {
  const next = { ...state, room, links: links ? [...state.links, links] : state.links };
  if (!action || !frame) return next;
  const record = { ...state.record, actions: [...state.record.actions, action] };
  return { ...next, record, frames: [...state.frames, frame] };
}

export class RoomSession implements Session {
  readonly state = signal<RoomState | null>(null);
  readonly present = signal<readonly boolean[]>([false, false]);
  readonly audience = signal<Audience | null>(null);
  readonly time = new SiteTime();
  readonly kept: Signal<StoredSeat>;
  readonly connection: Connection;
  private readonly rollAskedIn = signal<string | null>(null);
  private readonly clock: Clock;
  private storing: Promise<unknown> = Promise.resolve();
  /** The act that the server has yet to answer. */
  private sent: string | null = null;
  private awaitsRetry = false;
  private hasRevealed = false;
  /** The round after which this page asked for the next game of a match. */
  private wentOnFrom = 0;

  readonly progress = computed((): Progress | null => {
    const state = this.state.value;
    const id = `${this.kept.peek().invite}/${state?.room.dice.nonce}`;
    return state && { id, record: state.record, frames: state.frames };
  });

  readonly draft = computed(() => {
    const [state, { draft }] = [this.state.value, this.kept.value];
    return state && draft?.context === contextOf("move", state) ? draft.value : null;
  });

  readonly pending = computed(() => {
    const state = this.state.value;
    if (!state) return null;
    const now = contextOf("move", state);
    const act = this.kept.value.outbox.find(
      ({ act, context }) => act.type === "move" && context === now,
    )?.act;
    if (act?.type === "move") return { move: act.move };
    // The other seat's link goes out unasked, and waits for a person rather than for the server.
    const { status } = lastFrame(state.frames);
    const rolled =
      state.room.dice.revealed[state.seat] && status.kind === "draw" && status.seat === state.seat;
    return this.rollAskedIn.value === now || rolled || throwsAhead(state, this.kept.value) ? {} : null;
  });

  /** The first thing that the player has done to the game and the server has yet to store. */
  readonly unsent = computed((): RoomAct["type"] | null => {
    const state = this.state.value;
    const first = this.kept.value.outbox.find(({ act }) => act.type !== "rename");
    const rolling = this.rollAskedIn.value && !state?.room.dice.revealed[state.seat];
    return first ? kindOf(first.act.type) : rolling ? "reveal" : null;
  });

  constructor(
    seat: StoredSeat,
    readonly closed: AbortSignal,
  ) {
    this.kept = signal({ ...seat, outbox: seat.outbox.map((unsent) => upgraded(unsent, seat.seen)) });
    this.clock = new Clock(() => this.keepTime(), closed);
    this.connection = new Connection(
      seat.invite,
      tokenOf(seat.secret),
      seat.epoch ?? 0,
      (message) => this.receive(message),
      closed,
    );
  }

  get logId(): string {
    const { room, seat = 0 } = this.state.value ?? {};
    return logIdOf(this.kept.value, seat, room?.round ?? 0, room?.dice.nonce ?? "");
  }

  controls(seat: Seat): boolean {
    return seat === this.state.value?.seat;
  }

  setDraft(value: unknown): void {
    const state = this.state.value;
    if (state) this.keep({ draft: { context: contextOf("move", state), value } });
  }

  roll(): void {
    this.rollAskedIn.value = this.state.value && contextOf("move", this.state.value);
    this.sendNext();
  }

  play(move: unknown): void {
    const state = this.state.value;
    const promised = state && !isCall(move) && promisedMove(this.kept.value.seen, state);
    if (!this.pending.value) this.send({ type: "move", move: promised ? promised.move : move });
  }

  resign(_: Seat, points?: number): void {
    this.send(points ? { type: "concede", points } : { type: "resign" });
  }

  nextGame(): void {
    this.wentOnFrom = this.state.value?.room.round ?? 0;
    this.send({ type: "next" });
  }

  arrange(options: Options, pace: Pace): void {
    this.keep({ anyTime: pace.any_time });
    this.send({ type: "arrange", options, pace });
  }

  agreeToRestart(): void {
    const state = this.state.value;
    const consent = state && !this.isWaiting("restart") && consentTo(state, this.kept.value);
    if (!consent) return;
    this.keep({ ...consent.remember });
    this.dismissMoved();
    this.send(consent.act);
  }

  dismissMissed(): void {
    this.keep({ missed: null });
  }

  dismissMoved(): void {
    const { room, seat } = this.state.value ?? {};
    if (room?.club && seat !== undefined) this.keep({ movesTold: room.club.moved[other(seat)] });
  }

  isWaiting(type: RoomAct["type"]): boolean {
    return this.kept.value.outbox.some(({ act }) => act.type === type);
  }

  send(act: RoomAct): void {
    const state = this.state.value;
    if (!state || (act.type !== "rename" && this.isWaiting(act.type))) return;
    const unsent = { id: randomHex(8), act, context: contextOf(act.type, state) };
    const { outbox, seen } = this.kept.value;
    const leaves = seen?.fault && (act.type === "offer" || act.type === "accept");
    this.keep({
      outbox: [...outbox, unsent],
      ...(leaves && { seen: { ...seen, leftRound: state.room.round } }),
    });
    this.sendNext();
  }

  private receive(message: Message): void {
    batch(() => {
      if (message.type === "snapshot") this.takeSnapshot(message);
      else if (message.type === "update") this.takeUpdate(message);
      else if (message.type === "presence") this.present.value = message.present;
      else if (message.type === "time") this.time.correct(message.now);
      else if (message.type === "audience") this.audience.value = message;
      else if (message.type === "ack") this.settle(message.id);
      else if (message.type === "refused") this.refused(message);
    });
    this.sendNext();
  }

  private takeSnapshot(snapshot: Snapshot): void {
    const { seat, room, record, frames, links, present, previous, earlier, epoch } = snapshot;
    this.sent = null;
    this.hasRevealed = false;
    this.present.value = present;
    if (snapshot.now !== null) this.time.set(snapshot.now);
    // A new connection is told again if there still is one.
    if (epoch !== this.kept.value.epoch) this.audience.value = null;
    const state = { seat, room, record, frames, links };
    this.keep({ epoch, ...(previous && logPrevious(this.kept.value, state, previous)) });
    if (this.movedElsewhere(state)) this.keep({ untimedRound: room.round });
    if (earlier.length) this.catchUpOnMatch(state, earlier).catch(report);
    this.accept(state);
  }

  /** A player whose friend has started the next game is still told how the last one ended. */
  private async catchUpOnMatch(state: RoomState, earlier: EarlierRound[]): Promise<void> {
    const kept = this.kept.value;
    const missed = await logEarlier(kept, state, earlier, this.closed);
    const wasThere = missed && kept.seen?.round === missed.round;
    if (wasThere && this.wentOnFrom !== missed.round && !isOver(state)) this.keep({ missed });
  }

  private takeUpdate(update: Update): void {
    const before = this.state.value;
    if (!before) return;
    if (update.room.version !== before.room.version + 1) {
      this.connection.connect();
      return;
    }
    const after = updated(before, update);
    if (update.room.clock) this.time.set(update.room.clock.at);
    if (update.ack) {
      this.settle(update.ack);
      this.keep({ outbox: this.kept.value.outbox.map((unsent) => carriedOver(unsent, before, after)) });
    }
    this.accept(after);
  }

  private accept(state: RoomState): void {
    const game = findGame(state.record.game);
    if (!game) throw new Error(`this page does not know the game ${state.record.game}`);
    const kept = this.kept.value;
    const { room, seat } = state;
    const remembered = audit(game, kept, state);
    const now = contextOf("move", state);
    const outbox = caughtUp(kept, state);
    const missed = outbox.find((unsent) => !isStillMeant(unsent, state) && isMissed(unsent, state));
    if (missed) say(t("room.unsent.dropped", { type: kindOf(missed.act.type) }));
    // After a restore the same moment can come round again, with other dice.
    if (this.rollAskedIn.value !== now) this.rollAskedIn.value = null;
    this.keep({
      game: game.name,
      opponent: room.names[other(seat)],
      visitedAt: Date.now(),
      sawEnd: isOver(state),
      ...remembered,
      draft: kept.draft?.context === now ? kept.draft : null,
      outbox: outbox.filter((unsent) => isStillMeant(unsent, state)),
      ...(kept.seen?.nonce !== room.dice.nonce && { playedMs: 0 }),
      ...(remembered.seen?.fault === "rewritten" && { untimedRound: room.round }),
    });
    const isFirst = !this.state.value;
    this.state.value = state;
    if (isFirst) this.keep({ playedMs: Math.max(this.kept.value.playedMs, notedTime(this.logId)) });
    const ended = logRound(this.kept.value, state);
    if (ended) this.keep(ended);
    const promised = promisedMove(this.kept.value.seen, state);
    if (promised) this.play(promised.move);
  }

  /** Whether this seat has made moves that this browser neither saw nor sent. */
  private movedElsewhere({ seat, room, frames }: RoomState): boolean {
    const { seen, outbox } = this.kept.value;
    const unseen = frames.slice(seen?.nonce === room.dice.nonce ? seen.length : 0);
    return turnsIn(unseen)[seat] > outbox.filter(({ act }) => act.type === "move").length;
  }

  private settle(id: string | null): void {
    if (id === null) return;
    if (this.sent === id) this.sent = null;
    this.keep({ outbox: this.kept.value.outbox.filter((unsent) => unsent.id !== id) });
  }

  private refused({ id, code }: Refused): void {
    // The snapshot that follows sends the act again, if it still applies.
    if (code === "stale") return;
    const type = this.kept.value.outbox.find((unsent) => unsent.id === id)?.act.type;
    if (type === "rename" && code === "malformed") say(t("room.nickname.refused"));
    // The status line already says who is away.
    else if (code !== "player_away") say(refusalText(code));
    if (!TEMPORARY.includes(code) && !(code === "player_away" && type === "move")) this.settle(id);
    this.sent = null;
    this.awaitsRetry = true;
    setTimeout(() => {
      this.awaitsRetry = false;
      this.sendNext();
    }, RETRY_MS);
  }

  private keepTime(): void {
    this.keep({});
    if (this.holdsSeat) noteTime(this.logId, this.kept.value.playedMs);
  }

  /** Once another tab has the seat, what is stored is that tab's. */
  private get holdsSeat(): boolean {
    const connection = this.connection.state.value;
    return connection === "open" || (connection === "connecting" && !!this.state.value);
  }

  private keep(changes: Partial<StoredSeat>): void {
    const { joined } = this.state.value?.room ?? {};
    const playing = joined && this.state.value?.frames.at(-1)?.status.kind !== "over";
    const played = this.clock.take();
    const seat = {
      ...this.kept.value,
      playedMs: this.kept.value.playedMs + (playing ? played : 0),
      ...changes,
    };
    this.kept.value = seat;
    if (this.holdsSeat) this.storing = this.storing.then(() => keepSeat(seat));
  }

  /** Sends the next act, one at a time. */
  private sendNext(): void {
    const state = this.state.value;
    if (!state || this.sent || this.awaitsRetry || this.connection.state.value !== "open") return;
    const now = {
      present: this.present.value,
      rollAsked: !!this.pending.value,
      hasRevealed: this.hasRevealed,
    };
    const next = nextAct(state, this.kept.value, now);
    if (!next) return;
    const { id = randomHex(8), act, remember } = next;
    this.hasRevealed ||= act.type === "reveal";
    if (remember) this.keep(remember);
    this.sent = id;
    // What has been seen is stored before a link goes out, and a move before it can be lost.
    void this.storing.then(() => {
      if (this.sent === id) this.connection.act({ type: "act", id, version: state.room.version, act });
    });
  }
}
