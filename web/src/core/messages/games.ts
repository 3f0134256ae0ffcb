// A game keeps its texts in its own folder, and the build joins them to the shared ones.

/** Each game adds its English texts under its name, in its `messages/keys.ts`. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to.
export interface GameTexts {}

export type GameName = keyof GameTexts;

/** The texts that shared code asks a game for, under its name: always, and with each extra of its module. */
export const ASKED_TEXTS = {
  always: [
    "name",
    "description",
    "seat",
    "level.easy",
    "level.medium",
    "level.hard",
    "resignCost",
    "scoring",
    "access.example",
    "access.typing",
  ],
  guide: [
    "guide.heading",
    "guide.controls.title",
    "guide.controls",
    "help.guide",
    ...([1, 2, 3] as const).map((step) => `help.step${step}` as const),
    ...([1, 2, 3, 4] as const).flatMap((tip) => [`help.tip${tip}.title`, `help.tip${tip}`] as const),
    ...([1, 2, 3, 4, 5] as const).flatMap((at) => [`help.question${at}`, `help.answer${at}`] as const),
  ],
  puzzleMove: [
    "puzzle.task",
    "puzzle.found",
    "puzzle.won",
    "puzzle.slipped",
    "puzzle.refuted",
    "puzzle.lost",
  ],
  coaching: ["review.how"],
  dice: ["dice.side"],
  formats: ["import.lead", "import.dropped"],
  sharesPositions: ["position.field"],
} as const;

type AskedKey = `${GameName}.${(typeof ASKED_TEXTS)[keyof typeof ASKED_TEXTS][number]}`;
type OwnKey = { [Name in GameName]: keyof GameTexts[Name] }[GameName];

export type GameKey = AskedKey | OwnKey;
