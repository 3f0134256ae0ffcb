import { refusalText, t } from "../../core/messages";
import { listed } from "../../table/board/speech";
import type { Command } from "../../table/contract/command";
import type { TableState } from "../../table/contract/game";
import { sayWhyIdle } from "../../table/layout/AccessTools";
import { CommandButton, Layout } from "../../table/layout/Layout";
import { Dialog } from "../../ui/Dialog";
import { slowText } from "../../ui/Loading";
import { say } from "../../ui/notice";
import { Board } from "./Board";
import type { MatchParts } from "./matchParts";
import { awaitsRoll, checkerMoves, roll } from "./rolling";
import { answerOffer, offersAutoRoll } from "./rollOffer";
import { type Scene, sceneOf } from "./scene";
import { placeName, stepsText } from "./speech";
import { pipsOf, type Route } from "./turn";
import { playTyped } from "./typed";
import type { Backgammon } from "./types";
import { type Autoplay, useAutoplay } from "./useAutoplay";
import { useEarlyRoll } from "./useEarlyRoll";
import { useStepSounds } from "./useStepSounds";
import { type Turn, useTurn } from "./useTurn";
import { BAR } from "./wire";

function promptOf(table: TableState<Backgammon>, turn: Turn, { playing, race }: Autoplay): string {
  const { frame, actor, arriving } = table;
  const { dice, opening, stuck } = frame.view;
  const who = { you: actor === table.you, name: table.names[actor ?? 0] };
  if (race.stalled) return slowText();
  if (race.on && (table.yours || !table.invite)) return t("backgammon.prompt.racing");
  if (stuck) return t("backgammon.prompt.stuck", who);
  if (frame.status.kind === "draw") {
    if (dice) return t("backgammon.prompt.tie", { die: dice[0] });
    if (playing) return t("backgammon.prompt.rolling", who);
    if (offersAutoRoll(table)) return t("backgammon.prompt.offer");
    return opening && table.yours ? t("backgammon.prompt.opening") : t("backgammon.prompt.roll", who);
  }
  const roll = { ...who, high: Math.max(...(dice ?? [])), low: Math.min(...(dice ?? [])) };
  const passes = (arriving?.frame.played?.steps ?? frame.moves?.forced)?.length === 0;
  if (passes) return t("backgammon.prompt.noMove", roll);
  if (playing === "forced") return t("backgammon.prompt.forced");
  if (turn.finished) return t("backgammon.prompt.confirm", who);
  if (opening && !turn.made.length) return t("backgammon.prompt.starts", roll);
  const enters = turn.edges[0]?.source === BAR;
  return t(enters ? "backgammon.prompt.enter" : "backgammon.prompt.move", roll);
}

function mainCommand(table: TableState<Backgammon>, turn: Turn, free: boolean): Command {
  if (!table.yours || awaitsRoll(table.frame)) {
    const run = () => {
      if (offersAutoRoll(table)) answerOffer(false);
      roll(table);
    };
    return { label: t("backgammon.roll"), icon: "dice", run, disabled: !free };
  }
  const label = turn.finished && !turn.made.length ? t("backgammon.pass") : t("button.confirm");
  return { label, icon: "check", run: turn.confirm, disabled: !free || !turn.finished };
}

/** The steps made so far, and what is left to do. */
function progressOf(turn: Turn, { throws }: Scene): string {
  const left = throws[0]?.dice.filter(({ spent }) => !spent).map(({ value }) => value) ?? [];
  const next = turn.finished
    ? t("backgammon.access.done")
    : t("backgammon.access.left", { dice: listed(left.sort().reverse()) });
  return `${stepsText(turn.made)}. ${next}`;
}

export function WayDialog({ ways, turn }: { ways: Route[]; turn: Turn }) {
  return (
    <Dialog title={t("backgammon.route")} onClose={() => turn.take([])}>
      <div class="menu">
        {ways.map((way) => {
          const route = [way[0]?.source ?? 0, ...way.map(({ target }) => target)].map(placeName).join(" → ");
          const hits = way.slice(0, -1).some(({ hit }) => hit);
          return (
            <button key={route} type="button" onClick={() => turn.take(way)}>
              {t(hits ? "backgammon.route.hits" : "backgammon.route.quiet", { route })}
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}

export function Play({ table, match }: { table: TableState<Backgammon>; match?: MatchParts }) {
  const turn = useTurn(table);
  const autoplay = useAutoplay(table, turn);
  const { playing, race } = autoplay;
  const rollEarly = useEarlyRoll(table);
  const scene = sceneOf(table, turn.made, turn.finished, turn.swapped);
  const free = table.active && !playing;
  if (scene.throws[0]) scene.throws[0].confirms = free && turn.finished;
  const undo: Command = {
    label: t("backgammon.undo"),
    icon: "undo",
    run: turn.undo,
    disabled: !free || !turn.made.length,
  };
  const main = mainCommand(table, turn, free);
  const prompt = `${match?.news ?? ""}${match?.prompt ?? promptOf(table, turn, autoplay)}`;
  useStepSounds(scene.checkers, table.frames.length);

  const raceButton = (
    <button type="button" class="wide" onClick={race.toggle}>
      {race.on ? t("backgammon.stop") : t("backgammon.bearOffForMe")}
    </button>
  );

  const skip = () => {
    table.skip();
    autoplay.hurry();
    return !!table.arriving || (table.active && !!playing);
  };
  /** A press on the main button before its time. True if that did something. */
  const pressEarly = () => {
    if (!table.yours && table.actor !== null && !table.held) rollEarly();
    return skip();
  };
  const goOn = () => {
    if (match?.answers) say(refusalText("answer_first"));
    else if (!main.disabled) main.run();
    else if (free) say(refusalText("dice_left"));
    else if (!pressEarly() && (table.held || !table.yours)) sayWhyIdle(table);
  };
  const typed = (text: string) => {
    if (match?.typed(text)) return true;
    if (text && free && !match?.answers) return playTyped(table, turn, text);
    goOn();
    return !text;
  };
  return (
    <>
      <Layout
        table={table}
        board={
          <Board
            table={table}
            scene={scene}
            turn={free && checkerMoves(table.frame) ? turn : null}
            match={match}
            goOn={goOn}
            skip={skip}
          />
        }
        prompt={prompt}
        spoken={turn.made.length && !playing ? progressOf(turn, scene) : null}
        typed={typed}
        automatic={!!playing}
        detail={(seat) => t("backgammon.pips", { pips: pipsOf(scene.checkers[seat]) })}
        lasting={race.on && raceButton}
        actions={
          match?.answers || (
            <>
              {!playing && offersAutoRoll(table) ? (
                <button key="offer" type="button" class="wide offer" onClick={() => answerOffer(true)}>
                  {t("backgammon.setting.autoRoll")}
                </button>
              ) : (
                match?.double || <CommandButton key="undo" command={undo} kind="minor" />
              )}
              {table.frame.view.race && raceButton}
              <CommandButton key="main" command={main} kind="primary" onEarly={pressEarly} />
            </>
          )
        }
      />
      {turn.ways && <WayDialog ways={turn.ways} turn={turn} />}
    </>
  );
}
