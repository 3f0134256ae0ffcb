// Generated from Python's types and constants by `npm run wire`. Do not edit.

/** The parts of a message that belong to a game. Each game's own wire.ts narrows them. */
export type Shapes = {
  options: Record<string, unknown>;
  move: unknown;
  view: unknown;
  played: { text: string };
  moves: unknown;
  advice: unknown;
  match?: unknown;
};

export const RECORD_VERSION = 1;
export const MATCH_RECORD_VERSION = 2;
export const ACCEPT = "accept";
export const MOST_ACTIONS = 5000;
export const RESIGNATION_POINTS = 1;
export const LONGEST_NICKNAME = 24;
export const ROOM_LIFETIME_SECONDS = 604800;
export const DRAWS_AHEAD = 8;
export const FEWEST_NIGHT_PLAYERS = 2;
export const MOST_NIGHT_PLAYERS = 64;
export const LONGEST_NIGHT_TITLE = 60;
export const MOST_SWISS_ROUNDS = 15;
export const LARGEST_FILE_BYTES = 8388608;
export const HIGHEST_SEED = 999999999;
export const USUAL_PLAN = {"trials":144,"seed":1,"turns":null};
export const LEVELS = ["easy","medium","hard"] as const;

export type AnalyseAnswer = {
  analysis: unknown;
};

/**
 * With `resigns`, the level would rather offer that many points, and makes `move` if that is declined.
 */
export type ChooseAnswer<S extends Shapes = Shapes> = {
  move: S["move"];
  weakened: boolean;
  weakness: Weakness | null;
  resigns: number | null;
};

export type HintAnswer<S extends Shapes = Shapes> = {
  advice: S["advice"];
};

/**
 * The seat from which Hard is sure to win, where the game is solved.
 */
export type OutlookAnswer = {
  winner: (0 | 1) | null;
};

export type ReplayAnswer<S extends Shapes = Shapes> = {
  frames: Frame<S>[];
};

/**
 * `engine` is the version of the engine that judged.
 */
export type ReviewAnswer<S extends Shapes = Shapes> = {
  verdict: Verdict<S>;
  engine: string;
};

export type StepAnswer<S extends Shapes = Shapes> = {
  frame: Frame<S>;
};

export type ChooseRequest = {
  state: string;
  level: Level;
  brief: boolean;
};

export type CreateRoomAnswer = {
  invite: string;
};

export type CreateRoomRequest<S extends Shapes = Shapes> = {
  token: string;
  game: string;
  options: S["options"];
  name: string;
  pace: Pace;
};

/**
 * `lost` has a code for each thing that the format cannot hold.
 */
export type ExportAnswer = {
  text: string;
  lost: string[];
};

/**
 * One of the three: a record or a match's `records`, with the `names`; or a match as `import` gave it.
 *
 * Where the match's first games are left out, `earlier_scores` has the score before each of them.
 */
export type ExportRequest<S extends Shapes = Shapes> = {
  format: string;
  record: GameRecord<S> | null;
  records: GameRecord<S>[] | null;
  names: [string, string];
  match: S["match"] | null;
  earlier_scores: [number, number][];
};

export type HintRequest = {
  state: string;
};

/**
 * `records` has each of the match's games with the score and stakes that it was played for.
 */
export type ImportAnswer<S extends Shapes = Shapes> = {
  match: S["match"];
  records: GameRecord<S>[];
};

export type JoinAnswer = {
  seat: 0 | 1;
};

/**
 * `pace` is the one that the guest was shown.
 */
export type JoinRequest = {
  token: string;
  name: string;
  pace: Pace;
};

export type OutlookRequest<S extends Shapes = Shapes> = {
  options: S["options"];
};

/**
 * One of the two: a state, or a position's id as a player pasted it.
 */
export type PositionRequest = {
  state: string | null;
  text: string | null;
};

export type ReplayRequest<S extends Shapes = Shapes> = {
  record: GameRecord<S>;
};

/**
 * One move of a game, and the state from which it was played.
 */
export type ReviewRequest<S extends Shapes = Shapes> = {
  state: string;
  move: S["move"];
};

/**
 * `progress` is from the last answer, or null for the first batch.
 */
export type RolloutRequest = {
  state: string;
  trials: number;
  seed: number;
  turns: number | null;
  progress: string | null;
};

/**
 * `origin` is what invites start with, or null for the page's own.
 *
 * `turn` is the seat that must roll or move, or null while the game awaits neither.
 * `awaited` are the seats that could take the room further. Unused, it `expires` at that Unix time.
 */
export type RoomPreview<S extends Shapes = Shapes> = {
  game: string;
  options: S["options"];
  names: [string, string];
  full: boolean;
  turn: (0 | 1) | null;
  origin: string | null;
  pace: Pace;
  awaited: [boolean, boolean];
  expires: number;
};

export type StepRequest<S extends Shapes = Shapes> = {
  state: string;
  action: Chance | Move<S> | End | Offer | Illegal;
};

/**
 * `options` set the position up. `progress` is from an earlier answer, about any position.
 */
export type SurveyRequest<S extends Shapes = Shapes> = {
  options: S["options"];
  progress: string | null;
};

export type WatchLinkAnswer = {
  key: string | null;
};

export type WatchLinkRequest = {
  token: string;
  open: boolean;
};

export type Ack = {
  type: "ack";
  id: string;
  version: number;
};

/**
 * `id` is unique for the seat, and `version` is the room's as the sender knows it.
 */
export type Act<S extends Shapes = Shapes> = {
  type: "act";
  id: string;
  version: number;
  act:
    | PlayMove<S>
    | MoveAhead<S>
    | Commit
    | CommitSalted
    | CommitAhead
    | AgreeToRestart
    | Reveal
    | Resign
    | Concede
    | Retract
    | NextGame
    | Leave
    | Arrange<S>
    | OfferRound<S>
    | AcceptRound
    | DeclineRound
    | WithdrawOffer
    | Rename
    | Ready
    | Alarm;
};

/**
 * Sent only once a room has had a watch link. `key` is that link's, for the host.
 */
export type Audience = {
  type: "audience";
  open: boolean;
  watchers: number;
  key: string | null;
};

/**
 * `commitments` and `salts` are each seat's, up to any restart. `revealed` is for the draw awaited.
 *
 * `ahead` says who has committed for the next round. A moved seat has `lost` its chains before that restart.
 */
export type DiceInfo = {
  nonce: string;
  commitments: [string[], string[]];
  revealed: [boolean, boolean];
  salts: [string, string];
  restarts: DiceRestart[];
  agreed: [RestartConsent | null, RestartConsent | null];
  ahead: [boolean, boolean];
  lost: [number, number];
};

/**
 * A finished game of the present match.
 */
export type EarlierRound<S extends Shapes = Shapes> = {
  round: number;
  nonce: string;
  record: GameRecord<S>;
};

/**
 * `tab` names one page load. `resume` marks a reconnection that the player did not ask for.
 *
 * `epoch` is the one in the browser's latest snapshot.
 */
export type Hello = {
  type: "hello";
  token: string;
  tab: string;
  resume: boolean;
  epoch: number;
};

export type Ping = {
  type: "ping";
};

export type Pong = {
  type: "pong";
};

export type Presence = {
  type: "presence";
  present: [boolean, boolean];
};

/**
 * A game that ended while this seat's offer of the present round was open.
 */
export type PreviousRound<S extends Shapes = Shapes> = {
  nonce: string;
  record: GameRecord<S>;
  frames: Frame<S>[];
  match: SeriesStart | null;
  ended_by: ("time" | "organiser") | null;
};

export type Refused = {
  type: "refused";
  id: string | null;
  code: string;
  message: string;
};

export type RoomInfo<S extends Shapes = Shapes> = {
  version: number;
  round: number;
  names: [string, string];
  joined: boolean;
  offer: RoundOffer<S> | null;
  dice: DiceInfo;
  match: SeriesStart | null;
  pace: Pace;
  clock: Clock | null;
  club: ClubTable | null;
  ended_by: ("time" | "organiser") | null;
};

/**
 * All that a watcher is told. If it is `whole`, the lists start the round; otherwise they continue it.
 */
export type Sight<S extends Shapes = Shapes> = {
  type: "sight";
  whole: boolean;
  game: string;
  options: S["options"];
  room: RoomInfo<S>;
  actions: (Chance | Move<S> | End | Offer | Illegal)[];
  frames: Frame<S>[];
  links: [string, string][];
  present: [boolean, boolean];
  watchers: number;
  now: number | null;
};

/**
 * `now` is the time that the clock goes by, if the room has one.
 */
export type Snapshot<S extends Shapes = Shapes> = {
  type: "snapshot";
  seat: 0 | 1;
  room: RoomInfo<S>;
  record: GameRecord<S>;
  frames: Frame<S>[];
  links: [string, string][];
  present: [boolean, boolean];
  epoch: number;
  previous: PreviousRound<S> | null;
  earlier: EarlierRound<S>[];
  now: number | null;
};

/**
 * Sent while a clock runs, since a page cannot tell when the site's time has stood still.
 */
export type Time = {
  type: "time";
  now: number;
};

/**
 * One stored change. `ack` is the act's id, for its sender only.
 */
export type Update<S extends Shapes = Shapes> = {
  type: "update";
  room: RoomInfo<S>;
  action: Chance | Move<S> | End | Offer | Illegal | null;
  frame: Frame<S> | null;
  links: [string, string] | null;
  ack: string | null;
};

/**
 * `ticket` is from the organiser's one-time link, and `token` from this phone's own new secret.
 */
export type ClaimRequest = {
  token: string;
  ticket: string;
};

export type CreateNightAnswer = {
  code: string;
};

/**
 * `token` becomes the organiser's. `rounds` is for Swiss only, where null suits it to the field.
 */
export type CreateNightRequest<S extends Shapes = Shapes> = {
  token: string;
  title: string;
  game: string;
  options: S["options"];
  pace: Pace;
  system: "swiss" | "round_robin";
  rounds: number | null;
};

/**
 * An organiser who plays joins with another token than the organiser's.
 */
export type EnterRequest = {
  token: string;
  name: string;
};

/**
 * Whose a token is. `moved` and `removed` were that `player`'s once.
 */
export type Identity = {
  role: "organiser" | "player" | "moved" | "removed" | "stranger";
  player: number | null;
};

/**
 * `player` is the one whom the act's ticket is for, if it had one.
 */
export type NightActAnswer<S extends Shapes = Shapes> = {
  night: NightView<S>;
  player: number | null;
};

/**
 * An `id` that is already stored changes nothing, and is answered as a success.
 */
export type NightActRequest = {
  token: string;
  id: string;
  act:
    | StartRound
    | PairWaiting
    | EndNight
    | SetResult
    | ForfeitSeat
    | RestoreResult
    | AddPlayer
    | MoveSeat
    | WithdrawPlayer
    | BringBack
    | RemovePlayer
    | RenamePlayer
    | SetEntry;
};

/**
 * All that anyone with the code may see. Of two views, the one with the higher `version` is the later.
 *
 * `origin` is what links start with, or null for the page's own. Unused, it `expires` at that Unix time.
 * `planned_rounds` can change with the field. `waiting` are those whom `pair_waiting` would seat now.
 * `standings` are in order: by points, and then by each of `tie_breaks`.
 */
export type NightView<S extends Shapes = Shapes> = {
  type: "night";
  code: string;
  version: number;
  origin: string | null;
  expires: number;
  title: string;
  game: string;
  options: S["options"];
  pace: Pace;
  system: "swiss" | "round_robin";
  planned_rounds: number;
  stage: "entry" | "playing" | "between" | "finished";
  entry_open: boolean;
  players: PlayerView[];
  rounds: RoundView[];
  waiting: number[];
  bye_points: number;
  tie_breaks: ("buchholz" | "sonneborn_berger" | "head_to_head")[];
  standings: Place[];
};

/**
 * A player is not `claimed` while a ticket waits for a phone. `moves` counts the seat's moves.
 */
export type PlayerView = {
  id: number;
  name: string;
  withdrawn: boolean;
  claimed: boolean;
  moves: number;
};

/**
 * The `resting` had nobody free whom they had yet to meet, in a round robin whose field changed.
 */
export type RoundView = {
  number: number;
  tables: TableView[];
  bye: number | null;
  resting: number[];
};

export type SitAnswer = {
  invite: string;
  seat: 0 | 1;
};

/**
 * `token` is the player's. `table_token` is that of the secret which this page will use in the room.
 */
export type SitRequest = {
  token: string;
  round: number;
  table_token: string;
};

/**
 * `players` are ids, by seat. `watch` is the room's watch key. `seated` says who has sat down.
 *
 * `result` is the one that counts, or null while the table plays. `played` is the room's own, if it has one.
 */
export type TableView = {
  number: number;
  players: [number, number];
  watch: string;
  seated: [boolean, boolean];
  result: TableResult | null;
  played: TableResult | null;
};

export type TokenRequest = {
  token: string;
};

export type Seat = 0 | 1;

export type Action<S extends Shapes = Shapes> = Chance | Move<S> | End | Offer | Illegal;

/**
 * The body of every refusal. Pages word the `code`; `message` is English, for programmers.
 *
 * `game` and `line` say where a match file is at fault, if that is known. For a file or a position's id,
 * `reason` tells a code's causes apart if it has several, and `values` are what its sentence needs.
 */
export type Problem = {
  code: string;
  message: string;
  game: number | null;
  line: number | null;
  reason: string | null;
  values: {
    [k: string]: string | number;
  } | null;
};

export type PuzzleAnswer<S extends Shapes = Shapes> = Puzzle<S>;

export type RolloutAnswer = Rolled;

export type SurveyAnswer = Surveyed;

/**
 * Of a rollout. Each game is cut off after `turns`, or else played to its end.
 */
export type Plan = {
  trials: number;
  seed: number;
  turns: number | null;
};

export type PositionAnswer<S extends Shapes = Shapes> = SharedPosition<S>;

export type AcceptRound = {
  type: "accept";
};

/**
 * `ticket` is 256 random bits, for the link with which a phone claims the player, once.
 */
export type AddPlayer = {
  type: "add_player";
  name: string;
  ticket: string;
};

/**
 * Consent to go on with fresh chains from the present position, which `at` actions lead to.
 */
export type AgreeToRestart = {
  type: "restart";
  at: number;
  salt: string;
  commitment: string;
};

/**
 * This page's check of the dice has failed, which stops both clocks.
 */
export type Alarm = {
  type: "alarm";
};

/**
 * What the host wants to play and at what pace, until a guest has joined.
 */
export type Arrange<S extends Shapes = Shapes> = {
  type: "arrange";
  options: S["options"];
  pace: Pace;
};

export type BringBack = {
  type: "bring_back";
  player: number;
};

/**
 * Something that a player said rather than moved, and the number that goes with it.
 */
export type Call = {
  seat: 0 | 1;
  name: string;
  value: number;
};

/**
 * Dice were thrown, or squares drawn.
 */
export type Chance = {
  values: number[];
  type: "chance";
};

/**
 * What each seat had left `at` that time, and whose time has been `running` since.
 *
 * It starts once both are `ready`. While an offer to resign is open, `offered` is what ran before it.
 */
export type Clock = {
  delay: [number, number];
  reserve: [number, number];
  at: number;
  running: [boolean, boolean];
  ready: [boolean, boolean];
  alarm: [boolean, boolean];
  offered: [boolean, boolean] | null;
};

/**
 * A room's place in a club night. `moved` counts the times that the organiser has moved each seat.
 */
export type ClubTable = {
  event: string;
  round: number;
  number: number;
  moved: [number, number];
};

export type Commit = {
  type: "commit";
  commitment: string;
};

/**
 * In an any-time room: the first commitment of the round after this one. None takes it back.
 */
export type CommitAhead = {
  type: "commit_ahead";
  commitment: string | null;
};

/**
 * A first commitment in a round that a restore has brought round again.
 */
export type CommitSalted = {
  type: "commit_salted";
  salt: string;
  commitment: string;
};

/**
 * An offer to resign a game of a match.
 */
export type Concede = {
  type: "concede";
  points: number;
};

export type DeclineRound = {
  type: "decline";
};

/**
 * The chains that serve from the draw numbered `draw`, which both seats agreed on after `at` actions.
 */
export type DiceRestart = {
  at: number;
  draw: number;
  salts: [string, string];
  commitments: [string[], string[]];
};

/**
 * Chance must give `count` numbers from 1 to `sides`. `seat` asks for them, if anybody has to.
 */
export type Draw = {
  seat: (0 | 1) | null;
  count: number;
  sides: number;
  distinct: boolean;
  kind: "draw";
};

/**
 * The game ends early, for stated points: a resignation, or a cube dropped in an imported match.
 *
 * With `leave`, the loser gives up the whole match or ends the session, and the points are not counted.
 */
export type End = {
  winner: 0 | 1;
  points: number;
  reason: "resign" | "drop" | "leave";
  type: "end";
};

/**
 * Tables that are still playing may play on, and count for nobody.
 */
export type EndNight = {
  type: "end";
};

/**
 * `seat` loses. It ends a table that is still playing.
 */
export type ForfeitSeat = {
  type: "forfeit";
  round: number;
  table: number;
  seat: 0 | 1;
};

/**
 * `played` is the move that led here, and `moves` are the legal ones.
 *
 * In a match, `call` takes the place of `played` for what was only said, and `match` is how that stands.
 */
export type Frame<S extends Shapes = Shapes> = {
  state: string;
  status: Turn | Draw | Outcome;
  view: S["view"];
  played: S["played"] | null;
  moves: S["moves"] | null;
  call: Call | null;
  match: Standing<S> | null;
};

export type Grade = "forced" | "best" | "good" | "doubtful" | "error" | "blunder" | "unproved";

/**
 * In a file's record, an illegal play that was let stand. It takes the place of the turn's move.
 *
 * `board` is what it left, in the game's own form. A replay follows it, and `step` refuses it.
 */
export type Illegal = {
  board: number[][];
  type: "illegal";
};

/**
 * Gives up the match, or ends the session.
 */
export type Leave = {
  type: "leave";
};

export type Level = "easy" | "medium" | "hard";

/**
 * A player's whole turn, in the game's own form.
 */
export type Move<S extends Shapes = Shapes> = {
  move: S["move"];
  type: "move";
};

/**
 * In an any-time room: a move, and the mover's link for the roll that follows it.
 */
export type MoveAhead<S extends Shapes = Shapes> = {
  type: "move_ahead";
  move: S["move"];
  link: string;
};

/**
 * The player's phone and any earlier ticket stop working at once. `ticket` is as for `add_player`.
 */
export type MoveSeat = {
  type: "move_seat";
  player: number;
  ticket: string;
};

export type NextGame = {
  type: "next";
};

/**
 * In a match, either seat offers at any moment to lose the game by `points`, before any cube.
 */
export type Offer = {
  seat: 0 | 1;
  points: number;
  type: "offer";
};

export type OfferRound<S extends Shapes = Shapes> = {
  type: "offer";
  options: S["options"];
};

/**
 * The game is over.
 */
export type Outcome = {
  winner: 0 | 1;
  points: number;
  reason: string;
  kind: "over";
};

export type Pace = {
  clock: TimeControl | null;
  any_time: boolean;
};

/**
 * Adds tables to the present round for the view's `waiting` players. A bye that is paired is no bye.
 */
export type PairWaiting = {
  type: "pair_waiting";
  round: number;
};

/**
 * One line of the standings. `tie_breaks` has a figure for each of the night's, and more is better.
 *
 * `buchholz` adds up the points of the player's opponents, and `sonneborn_berger` of those beaten.
 * `head_to_head` counts wins over those who are level on everything before it.
 */
export type Place = {
  rank: number;
  player: number;
  points: number;
  wins: number;
  losses: number;
  byes: number;
  tie_breaks: number[];
};

export type PlayMove<S extends Shapes = Shapes> = {
  type: "move";
  move: S["move"];
};

/**
 * Seat 0 is to move at the end of `record`, and can win. `tries` has every legal move.
 */
export type Puzzle<S extends Shapes = Shapes> = {
  record: GameRecord<S>;
  tries: Try<S>[];
};

/**
 * The clocks start once both players have said so.
 */
export type Ready = {
  type: "ready";
};

export type GameRecord<S extends Shapes = Shapes> = {
  game: string;
  options: S["options"];
  actions: (Chance | Move<S> | End | Offer | Illegal)[];
  version: number;
};

/**
 * Only for a player who has had no table and no bye.
 */
export type RemovePlayer = {
  type: "remove";
  player: number;
};

export type Rename = {
  type: "rename";
  name: string;
};

export type RenamePlayer = {
  type: "rename";
  player: number;
  name: string;
};

/**
 * In a match, it gives up all that this game can still cost.
 */
export type Resign = {
  type: "resign";
};

/**
 * What is left of a proof. A short one is likely to take seconds, and a long one minutes or more.
 */
export type Rest = "nothing" | "short" | "long" | "beyond";

/**
 * One seat's consent to go on after `at` actions, with a fresh chain.
 */
export type RestartConsent = {
  at: number;
  salt: string;
  commitment: string;
};

/**
 * Goes back to the table's `played` result.
 */
export type RestoreResult = {
  type: "restore_result";
  round: number;
  table: number;
};

/**
 * Takes back an offer to resign, for whose answer the clock would otherwise make the player wait.
 */
export type Retract = {
  type: "retract";
};

export type Reveal = {
  type: "reveal";
  link: string;
};

/**
 * A rollout so far, with no `report` until a trial is complete. It goes on from `progress`.
 */
export type Rolled = {
  trials: number;
  report: unknown;
  weakened: boolean;
  progress: string;
};

export type RoundOffer<S extends Shapes = Shapes> = {
  seat: 0 | 1;
  options: S["options"];
};

/**
 * The nonce and the round of a match's first game.
 */
export type SeriesStart = {
  nonce: string;
  round: number;
};

/**
 * Whether players may join by themselves. The organiser can always add one.
 */
export type SetEntry = {
  type: "set_entry";
  open: boolean;
};

/**
 * For any round. With no `winner`, both were absent. It ends a table that is still playing.
 */
export type SetResult = {
  type: "set_result";
  round: number;
  table: number;
  winner: (0 | 1) | null;
};

/**
 * `ids` are by their names, the one for links first. `swapped` is `record` with the seats exchanged.
 *
 * `scored` is `record` as a game of a match, where the position has a score or stakes of its own.
 */
export type SharedPosition<S extends Shapes = Shapes> = {
  ids: {
    [k: string]: string;
  };
  record: GameRecord<S>;
  swapped: GameRecord<S>;
  scored: GameRecord<S> | null;
};

/**
 * A match, with this game counted once it is over. A `length` of 0 is a session, which may end level.
 *
 * `next` has the options of the game that follows, from the end of this one until the match is over.
 */
export type Standing<S extends Shapes = Shapes> = {
  length: number;
  score: [number, number];
  over: boolean;
  winner: (0 | 1) | null;
  next: S["options"] | null;
};

/**
 * `round` is the one to start, so a second tap starts nothing.
 *
 * With `extra`, a finished night goes on: a Swiss one gains a round if it has played them all.
 */
export type StartRound = {
  type: "start_round";
  round: number;
  extra: boolean;
};

/**
 * A position's values so far: `proved` of the `wanted`, after so many positions `searched`.
 *
 * The proof goes on from `progress`. It is `stuck` if only a stronger engine than this one can go on.
 */
export type Surveyed = {
  survey: unknown;
  proved: number;
  wanted: number;
  searched: number;
  rest: Rest;
  stuck: boolean;
  progress: string;
};

/**
 * With no `winner`, nobody scores. Only a result `by` play or time has a `score`.
 *
 * `organiser` is a result that was set or corrected, and `unfinished` is that of a night that ended first.
 */
export type TableResult = {
  winner: (0 | 1) | null;
  by: "play" | "time" | "organiser" | "forfeit" | "unfinished";
  score: [number, number] | null;
};

/**
 * In seconds, for each player: a delay for each turn, then a reserve for the whole game or match.
 */
export type TimeControl = {
  delay: number;
  reserve: number;
};

/**
 * A legal move in a puzzle, and a reply that beats it. A winning move has none.
 */
export type Try<S extends Shapes = Shapes> = {
  move: S["move"];
  refutation: S["move"] | null;
};

/**
 * A player must move.
 */
export type Turn = {
  seat: 0 | 1;
  kind: "turn";
};

/**
 * A move, judged for its mover. A figure is empty where it is unknown, or the game has no such thing.
 *
 * `loss` and `luck` are in equity. `before` and `after` are the chances of winning, with the best move and
 * with the one played. `advice` is what a hint would have said, with the move played added.
 *
 * `kind` names the kind of position, where the game has such kinds.
 *
 * The rest are for a game of a match: whether this `counts` as a decision toward PR, the `fault` in a call
 * that loses something, and the mover's chances of the match, as `before` and `after` are of the game.
 */
export type Verdict<S extends Shapes = Shapes> = {
  grade: Grade;
  loss: number | null;
  luck: number | null;
  before: number | null;
  after: number | null;
  advice: S["advice"];
  counts: boolean | null;
  fault: string | null;
  match_before: number | null;
  match_after: number | null;
  kind: string | null;
};

/**
 * Why a move may be below its level's documented strength.
 */
export type Weakness = "small_network" | "no_solver" | "warming_up" | "busy" | "cut_short";

export type WithdrawOffer = {
  type: "withdraw";
};

/**
 * It forfeits an unfinished table. This is the one act that players may send, each for themselves.
 */
export type WithdrawPlayer = {
  type: "withdraw";
  player: number;
};
