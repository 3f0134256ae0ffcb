import { t } from "../../core/messages";
import type { Filed } from "../../core/storage/matches";
import type { GameModule } from "../../table/contract/game";
import { Dialog } from "../../ui/Dialog";
import { deleteMatch } from "../library/filing";
import { againstText, filedDayText, namesInFile } from "../library/names";

interface Props {
  game: GameModule;
  filed: Filed;
  onDeleted(): void;
  onClose(): void;
}

export function DeleteDialog({ game, filed, onDeleted, onClose }: Props) {
  const run = () => void deleteMatch(filed).then(onDeleted);
  return (
    <Dialog
      title={t("library.delete.ask")}
      onClose={onClose}
      confirm={{ label: t("library.delete"), run, risky: true }}
    >
      <p class="names">
        <b>{againstText(namesInFile(game, filed))}</b> · {filedDayText(filed)}
      </p>
      <p>{t("library.delete.detail")}</p>
    </Dialog>
  );
}
