// Holds a move back until it has been judged, and asks about a blunder. Until then it is not in the save.
import { batch } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { actorOf } from "../../../core/record";
import type { Verdict } from "../../../core/wire";
import type { TableState } from "../../../table/contract/game";
import { useLoaded } from "../../../ui/hooks";
import { say } from "../../../ui/notice";
import type { LocalGame } from "../localGame";
import { type Finding, Lookout } from "./lookout";
import { Question } from "./Question";

/** Long enough for this device to answer after a silent server. After a miss, the game matters more. */
const PATIENCE_MS = { usual: 6000, afterMiss: 1000 };
/** A shorter wait passes without a word. */
const MENTIONED_MS = 400;

export function Tutor({ table, local }: { table: TableState; local: LocalGame }) {
  const { game } = table;
  const { loop } = local;
  const tutoring = useLoaded(game.name, async () => (await game.coaching?.())?.tutoring ?? null);
  const [doubt, setDoubt] = useState<{ move: unknown; blunder: Verdict } | null>(null);
  const lookout = useRef<Lookout | null>(null);
  const missed = useRef(false);
  // The loop is ahead of the screen, so the judging starts while the computer's move is being shown.
  const frame = loop.current.value;
  const draft = loop.draft.value;

  const release = (then?: () => void) =>
    batch(() => {
      setDoubt(null);
      loop.withheld.value = null;
      then?.();
    });

  const vet = async (turn: Lookout, move: unknown) => {
    loop.withheld.value = { move };
    const mention = setTimeout(() => {
      if (!turn.ended) loop.withheld.value = { move, why: t("tutor.checking") };
    }, MENTIONED_MS);
    const patience = missed.current ? PATIENCE_MS.afterMiss : PATIENCE_MS.usual;
    const late = new Promise<Finding>((resolve) => setTimeout(resolve, patience, "unknown"));
    // Even silence tells the player something, so the save is marked before any finding is acted on.
    const [noted, finding] = await Promise.all([
      local.noteAid("tutor"),
      Promise.race([turn.judge(move), late]),
    ]);
    clearTimeout(mention);
    if (turn.ended) return;
    missed.current = finding === "unknown";
    if (!noted || loop.current.value !== turn.frame) return release();
    if (typeof finding === "object") {
      loop.withheld.value = { move, why: t("tutor.sure") };
      return setDoubt({ move, blunder: finding });
    }
    release(() => loop.play(move, true));
    if (finding === "unknown") say(t("tutor.missed"));
  };

  useLayoutEffect(() => {
    if (tutoring !== undefined) local.stopAwaitingTutor();
  }, [tutoring]);

  useLayoutEffect(() => {
    const actor = frame?.moves ? actorOf(frame) : null;
    if (!frame || actor === null || !loop.controls(actor) || !tutoring?.watches(frame)) return;
    const turn = new Lookout(game.name, tutoring, frame);
    lookout.current = turn;
    loop.vet = (move) => void vet(turn, move);
    return () => {
      turn.end();
      lookout.current = loop.vet = null;
      release();
    };
  }, [frame, tutoring]);

  useEffect(() => {
    lookout.current?.foresee(draft);
  }, [frame, tutoring, draft]);

  if (!doubt || !tutoring) return null;
  const { move, blunder } = doubt;
  const retry = () => release(() => loop.setDraft(null));
  return (
    <Question
      warning={tutoring.warning(blunder)}
      onShow={() => {
        retry();
        table.hint?.show({ advice: blunder.advice, pick: 0 });
      }}
      onPlay={() => release(() => loop.play(move, true))}
      onRetry={retry}
    />
  );
}
