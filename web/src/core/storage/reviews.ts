// Each game's verdicts, and a digest of them that is small enough to read for every game at once.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { Format, type ValueOf } from "./format";
import { DURATION, fields, INTEGER, pairOf, SEAT, TIME } from "./schemas";
import { Shelf } from "./shelf";

/** The kind of a decision that moves nothing. */
export const CUBE = "cube";
/** Stands for every kind but the cube. */
export const MOVES = "moves";

const JUDGED = {
  version: v.number(),
  /** The game's. */
  id: v.string(),
  /** A hash of the record that was judged. */
  of: v.string(),
  engine: v.string(),
  onDevice: v.boolean(),
};

export const REVIEW = new Format(
  [],
  fields({
    ...JUDGED,
    whole: v.boolean(),
    /** Verdicts by the number of their action, as JSON, gzipped, in base64: a sixth of the size. */
    packed: v.string(),
  }),
);

/** The equity lost, the decisions that count, and the sum of the squared losses. */
const LOSSES = v.strictTuple([DURATION, INTEGER, DURATION]);

const SIDE = fields({
  luck: v.nullable(DURATION),
  unproved: INTEGER,
  /** By kind of position. */
  losses: v.record(v.string(), LOSSES),
  /** The action's number, the grade, the loss, the kind, and a hash of the position. */
  mistakes: v.array(
    v.strictTuple([INTEGER, v.string(), v.nullable(DURATION), v.nullable(v.string()), v.string()]),
  ),
});

export const DIGEST = new Format(
  [],
  fields({
    ...JUDGED,
    game: v.string(),
    /** When it was first reviewed, and when last. */
    reviewedAt: TIME,
    judgedAt: TIME,
    sides: pairOf(SIDE),
    /** For a game that was played here, so that the log need not be read. */
    played: v.optional(
      fields({
        you: v.nullable(SEAT),
        time: TIME,
        matchId: v.nullable(v.string()),
        aided: v.boolean(),
        /** As a file's game has, if there are plays enough to tell it by. */
        print: v.optional(v.string()),
      }),
    ),
  }),
);

export type Losses = v.InferOutput<typeof LOSSES>;
export type Side = v.InferOutput<typeof SIDE>;
export type Digest = ValueOf<typeof DIGEST>;

export const reviews = new Shelf("reviews", REVIEW);
export const digests = new Shelf("digests", DIGEST);

export const listDigests = async (game: string): Promise<Digest[]> =>
  (await digests.all()).filter((digest) => digest.game === game);

/** Ticks when a review is finished, or a match is added or deleted, in any tab. */
export const reviewsChanged = signal(0);

let otherTabs: BroadcastChannel | undefined;

export function followOtherTabs(): void {
  otherTabs ??= Object.assign(new BroadcastChannel("tablier.reviews"), {
    onmessage: () => reviewsChanged.value++,
  });
}

export function noteChange(): void {
  reviewsChanged.value++;
  followOtherTabs();
  otherTabs?.postMessage(null);
}

export async function forgetReview(id: string): Promise<void> {
  await digests.delete(id);
  await reviews.delete(id);
}
