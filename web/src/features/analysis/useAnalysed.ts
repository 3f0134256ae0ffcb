// What the rules and the engine say of the position on the board.
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { analyse } from "../../core/referee/analysis";
import { Refusal } from "../../core/server/api";
import type { Frame } from "../../core/wire";
import type { Analysis, DeskProps } from "../../table/contract/analysis";
import type { GameModule } from "../../table/contract/game";
import { moduleFor } from "../../table/contract/moduleFor";
import { report, say } from "../../ui/notice";
import type { Trail } from "./trail";
import { useAsked, useWhile } from "./useAsked";

/** No engine is asked about the positions that a hand passes through. */
const SETTLE_MS = 250;

export function useAnalysed(game: GameModule, analysis: Analysis, trail: Trail, settingUp: boolean) {
  const { id } = trail;
  const [frames] = useState(() => new Map<string, Frame>());
  const checked = useAsked(id, async (stop) => {
    if (!frames.has(id)) frames.set(id, await analysis.frameOf(id, stop));
  });
  const frame = frames.get(id);
  const found = useAsked(frame, async (stop) => {
    if (settingUp) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    return frame && analyse(game.name, frame, stop);
  });

  const unchanged = useWhile(id);
  const arrive = async (next: Frame) => {
    const { status } = next;
    if (status.kind === "over") {
      const name = t(`${game.name}.seat`, { seat: status.winner });
      say(`${t("result.wins", { name })}. ${(await moduleFor(game, [next])).resultText(status)}`);
    } else if (!unchanged.aborted) {
      frames.set(analysis.idOf(next), next);
      trail.go(analysis.idOf(next));
    }
  };
  const onStep: DeskProps["onStep"] = (next) => void next(unchanged).then(arrive, report);

  const refusal = [checked, found].find((answer) => answer instanceof Refusal);
  return { frame, found: refusal ? undefined : found, refusal, onStep };
}
