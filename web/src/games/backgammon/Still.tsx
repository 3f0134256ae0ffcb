import { useMemo, useRef } from "preact/hooks";
import { t } from "../../core/messages";
import { actorOf, lastFrame } from "../../core/record";
import { isOn } from "../../core/storage/settings";
import type { Frame, Seat } from "../../core/wire";
import type { Advised } from "../../table/contract/game";
import { useAspect } from "../../ui/hooks";
import { AdviceArrows } from "./advice";
import { Diagram, viewBoxOf } from "./Diagram";
import { Geometry } from "./geometry";
import { LastMove } from "./Marks";
import { sceneOf } from "./scene";
import { MIRRORED } from "./settings";
import type { Backgammon } from "./types";

interface Props {
  frames: Frame<Backgammon>[];
  near: Seat;
  advised?: Advised<Backgammon> | undefined;
}

export function Still({ frames, near, advised }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const aspect = useAspect(holder);
  const mirrored = isOn(MIRRORED);
  const geometry = useMemo(() => new Geometry(aspect, near, mirrored), [aspect, near, mirrored]);
  const frame = lastFrame(frames);
  const shown = { frame, frames, arriving: null, actor: actorOf(frame) };
  const { checkers, throws, lastMove } = sceneOf(shown, [], false, false);
  // A move is written in its player's numbers, so the points carry those.
  const numbering = (advised ? shown.actor : lastMove?.seat) ?? near;
  return (
    <div class="board-holder" ref={holder}>
      <svg class="board" viewBox={viewBoxOf(geometry)} role="img" aria-label={t("backgammon.board")}>
        <Diagram geometry={geometry} checkers={checkers} numbering={numbering} throws={throws}>
          {advised && (
            <AdviceArrows geometry={geometry} checkers={checkers} seat={numbering} advised={advised} />
          )}
          {lastMove && !advised && <LastMove geometry={geometry} checkers={checkers} {...lastMove} />}
        </Diagram>
      </svg>
    </div>
  );
}
