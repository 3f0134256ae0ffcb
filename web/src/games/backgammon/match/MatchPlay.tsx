// The table of a match: the ordinary one, with the cube and the questions that come before a roll.
import { t } from "../../../core/messages";
import type { TableState } from "../../../table/contract/game";
import { sayWhyIdle } from "../../../table/layout/AccessTools";
import { say } from "../../../ui/notice";
import { Play } from "../Play";
import { roll } from "../rolling";
import type { Backgammon, CallName } from "../types";
import { CallButtons } from "./CallButtons";
import { Cube } from "./Cube";
import { newsOf, promptOf } from "./words";

const CALLS: CallName[] = ["roll", "double", "take", "pass", "accept", "decline"];

/** The English word is understood in every language. */
const callsNamed = (word: string) =>
  CALLS.filter((call) => [call, ...t("backgammon.call.words", { call }).split(" ")].includes(word));

export function MatchPlay({ table }: { table: TableState<Backgammon> }) {
  const { frame, session, active, yours } = table;
  const calls = (yours && !table.arriving && frame.moves?.calls) || [];
  const mayDouble = calls.includes("double");

  /** The first of these that is open. For any other the rules say why not. */
  const make = (...meant: [CallName, ...CallName[]]) => {
    const call = meant.find((each) => calls.includes(each));
    say(null);
    if (!active) sayWhyIdle(table);
    else if (call) session.play(call);
    else if (meant[0] === "roll" && frame.status.kind === "draw") roll(table);
    else table.explain(meant[0], t("refusal.not_offered"));
  };
  const buttons = (shown: CallName[]) => (
    <CallButtons
      key={table.frames.length}
      calls={shown}
      active={active}
      doubled={2 * (frame.view.stakes?.cube?.value ?? 1)}
      onCall={make}
    />
  );
  return (
    <Play
      table={table}
      match={{
        Cube,
        news: newsOf(table),
        prompt: promptOf(table),
        double: mayDouble && buttons(["double"]),
        answers: calls.length > 0 && !mayDouble && buttons(calls.toReversed()),
        typed(word) {
          const [call, ...others] = callsNamed(word);
          // "Pass" is also the button of a roll that cannot be played.
          if (call === "pass" && frame.moves?.forced?.length === 0) session.play([]);
          else if (call) make(call, ...others);
          return !!call;
        },
        keys: { D: () => make("double"), Y: () => make("take", "accept"), X: () => make("pass", "decline") },
      }}
    />
  );
}
