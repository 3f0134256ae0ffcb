// The board that a player touches.
import { useMemo, useRef } from "preact/hooks";
import { refusalText, t } from "../../messages";
import { say } from "../../play/notice";
import type { Table } from "../../play/table";
import { useAspect } from "../../shell/hooks";
import { range } from "../pointer";
import { Diagram, viewBoxOf } from "./Diagram";
import { Geometry } from "./geometry";
import { Guides, LastMove } from "./Marks";
import type { Scene } from "./scene";
import { endOf, type Route, toDraft } from "./turn";
import { BAR, type Backgammon } from "./types";
import { useHand } from "./useHand";
import type { Turn } from "./useTurn";

function targetsOf(routes: Route[]) {
  return [...new Set(routes.map(endOf))].map((place = 0) => ({
    place,
    direct: routes.some((route) => route.length === 1 && endOf(route) === place),
  }));
}

export function Board({ table, scene, turn }: { table: Table<Backgammon>; scene: Scene; turn: Turn | null }) {
  const holder = useRef<HTMLDivElement>(null);
  const aspect = useAspect(holder);
  const geometry = useMemo(() => new Geometry(aspect, table.near), [aspect, table.near]);
  const { checkers, throws, lastMove } = scene;
  const seat = table.actor ?? table.near;
  const { handlers, picked, held, under } = useHand({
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

  return (
    <div class="board-holder" ref={holder}>
      <svg class="board" viewBox={viewBoxOf(geometry)} aria-label={t("backgammon.board")} {...handlers}>
        <Diagram
          geometry={geometry}
          checkers={checkers}
          numbering={table.you ?? seat}
          throws={throws}
          held={held}
        >
          {lastMove && <LastMove geometry={geometry} checkers={checkers} {...lastMove} />}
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
        </Diagram>
        {range(BAR + 1).map((place) => (
          <rect key={place} class="area" data-place={place} {...geometry.area(seat, place)} />
        ))}
      </svg>
    </div>
  );
}
