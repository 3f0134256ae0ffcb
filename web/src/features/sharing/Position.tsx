import { t } from "../../core/messages";
import type { PositionAnswer } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { useLifetime, useLoaded } from "../../ui/hooks";
import { WaitingNote } from "../../ui/Loading";
import { findPosition, positionPath } from "./calls";
import type { PositionProps } from "./props";

export function usePosition({ game, state }: PositionProps): PositionAnswer | undefined {
  const closed = useLifetime((signal) => signal);
  return useLoaded(state, () => findPosition(game.name, { state }, closed));
}

export function PositionIds({ game, ids }: { game: GameModule; ids: PositionAnswer["ids"] }) {
  const link = location.origin + positionPath(game.name, Object.values(ids)[0] ?? "");
  return (
    <div class="position-ids">
      <CopyField label={t("files.link")} text={link} />
      {Object.entries(ids).map(([name, id]) => (
        <CopyField key={name} label={name} text={id} />
      ))}
    </div>
  );
}

export function PositionDialog(props: PositionProps) {
  const position = usePosition(props);
  return (
    <Dialog title={t("play.position")} onClose={props.onClose}>
      {position ? <PositionIds game={props.game} ids={position.ids} /> : <WaitingNote />}
    </Dialog>
  );
}
