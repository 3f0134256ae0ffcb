// What a dishonest server can try around a restore, as the states that it would show the host.
import { expect, test } from "vitest";
import file from "../../../tests/samples/room-record-v2.json";
import stored from "../../../tests/samples/seat-v1-restarted.json";
import { audit } from "./audit";
import { newestStretch, positionOf, seasoningOf } from "./chains";
import { commitmentOf, digest, fingerprint, linkFor, valuesFor } from "./dice";

const SECRETS = ["a".repeat(64), "b".repeat(64)];
const DRAW = { kind: "draw", count: 2, sides: 6, distinct: false };
const GAME = { showsDraw: () => true };

const chainsAt = (state, salts, at) =>
  SECRETS.map((secret, seat) => [
    commitmentOf(secret, state.room.round, 0, seasoningOf(state, salts[seat], at)),
  ]);

function withDice(state, changes) {
  return { ...state, room: { ...state.room, dice: { ...state.room.dice, ...changes } } };
}

function begun(round, nonce) {
  const dice = { nonce, commitments: [[], []], salts: ["", ""], restarts: [] };
  return { seat: 0, room: { round, dice }, record: { actions: [] }, frames: [{ status: DRAW }], links: [] };
}

const committed = (state, salts = ["", ""]) =>
  withDice(state, { salts, commitments: chainsAt(state, salts, 0) });

function rolled(state, stretch = newestStretch(state)) {
  const pair = SECRETS.map((secret, seat) =>
    linkFor(
      secret,
      state.room.round,
      state.links.length - stretch.draw,
      seasoningOf(state, stretch.salts[seat], stretch.at),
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
    salts: [salt, `${salt}'`],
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
    const salts = [...this.memory.salts, salt];
    Object.assign(this.memory, { salts, freshSalt: { salt, position: positionOf(state) } });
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
  expect(audit(GAME, stored, state)).toEqual({ seen: stored.seen, salts: stored.salts, freshSalt: null });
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
  const sees = (...states) => new Browser().sees(third, latest, ...states);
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
