// The board that a player touches.
import { useEffect, useMemo, useRef } from "preact/hooks";
import { refusalText, t } from "../../core/messages";
import { range } from "../../core/range";
import { isOn } from "../../core/storage/settings";
import { type Place, Places } from "../../table/board/Places";
import { listed } from "../../table/board/speech";
import type { TableState } from "../../table/contract/game";
import { sayWhyIdle } from "../../table/layout/AccessTools";
import { announce } from "../../ui/Announcer";
import { useAspect } from "../../ui/hooks";
import { say } from "../../ui/notice";
import { AdviceArrows } from "./advice";
import { Diagram, viewBoxOf } from "./Diagram";
import { diceBox } from "./Dice";
import { Geometry } from "./geometry";
import { Guides, LastMove } from "./Marks";
import { placesOf } from "./places";
import type { Scene } from "./scene";
import { MIRRORED } from "./settings";
import { placeName } from "./speech";
import { endOf, type Route, toDraft } from "./turn";
import type { Backgammon } from "./types";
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
  /** Rolls, confirms or passes. */
  goOn(): void;
}

export function Board({ table, scene, turn, goOn }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const aspect = useAspect(holder);
  const mirrored = isOn(MIRRORED);
  const geometry = useMemo(() => new Geometry(aspect, table.near, mirrored), [aspect, table.near, mirrored]);
  const { checkers, throws, lastMove } = scene;
  const seat = table.actor ?? table.near;
  const { handlers, picked, held, under, chosen, putDown, pressPlace } = useHand({
    geometry,
    checkers,
    seat,
    turn,
    moment: `${table.frame.state}/${toDraft(turn?.made ?? [])}`,
    onIdleTap(onDice) {
      if (!table.active || table.frame.status.kind !== "draw") return;
      if (onDice) table.session.roll();
      else say(refusalText("roll_first"));
    },
  });

  useEffect(() => {
    if (!turn || chosen === null) return;
    const places = listed(targetsOf(turn.routes(chosen)).map(({ place }) => placeName(place)));
    announce(t("backgammon.access.goesTo", { places }));
  }, [chosen]);

  const toRoll = table.active && table.frame.status.kind === "draw";
  const inTurn = (act: (now: Turn) => void) => {
    if (turn) act(turn);
    else if (toRoll) say(refusalText("roll_first"));
    else sayWhyIdle(table);
  };
  const faces = throws[0]?.dice.map(({ value }) => value) ?? [];
  const swap = () =>
    inTurn((now) => {
      now.swap();
      announce(t("backgammon.access.leads", { die: faces.at(-1) ?? 0 }));
    });
  const listener = table.you ?? seat;
  const dice: Place = {
    id: "dice",
    label: t(`backgammon.access.${turn ? "dice" : toRoll ? "diceRoll" : "diceIdle"}`, {
      dice: listed(faces),
    }),
    box: diceBox(geometry, seat, turn ? faces.length : 2),
    open: toRoll,
    press: toRoll ? goOn : swap,
  };
  const press = (place: number) => inTurn((now) => pressPlace(now, place));

  return (
    <div class="board-holder" ref={holder}>
      <svg
        class="board"
        viewBox={viewBoxOf(geometry)}
        aria-hidden="true"
        data-purpose={turn ? "move" : "roll"}
        {...handlers}
      >
        <Diagram geometry={geometry} checkers={checkers} numbering={listener} throws={throws} held={held}>
          {lastMove && !table.advised && <LastMove geometry={geometry} checkers={checkers} {...lastMove} />}
          {turn && (
            <Guides
              geometry={geometry}
              checkers={checkers}
              seat={seat}
              sources={[...new Set(turn.edges.map(({ source }) => source))]}
              picked={picked}
              targets={picked === null ? [] : targetsOf(turn.routes(picked))}
              over={under}
              dragging={!!held}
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
        </Diagram>
        {range(BAR + 1).map((place) => (
          <rect key={place} class="area" data-place={place} {...geometry.area(seat, place)} />
        ))}
      </svg>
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
        }}
      />
    </div>
  );
}
