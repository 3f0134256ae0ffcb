import { useState } from "preact/hooks";
import { Refusal } from "../api";
import { t } from "../messages";
import { Dialog } from "../shell/Dialog";
import { download } from "../shell/download";
import { useLifetime } from "../shell/hooks";
import { Icon } from "../shell/Icon";
import { exportGame } from "./calls";
import type { ExportProps } from "./dialogs";

export function ExportDialog({ game, record, names, onClose }: ExportProps) {
  const closed = useLifetime((signal) => signal);
  const [refused, setRefused] = useState(false);
  const save = async (format: string) => {
    const text = await exportGame(record, names, format, closed);
    download(
      `${game.name}-${new Date().toISOString().slice(0, 10)}.${format}`,
      text,
      "application/octet-stream",
    );
    onClose();
  };
  return (
    <Dialog title={t("play.export")} onClose={onClose}>
      <div class="menu formats">
        {game.exports.map((format) => (
          <button
            key={format}
            type="button"
            onClick={() => save(format).catch((error: unknown) => setRefused(error instanceof Refusal))}
          >
            <Icon name="download" />
            <span>
              {t(`files.export.${format as "mat" | "sgf"}`)}{" "}
              <small>{t(`files.export.${format as "mat" | "sgf"}.detail`)}</small>
            </span>
          </button>
        ))}
      </div>
      {refused && (
        <p class="banner warning" role="alert">
          {t("files.export.refused")}
        </p>
      )}
    </Dialog>
  );
}
