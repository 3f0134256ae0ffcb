// A seat in a private room. The server is the truth; this browser checks it, and keeps what is not yet acknowledged.
import { batch, computed, type Signal, signal } from "@preact/signals";
import { findGame } from "../games/registry";
import { refusalText } from "../messages";
import { Clock } from "../play/clock";
import { say } from "../play/notice";
import type { Progress, Session } from "../play/session";
import { randomHex } from "../random";
import { type Frame, type GameRecord, other, type Seat } from "../record";
import { logIfFinished, turnsIn } from "../storage/history";
import { keepSeat, type StoredSeat } from "../storage/seats";
import type { Act, Refused, Update } from "../wire";
import { audit, type RoomState } from "./audit";
import { Connection, type Message } from "./connection";
import { chainOf, commitmentOf, digest, linkFor, tokenOf } from "./dice";

type Deed = Act["act"];

const RETRY_MS = 1500;
/** Refusals that say "not now" rather than "no". */
const PASSING = ["store_failed", "too_fast"];

/** The moment for which a deed is meant. One that was not stored is sent again only while that moment lasts. */
function contextOf(type: Deed["type"], { room, record }: RoomState): string {
  if (type === "rename") return "";
  if (type === "accept" || type === "decline") return JSON.stringify([room.round, room.offer]);
  const inTurn = type === "move" || type === "commit" || type === "reveal";
  return JSON.stringify(inTurn ? [room.round, record.actions.length] : [room.round]);
}

function updated(state: RoomState, { room, action, frame, links }: Update): RoomState {
  const next = { ...state, room, links: links ? [...state.links, links] : state.links };
  if (!action || !frame) return next;
  const record = { ...state.record, actions: [...state.record.actions, action] };
  return { ...next, record, frames: [...state.frames, frame as Frame] };
}

export class RoomSession implements Session {
  readonly state = signal<RoomState | null>(null);
  readonly present = signal<readonly boolean[]>([false, false]);
  readonly kept: Signal<StoredSeat>;
  readonly connection: Connection;
  private readonly rollAskedIn = signal<string | null>(null);
  private readonly clock: Clock;
  private storing: Promise<unknown> = Promise.resolve();
  /** The deed that the server has yet to answer. */
  private sent: string | null = null;
  private resting = false;

  readonly progress = computed((): Progress | null => {
    const state = this.state.value;
    const id = `${this.kept.peek().invite}/${state?.room.round}`;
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
    const deed = this.kept.value.outbox.find(
      ({ act, context }) => act.type === "move" && context === now,
    )?.act;
    if (deed?.type === "move") return { move: deed.move };
    return this.rollAskedIn.value === now || state.room.dice.revealed[state.seat] ? {} : null;
  });

  constructor(
    seat: StoredSeat,
    readonly closed: AbortSignal,
  ) {
    this.kept = signal(seat);
    this.clock = new Clock(() => this.keep({}), closed);
    this.connection = new Connection(
      seat.invite,
      tokenOf(seat.secret),
      (message) => this.receive(message),
      closed,
    );
  }

  /** Names the round in the log, which can be exported, without giving the seat or the invite away. */
  get logId(): string {
    return digest(`finished:${this.kept.value.secret}:${this.state.value?.room.round}`).slice(0, 32);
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
    this.pump();
  }

  play(move: unknown): void {
    if (!this.pending.value) this.send({ type: "move", move });
  }

  resign(): void {
    this.send({ type: "resign" });
  }

  send(act: Deed): void {
    const state = this.state.value;
    if (!state) return;
    const unsent = { id: randomHex(8), act, context: contextOf(act.type, state) };
    this.keep({ outbox: [...this.kept.value.outbox, unsent] });
    this.pump();
  }

  private receive(message: Message): void {
    const state = this.state.value;
    batch(() => {
      if (message.type === "snapshot") {
        this.sent = null;
        this.present.value = message.present;
        const found = { ...message, record: message.record as GameRecord, frames: message.frames as Frame[] };
        if (this.movedElsewhere(found)) this.keep({ untimedRound: found.room.round });
        this.accept(found);
      } else if (message.type === "update" && state) {
        if (message.room.version !== state.room.version + 1) return this.connection.connect();
        this.settle(message.ack);
        this.accept(updated(state, message));
      } else if (message.type === "presence") this.present.value = message.present;
      else if (message.type === "ack") this.settle(message.id);
      else if (message.type === "refused") this.refused(message);
    });
    this.pump();
  }

  private accept(state: RoomState): void {
    const game = findGame(state.record.game);
    if (!game) throw new Error(`this page does not know the game ${state.record.game}`);
    const { secret, seen, outbox } = this.kept.value;
    this.keep({
      game: game.name,
      opponent: state.room.names[other(state.seat)],
      visitedAt: Date.now(),
      seen: audit(game, secret, seen, state),
      outbox: outbox.filter(({ act, context }) => context === contextOf(act.type, state)),
      ...(seen?.round !== state.room.round && { playedMs: 0 }),
    });
    this.state.value = state;
    this.log(state);
  }

  /** Whether this seat has made moves that this browser neither saw nor sent. */
  private movedElsewhere({ seat, room, frames }: RoomState): boolean {
    const { seen, outbox } = this.kept.value;
    const unseen = frames.slice(seen?.round === room.round ? seen.length : 0);
    return turnsIn(unseen)[seat] > outbox.filter(({ act }) => act.type === "move").length;
  }

  private log({ seat, room, record, frames }: RoomState): void {
    const { playedMs, untimedRound } = this.kept.value;
    logIfFinished(
      {
        id: this.logId,
        mode: "room",
        record,
        you: seat,
        names: [room.names[0], room.names[1]],
        finishedAt: Date.now(),
        playedMs: untimedRound === room.round ? 0 : playedMs,
        levelsUsed: [],
        aids: [],
      },
      frames,
    );
  }

  private settle(id: string | null): void {
    if (id === null) return;
    if (this.sent === id) this.sent = null;
    this.keep({ outbox: this.kept.value.outbox.filter((unsent) => unsent.id !== id) });
  }

  private refused({ id, code }: Refused): void {
    // The snapshot that follows sends the deed again, if it still applies.
    if (code === "stale") return;
    // The status line already says who is away.
    if (code !== "player_away") say(refusalText(code));
    if (!PASSING.includes(code)) this.settle(id);
    this.sent = null;
    this.resting = true;
    setTimeout(() => {
      this.resting = false;
      this.pump();
    }, RETRY_MS);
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
    // Once another tab has the seat, what is stored is that tab's.
    if (
      this.connection.state.value === "open" ||
      (this.connection.state.value === "connecting" && this.state.value)
    ) {
      this.storing = this.storing.then(() => keepSeat(seat));
    }
  }

  /** This browser's part in the draw that the game waits for, if it is due. */
  private diceDeed({ seat, room, frames, links }: RoomState): Deed | null {
    const status = frames.at(-1)?.status;
    const { secret, seen } = this.kept.value;
    if (status?.kind !== "draw" || seen?.fault || room.dice.revealed[seat]) return null;
    const chain = chainOf(links.length);
    const { commitments } = room.dice;
    if (!commitments[seat][chain])
      return { type: "commit", commitment: commitmentOf(secret, room.round, chain) };
    const asked = status.seat !== seat || !!this.pending.value;
    const ready = commitments[other(seat)][chain] && this.present.value.every(Boolean);
    return asked && ready ? { type: "reveal", link: linkFor(secret, room.round, links.length) } : null;
  }

  /** Sends the next deed, one at a time. */
  private pump(): void {
    const state = this.state.value;
    if (!state || this.sent || this.resting || this.connection.state.value !== "open") return;
    const dice = this.diceDeed(state);
    const next = this.kept.value.outbox[0] ?? (dice && { id: randomHex(8), act: dice });
    if (!next) return;
    const { id, act } = next;
    this.sent = id;
    // What has been seen is stored before a link goes out, and a move before it can be lost.
    void this.storing.then(() => {
      if (this.sent === id) this.connection.send({ type: "act", id, version: state.room.version, act });
    });
  }
}
