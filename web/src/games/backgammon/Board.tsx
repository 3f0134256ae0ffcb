// The board that a player touches.
import { useEffect, useMemo, useRef } from "preact/hooks";
import { refusalText, t } from "../../core/messages";
import { range } from "../../core/range";
import { type Place, Places } from "../../table/board/Places";
import { listed } from "../../table/board/speech";
import type { TableState } from "../../table/contract/game";
import { sayWhyIdle } from "../../table/layout/AccessTools";
import { announce } from "../../ui/Announcer";
import { say } from "../../ui/notice";
import { AdviceArrows } from "./advice";
import { viewBoxOf } from "./Diagram";
import { InHand } from "./InHand";
import { Guides } from "./Marks";
import type { MatchParts } from "./matchParts";
import { placesOf } from "./places";
import { awaitsRoll, checkerMoves } from "./rolling";
import { SceneDiagram } from "./SceneDiagram";
import type { Scene } from "./scene";
import { placeName } from "./speech";
import { endOf, type Route, toDraft } from "./turn";
import type { Backgammon } from "./types";
import { useGeometry } from "./useGeometry";
import { useHand } from "./useHand";
import type { Turn } from "./useTurn";
import { BAR } from "./wire";

function targetsOf(routes: Route[]) {
  return [...new Set(routes.map(endOf))].map((place = 0) => ({
    place,
    direct: routes.some((route) => route.length === 1 && endOf(route) === place),
  }));
}

interface Props {
  table: TableState<Backgammon>;
  scene: Scene;
  turn: Turn | null;
  match: MatchParts | undefined;
  /** Rolls, confirms or passes. */
  goOn(): void;
  /** Ends whatever pause the page is making. False if there is none. */
  skip(): boolean;
}

export function Board({ table, scene, turn, match, goOn, skip }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const geometry = useGeometry(holder, table.near, !!match);
  const { checkers, throws } = scene;
  const seat = table.actor ?? table.near;
  const listener = table.you ?? seat;
  const toRoll = table.active && awaitsRoll(table.frame);
  const diceBox = geometry.diceBox(
    table.advised ? table.near : listener,
    turn ? throws[0]?.dice.length : undefined,
  );
  const { handlers, picked, committed, held, landings, under, chosen, putDown, pressPlace } = useHand({
    geometry,
    checkers,
    seat,
    turn,
    moment: `${table.frame.state}/${toDraft(turn?.made ?? [])}`,
    diceBox,
    onDiceTap: () => (turn && !turn.finished ? turn.swap() : table.actor !== null && goOn()),
    onIdleTap: () => skip() || (toRoll && say(refusalText("roll_first"))),
  });

  useEffect(() => {
    if (!turn || chosen === null) return;
    const places = listed(targetsOf(turn.routes(chosen)).map(({ place }) => placeName(place)));
    announce(t("backgammon.access.goesTo", { places }));
  }, [chosen]);

  const inTurn = (act: (now: Turn) => void) => {
    if (turn) return act(turn);
    if (skip()) return;
    if (toRoll) say(refusalText("roll_first"));
    else if (match?.answers) goOn();
    else sayWhyIdle(table);
  };
  const faces = throws[0]?.dice.map(({ value }) => value) ?? [];
  const swap = () =>
    inTurn((now) => {
      now.swap();
      announce(t("backgammon.access.leads", { die: faces.at(-1) ?? 0 }));
    });
  const diceDo = turn ? (turn.finished ? "diceConfirm" : "dice") : toRoll ? "diceRoll" : "diceIdle";
  const dice: Place = {
    id: "dice",
    label: t(`backgammon.access.${diceDo}`, { dice: listed(faces) }),
    box: diceBox,
    open: toRoll || !!turn?.finished,
    press: diceDo === "dice" ? swap : goOn,
  };
  const press = (place: number) => inTurn((now) => pressPlace(now, place));

  // A drag redraws the board for every frame, and changes neither of these.
  const areas = useMemo(
    () =>
      range(BAR + 1).map((place) => (
        <rect key={place} class="area" data-place={place} {...geometry.area(seat, place)} />
      )),
    [geometry, seat],
  );
  const places = useMemo(
    () => (
      <Places
        label={t("backgammon.board")}
        viewBox={viewBoxOf(geometry)}
        rows={placesOf({ geometry, checkers, seat: listener, turn, chosen, dice, press })}
        keys={{
          Escape: putDown,
          M: (id) => inTurn((now) => (Number(id) ? now.advance(Number(id)) : say(refusalText("no_checker")))),
          S: swap,
          U: () => inTurn((now) => now.undo()),
          R: goOn,
          ...match?.keys,
        }}
      />
    ),
    [geometry, scene, chosen],
  );

  return (
    <div class="board-holder" ref={holder}>
      <svg
        class="board"
        viewBox={viewBoxOf(geometry)}
        aria-hidden="true"
        data-purpose={table.yours && checkerMoves(table.frame) ? `move ${landings}` : "roll"}
        {...handlers}
      >
        <SceneDiagram geometry={geometry} scene={scene} numbering={listener} held={held}>
          {match && <match.Cube geometry={geometry} frame={table.frame} />}
          {turn && (
            <Guides
              geometry={geometry}
              checkers={checkers}
              seat={seat}
              sources={held ? [] : [...new Set(turn.edges.map(({ source }) => source))]}
              picked={picked}
              committed={committed || !!table.advised}
              targets={picked === null ? [] : targetsOf(turn.routes(picked))}
              over={under}
            />
          )}
          {turn && table.advised && (
            <AdviceArrows
              geometry={geometry}
              checkers={checkers}
              seat={seat}
              advised={table.advised}
              made={turn.made}
            />
          )}
        </SceneDiagram>
        {areas}
      </svg>
      {held && <InHand geometry={geometry} held={held} />}
      {places}
    </div>
  );
}
