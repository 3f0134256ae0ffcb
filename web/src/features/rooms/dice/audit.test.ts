// What a dishonest server can try around a restore, as the states that it would show the host.
import { expect, test } from "vitest";
import file from "../../../../../tests/samples/room-record-v2.json";
import consented from "../../../../../tests/samples/seat-v1-consented.json";
import stored from "../../../../../tests/samples/seat-v1-restarted.json";
import { promisedMove } from "./ahead";
import { audit } from "./audit";
import { freshChainAt, newestStretch, saltSuffixOf } from "./chains";
import { consentTo, dueDiceAct, withLinkAhead } from "./diceActs";
import { commitmentOf, digest, fingerprint, linkFor, valuesFor } from "./scheme";

const SECRETS = ["a".repeat(64), "b".repeat(64)];
const DRAW = { kind: "draw", seat: null, count: 2, sides: 6, distinct: false };
const GAME = { showsDraw: () => true };

/** Salts and nonces go by short names here. */
const hex = (name) => (name.length % 64 ? digest(name) : name);

const chainsAt = (state, salts, at) =>
  SECRETS.map((secret, seat) => [
    commitmentOf(secret, state.room.round, 0, saltSuffixOf(state, hex(salts[seat]), at)),
  ]);

function withDice(state, changes) {
  return { ...state, room: { ...state.room, dice: { ...state.room.dice, ...changes } } };
}

function begun(round, nonce) {
  const dice = {
    nonce: hex(nonce),
    commitments: [[], []],
    salts: ["", ""],
    restarts: [],
    revealed: [false, false],
    agreed: [null, null],
  };
  return {
    seat: 0,
    room: { round, dice, pace: {} },
    record: { actions: [] },
    frames: [{ status: DRAW }],
    links: [],
  };
}

const committed = (state, salts = ["", ""]) =>
  withDice(state, { salts: salts.map(hex), commitments: chainsAt(state, salts, 0) });

function rolled(state, stretch = newestStretch(state)) {
  const pair = SECRETS.map((secret, seat) =>
    linkFor(
      secret,
      state.room.round,
      state.links.length - stretch.draw,
      saltSuffixOf(state, stretch.salts[seat], stretch.at),
    ),
  );
  const roll = { type: "chance", values: valuesFor(DRAW, state.room.dice.nonce, pair) };
  const record = { actions: [...state.record.actions, roll] };
  return { ...state, record, frames: [...state.frames, { status: DRAW }], links: [...state.links, pair] };
}

function restarted(state, salt, commitments = chainsAt(state, [salt, `${salt}'`], state.links.length)) {
  const restart = {
    at: state.links.length,
    draw: state.links.length,
    salts: [salt, `${salt}'`].map(hex),
    commitments,
  };
  return withDice(state, { restarts: [...state.room.dice.restarts, restart] });
}

class Browser {
  memory = { secret: SECRETS[0], seen: null };

  /** The fault after the last of these. */
  sees(...states) {
    for (const state of states) Object.assign(this.memory, audit(GAME, this.memory, state));
    return this.memory.seen.fault;
  }

  makesSalt(salt, state) {
    const freshChain = freshChainAt(state, SECRETS[0], hex(salt), state.room.dice.restarts.length + 1);
    Object.assign(this.memory, {
      freshChain,
      spentChains: [...this.memory.spentChains, freshChain.commitment],
    });
  }

  does(act) {
    Object.assign(this.memory, act?.remember);
    return act?.act;
  }

  /** What it sends for the dice once it has seen `state` and its player has pressed "Roll". */
  answers(state) {
    this.sees(state);
    return this.does(dueDiceAct(state, this.memory, { together: true, rollAsked: true }));
  }

  consents(state) {
    this.sees(state);
    return this.does(consentTo(state, this.memory));
  }

  /** As when its player offers or accepts a new round under an alarm. */
  leaves(state) {
    this.memory.seen.leftRound = state.room.round;
  }
}

const early = rolled(committed(begun(1, "n1")));
const backup = rolled(early);
const latest = rolled(rolled(backup));

function afterRestore() {
  const browser = new Browser();
  expect(browser.sees(latest)).toBe(null);
  expect(browser.sees(backup)).toBe("rewritten");
  return browser;
}

test("consent clears the alarm, whether it was given on this device or on another", () => {
  const [here, elsewhere] = [afterRestore(), afterRestore()];
  here.makesSalt("s", backup);
  expect(here.sees(backup)).toBe("rewritten");
  for (const browser of [here, elsewhere, new Browser()])
    expect(browser.sees(restarted(backup, "s"), rolled(restarted(backup, "s")))).toBe(null);
});

test("the old links are no good after a restart", () => {
  const replayed = rolled(restarted(backup, "s"), newestStretch(backup));
  expect(afterRestore().sees(restarted(backup, "s"), replayed)).toBe("unfair");
});

test.each([
  ["made up", restarted(backup, "s", [[digest("x")], [digest("y")]])],
  ["missing", restarted(backup, "s", [[], []])],
  ["the old commitments", restarted(backup, "", backup.room.dice.commitments)],
  ["the old commitments with a salt", restarted(backup, "s", backup.room.dice.commitments)],
  ["for another position", restarted(early, "s", chainsAt(backup, ["s", "t"], 2))],
  ["beside the friend's old chain", restarted(backup, "s", chainsAt(backup, ["s", ""], 2))],
])("consent that is %s is caught, with or without an alarm before", (_, faked) => {
  expect(afterRestore().sees(faked)).not.toBe(null);
  expect(new Browser().sees(early, faked)).not.toBe(null);
});

test("a stored seat with a restart still follows its round", () => {
  const { record, dice } = file;
  const room = { round: 1, dice: { ...dice, salts: ["", ""], restarts: stored.seen.restarts } };
  const state = {
    seat: 0,
    room,
    record,
    links: dice.links,
    frames: [{}, ...record.actions].fill({ status: DRAW }),
  };
  const memory = { ...stored, ...audit(GAME, stored, state) };
  expect(memory.seen).toEqual({ ...stored.seen, seat: 0 });
  expect(audit(GAME, memory, state).seen.fault).toBe(null);
  expect(fingerprint(room.dice)).toBe("6e2d 432f d11c 5d40");
});

test("consent serves once", () => {
  const browser = afterRestore();
  browser.makesSalt("s", backup);
  const agreed = restarted(backup, "s");
  expect(browser.sees(agreed, rolled(agreed))).toBe(null);
  expect(browser.sees(agreed, agreed)).toBe("rewritten");
  expect(browser.sees(restarted(agreed, "t"))).toBe(null);
});

test("consent that was not used cannot be saved up for a later rewind", () => {
  const browser = new Browser();
  browser.sees(backup);
  browser.makesSalt("s", backup);
  expect(browser.sees(latest)).toBe(null);
  expect(browser.sees(restarted(backup, "s"))).toBe("rewritten");
});

test("after a restore to an earlier round, the next one clears the alarm but needs a salt", () => {
  const third = rolled(committed(begun(3, "n3")));
  const sees = (...states) => {
    const browser = new Browser();
    const fault = browser.sees(third, latest);
    browser.leaves(latest);
    return states.length ? browser.sees(...states) : fault;
  };
  expect(sees()).toBe("rewritten");
  expect(sees(begun(2, "m2"))).toBe(null);
  expect(sees(begun(2, "m2"), rolled(committed(begun(2, "m2"), ["s", "t"])))).toBe(null);
  expect(sees(begun(2, "m2"), committed(begun(2, "m2")))).toBe("rewritten");
  expect(sees(begun(2, "m2"), committed(begun(3, "m3")))).toBe("rewritten");
  expect(sees(begun(2, "m2"), committed(begun(4, "m4")))).toBe(null);
});

test("a detour through an earlier round does not hide a rewind", () => {
  const second = committed(begun(2, "n2"));
  expect(new Browser().sees(rolled(second), latest, second)).toBe("rewritten");
});

test("consent does not forgive an unfair roll", () => {
  const unfair = { ...early, links: [[digest("x"), digest("y")]] };
  expect(new Browser().sees(unfair, restarted(backup, "s"))).toBe("unfair");
});

/** A copy of `state` for each string or number in its seat, round, dice and links, with that one respelt. */
function* respellings(state, respell) {
  function* within(value) {
    if (typeof value === "string" || typeof value === "number") yield respell(value);
    else if (Array.isArray(value))
      for (const [at, item] of value.entries()) for (const other of within(item)) yield value.with(at, other);
    else if (value && typeof value === "object")
      for (const [key, item] of Object.entries(value))
        for (const other of within(item)) yield { ...value, [key]: other };
  }
  const { seat, room, links } = state;
  for (const changed of within({ seat, room, links })) yield { ...state, ...changed };
}

test.each([
  ["in a list", (value) => [value]],
  ["as another type", (value) => (typeof value === "number" ? `${value}` : null)],
  ["with more to it", (value) => (typeof value === "number" ? value + 0.5 : `${value}:`)],
])("no link goes out once any value comes %s", (_, respell) => {
  const agreed = restarted(backup, "s");
  expect(new Browser().answers(agreed).type).toBe("reveal");
  const forgeries = [...respellings(agreed, respell)];
  expect(forgeries.length).toBeGreaterThan(15);
  for (const forged of forgeries) {
    const browser = new Browser();
    expect(browser.answers(forged)).toBeUndefined();
    expect(browser.memory.seen.fault).toBe("unfair");
  }
});

test("a chain stays spent after the round that used it is forgotten", () => {
  const [first, second] = [restarted(backup, "s"), restarted(backup, "t")];
  expect(afterRestore().sees(first, rolled(first), second)).toBe(null);
  expect(afterRestore().sees(first, rolled(first), second, first)).toBe("rewritten");
});

test("the seats cannot be swapped", () => {
  const start = begun(1, "n1");
  expect(new Browser().sees(start, { ...start, seat: 1 })).toBe("unfair");
});

test.each([
  ["round 0", begun(0, "x")],
  ["an earlier round", begun(1, "x")],
  ["a forged salt", withDice(begun(1, "x"), { salts: [hex("s"), ""], commitments: [[hex("c")], []] })],
])("a detour through %s does not clear the alarm without the player", (_, detour) => {
  const browser = new Browser();
  browser.sees(rolled(committed(begun(2, "n2"))), begun(2, "x"), detour);
  expect(browser.answers(begun(2, "m2"))).toBeUndefined();
  expect(browser.memory.seen.fault).not.toBe(null);
});

test("after its consent a page holds the old chain's link, whatever the server says of the consent", () => {
  const browser = new Browser();
  const { salt } = browser.consents(backup);
  expect(browser.answers(backup)).toBeUndefined();
  expect(browser.consents(backup).salt).toBe(salt);
  const agreed = restarted(backup, salt);
  expect(browser.answers(agreed).link).toBe(rolled(agreed).links.at(-1)[0]);
});

test("consent that another device's has overtaken holds nothing up", () => {
  const browser = new Browser();
  browser.consents(backup);
  expect(browser.answers(restarted(backup, "elsewhere")).type).toBe("reveal");
});

test("a page that has revealed for a draw consents only under its own alarm", () => {
  const browser = new Browser();
  expect(browser.answers(backup).type).toBe("reveal");
  expect(browser.consents(backup)).toBeUndefined();
  expect(browser.consents(rolled(backup)).type).toBe("restart");

  const alarmed = new Browser();
  alarmed.answers(rolled(restarted(backup, "s")));
  const agreed = restarted(backup, alarmed.consents(backup).salt);
  expect(alarmed.sees(agreed, agreed, rolled(agreed))).toBe(null);
});

test("a page keeps its link while the other seat proposes a restart", () => {
  expect(new Browser().answers(withDice(backup, { agreed: [null, { at: 2 }] }))).toBeUndefined();
});

const followedBy = (state, action, status) => ({
  ...state,
  record: { actions: [...state.record.actions, action] },
  frames: [...state.frames, { status }],
});
const asking = (state, status) => ({ ...state, frames: state.frames.with(-1, { status }) });

test.each([
  ["a turn after all", asking(backup, { kind: "turn", seat: 1 })],
  ["a move", followedBy(backup, { type: "move", move: [] }, DRAW)],
  ["an ending that ends nothing", followedBy(backup, { type: "end" }, DRAW)],
  ["another kind of draw", asking(backup, { ...DRAW, sides: 7 })],
])("a link that is out cannot be followed by %s", (_, next) => {
  const browser = new Browser();
  browser.answers(backup);
  browser.sees(backup);
  expect(browser.answers(next)).toBeUndefined();
  expect(browser.memory.seen.fault).toBe("rewritten");
});

test("a link that is out is sent again for the same draw, and a resignation may follow it", () => {
  const browser = new Browser();
  expect(browser.answers(backup)).toEqual(browser.answers(backup));
  expect(browser.sees(followedBy(backup, { type: "end" }, { kind: "over" }))).toBe(null);
});

test("a page that has just come lets the roller reveal first", () => {
  const theirs = asking(backup, { ...DRAW, seat: 1 });
  expect(new Browser().answers(theirs)).toBeUndefined();
  expect(new Browser().answers(withDice(theirs, { revealed: [false, true] })).type).toBe("reveal");
});

test("a stored consent holds the link and is honoured", () => {
  const browser = new Browser();
  browser.memory = structuredClone(consented);
  expect(browser.answers(backup)).toBeUndefined();
  expect(browser.answers(restarted(backup, consented.freshChain.salt)).type).toBe("reveal");
});

const OFFER = { type: "offer", seat: 1, points: 1 };
const said = (move) => ({ type: "move", move });

/** Each action leads to a turn, but for the last, which leads to `status`. */
function followed(state, actions, status = DRAW) {
  const frames = actions.map((_, at) => ({ status: at < actions.length - 1 ? { kind: "turn" } : status }));
  return {
    ...state,
    record: { actions: [...state.record.actions, ...actions] },
    frames: [...state.frames, ...frames],
  };
}

test.each([
  ["a double", [said("double")], { kind: "turn" }, "rewritten"],
  ["a take", [said("take")], DRAW, "rewritten"],
  ["a pass", [said("pass")], { kind: "over" }, "rewritten"],
  ["a double in place of an answer", [OFFER, said("double")], { kind: "turn" }, "rewritten"],
  [
    "a double after a declined offer",
    [OFFER, said("decline"), said("double")],
    { kind: "turn" },
    "rewritten",
  ],
  ["an answer to no offer", [said("decline")], DRAW, "rewritten"],
  ["an offer to resign", [OFFER], { kind: "turn" }, null],
  ["an accepted offer", [OFFER, said("accept")], { kind: "over" }, null],
])("once a link is out, %s", (_, actions, status, fault) => {
  const browser = new Browser();
  expect(browser.answers(backup).type).toBe("reveal");
  expect(browser.sees(followed(backup, actions, status))).toBe(fault);
});

test("a link that is out outlasts a declined offer, and still serves only its own draw", () => {
  const declined = followed(backup, [OFFER, said("decline")]);
  const [honest, cheated] = [new Browser(), new Browser()];
  for (const browser of [honest, cheated]) browser.answers(backup);
  expect(honest.sees(declined, rolled(declined))).toBeNull();
  expect(cheated.sees(declined, followed(declined, [said("double")], { kind: "turn" }))).toBe("rewritten");
});

test("no link goes out on a turn of the cube", () =>
  expect(new Browser().answers(followed(backup, [said([])], { kind: "turn", seat: 1 }))).toBeUndefined());

const MOVE = [[13, 8]];
const TURN = { kind: "turn", seat: 0 };
const THEIR_DRAW = { ...DRAW, seat: 1 };

const moved = (state, move, status = THEIR_DRAW) => followed(state, [{ type: "move", move }], status);

const onTurn = {
  ...early,
  room: { ...early.room, pace: { any_time: true } },
  frames: [early.frames[0], { status: TURN }],
};

function afterMovingAhead() {
  const browser = new Browser();
  browser.memory.anyTime = true;
  browser.sees(onTurn);
  const act = browser.does(withLinkAhead(MOVE, onTurn, browser.memory));
  expect(act).toEqual({ type: "move_ahead", move: MOVE, link: linkFor(SECRETS[0], 1, 1) });
  return browser;
}

test("the server's word that a room is any-time sends no link ahead", () => {
  const browser = new Browser();
  browser.sees(onTurn);
  expect(withLinkAhead(MOVE, onTurn, browser.memory)).toBe(null);
});

test("no link goes ahead to a seat that could still choose its chain", () => {
  const lacking = withDice(onTurn, { commitments: [onTurn.room.dice.commitments[0], []] });
  expect(withLinkAhead(MOVE, lacking, afterMovingAhead().memory)).toBe(null);
});

test("a link that went ahead may wait through a double, and is then forgotten", () => {
  const browser = afterMovingAhead();
  const taken = moved(moved(moved(onTurn, MOVE), "double"), "take");
  expect(browser.sees(taken)).toBe(null);
  expect(browser.memory.seen.ahead).toBeDefined();
  expect(browser.sees(rolled(taken))).toBe(null);
  expect(browser.memory.seen.ahead).toBeUndefined();
});

test.each([
  ["another move", moved(onTurn, [[6, 1]])],
  ["a move before the roll", moved(moved(onTurn, MOVE), [[6, 1]])],
  ["a roll for the mover", rolled(moved(onTurn, MOVE, { ...DRAW, seat: 0 }))],
])("a link that went ahead is not followed by %s", (_, state) =>
  expect(afterMovingAhead().sees(state)).toBe("rewritten"),
);

test("a move that went with a link is the only one for its turn, even after an offer to resign", () => {
  const browser = afterMovingAhead();
  const offered = followed(onTurn, [{ type: "offer", seat: 1, points: 1 }], TURN);
  const declined = moved(offered, "decline", TURN);
  const promised = [onTurn, offered, declined, moved(declined, MOVE)].map((state) => {
    expect(browser.sees(state)).toBe(null);
    return promisedMove(browser.memory.seen, state)?.move;
  });
  expect(promised).toEqual([MOVE, undefined, MOVE, undefined]);
});

test("with a link always out, a player can still agree once the other seat asks", () => {
  const browser = afterMovingAhead();
  const waiting = moved(onTurn, MOVE);
  expect(browser.consents(waiting)).toBeUndefined();
  expect(browser.consents(withDice(waiting, { agreed: [null, {}] })).type).toBe("restart");
});

const afterMove = withDice({ ...backup, room: { ...backup.room, club: {} } }, { lost: [1, 0] });

function newPhone(club) {
  const browser = new Browser();
  Object.assign(browser.memory, { secret: "c".repeat(64), club });
  return browser;
}

test("a moved seat takes the round as it finds it, and goes on only with a chain of its own", () => {
  const browser = newPhone("night");
  expect(browser.answers(afterMove)).toBeUndefined();
  expect(browser.memory.seen.fault).toBe(null);
  const { salt, commitment } = browser.consents(afterMove);
  const restart = { at: 2, draw: 2, salts: [salt, hex("s")], commitments: [[commitment], [hex("theirs")]] };
  expect(browser.answers(withDice(afterMove, { restarts: [restart] })).type).toBe("reveal");
  expect(browser.memory.seen.fault).toBe(null);
});

test("a lost chain serves no later roll, no later round, and no private room", () => {
  const later = withDice(committed(begun(2, "n2")), { lost: [1, 0] });
  expect(newPhone("night").sees(afterMove, rolled(afterMove))).toBe("unfair");
  expect(newPhone("night").sees(afterMove, later)).toBe("unfair");
  expect(newPhone(undefined).sees(afterMove)).toBe("unfair");
});
