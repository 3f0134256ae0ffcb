// The board and the buttons for going on from a position: the table's own board, over a session that keeps nothing.
import { signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { refusalText, t } from "../../../core/messages";
import type { Frame } from "../../../core/wire";
import type { Command } from "../../../table/contract/command";
import type { TableState } from "../../../table/contract/game";
import { CommandButton } from "../../../table/layout/Layout";
import { useTable } from "../../../table/screen/useTable";
import type { Session } from "../../../table/session/session";
import { useLifetime } from "../../../ui/hooks";
import { say } from "../../../ui/notice";
import { Board } from "../Board";
import { Cube } from "../match/Cube";
import { WayDialog } from "../Play";
import { checkerMoves } from "../rolling";
import { sceneOf } from "../scene";
import type { Backgammon, CallName, Draft } from "../types";
import { useTurn } from "../useTurn";
import { DiceDialog, randomDice } from "./DiceDialog";
import { frameOf, recordOf, stepped } from "./frames";
import type { Props } from "./props";
import type { Setup } from "./setup";
import { seatNames } from "./words";

type OwnProps = Props & { setup: Setup; frame: Frame<Backgammon> };

function useOwnTable({
  game,
  id,
  setup,
  frame,
  near,
  advised,
  back,
  onStep,
}: OwnProps): TableState<Backgammon> {
  const closed = useLifetime((stop) => stop);
  const draft = useMemo(() => signal<Draft | null>(null), [frame]);
  const progress = { id, record: recordOf(setup), frames: [frame] };
  const session: Session = {
    progress: signal(progress),
    pending: signal(null),
    draft,
    closed,
    controls: () => true,
    setDraft(steps: Draft | null) {
      draft.value = steps;
    },
    roll: () => onStep((stop) => frameOf({ ...setup, dice: randomDice() }, stop)),
    play: (move) => onStep((stop) => stepped(frame, { type: "move", move }, stop)),
    resign: () => undefined,
  };
  const mode = { title: "", names: seatNames(), you: null, again: back, menu: [], sharing: () => [] };
  return { ...useTable(game, session, progress, mode), near, advised } as TableState<Backgammon>;
}

export function Stepping(props: OwnProps) {
  const { setup, frame, advised, onStep } = props;
  const table = useOwnTable(props);
  const { session } = table;
  const turn = useTurn(table);
  const [picking, setPicking] = useState(false);
  const scene = sceneOf(table, turn.made, turn.finished, turn.swapped);
  if (scene.throws[0]) scene.throws[0].confirms = turn.finished;
  const calls = frame.moves?.calls ?? [];
  const answers = calls.includes("take");

  const call = (name: CallName): Command => ({
    label: t(`backgammon.call.${name}`),
    icon: name === "double" ? "plus" : "close",
    run: () => (calls.includes(name) ? session.play(name) : say(t("refusal.not_offered"))),
  });
  const dice: Command = { label: t("backgammon.analysis.dice"), icon: "dice", run: () => setPicking(true) };
  const picked = advised?.advice.plays[advised.pick];
  const play: Command =
    turn.made.length || turn.finished
      ? { label: t("button.confirm"), icon: "check", run: turn.confirm, disabled: !turn.finished }
      : {
          label: t("analysis.play"),
          icon: "check",
          run: () => picked && session.play(picked.move),
          disabled: !picked,
        };
  const roll: Command = { label: t("backgammon.roll"), icon: "dice", run: session.roll };
  const [main, ...others]: [Command, ...Command[]] = answers
    ? [call("take"), call("pass")]
    : [setup.dice ? play : roll, dice, ...(calls.includes("double") ? [call("double")] : [])];
  const back: Command = turn.made.length ? { ...props.back, run: turn.undo, disabled: false } : props.back;
  const setUp: Command = { label: t("analysis.setUp"), icon: "sliders", run: () => props.onSettingUp(true) };

  const goOn = () => {
    if (answers) say(refusalText("answer_first"));
    else if (main.disabled) say(refusalText("dice_left"));
    else main.run();
  };
  const keys = { D: call("double").run, Y: call("take").run, X: call("pass").run };
  const match = { Cube, news: "", prompt: null, double: null, answers, typed: () => false, keys };
  return (
    <>
      <div class="stage">
        <Board
          table={table}
          scene={scene}
          turn={checkerMoves(frame) ? turn : null}
          match={setup.terms ? match : undefined}
          goOn={goOn}
          skip={() => false}
        />
      </div>
      {props.children}
      <div class="actions">
        {[back, setUp, props.rollOut, ...others].map((command) => (
          <CommandButton key={command.icon} command={command} kind="minor" />
        ))}
        <CommandButton key="main" command={main} kind="primary" />
      </div>
      {turn.ways && <WayDialog ways={turn.ways} turn={turn} />}
      {picking && (
        <DiceDialog
          dice={setup.dice}
          onPick={(thrown) => onStep((stop) => frameOf({ ...setup, dice: thrown }, stop))}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
