import { t } from "../../core/messages";
import { lastFrame } from "../../core/record";
import { isOn } from "../../core/storage/settings";
import type { Frame } from "../../core/wire";
import type { Advised } from "../../table/contract/game";
import { AdviceMarks } from "./advice";
import { Diagram, viewBoxOf } from "./Diagram";
import { TINT } from "./settings";
import type { Cram } from "./types";

export function Still({ frames, advised }: { frames: Frame<Cram>[]; advised?: Advised<Cram> | undefined }) {
  const { view } = lastFrame(frames);
  return (
    <div class="board-holder">
      <svg class="board" viewBox={viewBoxOf(view)} role="img" aria-label={t("cram.board")}>
        <Diagram view={view} tinted={isOn(TINT)}>
          {advised && <AdviceMarks advised={advised} />}
        </Diagram>
      </svg>
    </div>
  );
}
