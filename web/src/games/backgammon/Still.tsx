import { useRef } from "preact/hooks";
import { t } from "../../core/messages";
import { actorOf, lastFrame } from "../../core/record";
import type { Frame, Seat } from "../../core/wire";
import type { Advised } from "../../table/contract/game";
import { AdviceArrows } from "./advice";
import { viewBoxOf } from "./Diagram";
import type { MatchParts } from "./matchParts";
import { SceneDiagram } from "./SceneDiagram";
import { sceneOf } from "./scene";
import type { Backgammon } from "./types";
import { useGeometry } from "./useGeometry";

interface Props {
  frames: Frame<Backgammon>[];
  near: Seat;
  advised?: Advised<Backgammon> | undefined;
  Cube?: MatchParts["Cube"];
  /** What a player who cannot see the board is told of the cube. */
  detail?: string;
}

export function Still({ frames, near, advised, Cube, detail }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const geometry = useGeometry(holder, near, !!Cube);
  const frame = lastFrame(frames);
  const actor = actorOf(frame);
  const scene = sceneOf({ frame, frames, arriving: null, actor, you: null, near, advised });
  // A move is written in its player's numbers, so the points carry those.
  const numbering = (advised ? actor : scene.lastMove?.seat) ?? near;
  return (
    <div class="board-holder" ref={holder}>
      <svg
        class="board still"
        viewBox={viewBoxOf(geometry)}
        role="img"
        aria-label={[t("backgammon.board"), detail].filter(Boolean).join(". ")}
      >
        <SceneDiagram geometry={geometry} scene={scene} numbering={numbering}>
          {Cube && <Cube geometry={geometry} frame={frame} />}
          {advised && (
            <AdviceArrows geometry={geometry} checkers={scene.checkers} seat={numbering} advised={advised} />
          )}
        </SceneDiagram>
      </svg>
    </div>
  );
}
