import { hasText, t } from "../../core/messages";
import { Refusal, refusalOnly } from "../../core/server/api";
import { localDay } from "../../core/storage/history";
import type { ExportAnswer } from "../../core/wire";
import type { MatchFormat } from "../../table/contract/game";
import { Dialog } from "../../ui/Dialog";
import { download } from "../../ui/download";
import { useLifetime, useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { WaitingNote } from "../../ui/Loading";
import { exportGame } from "./calls";
import { faultText } from "./faults";
import type { ExportProps } from "./props";

function fileName(props: ExportProps): string {
  const origin = "origin" in props ? props.origin : undefined;
  const match = "whole" in props && "match" in props.whole ? props.whole.match : origin?.match;
  const part = origin
    ? `-${origin.match.games.indexOf(origin.played) + 1}`
    : "whole" in props
      ? "-match"
      : "";
  return `${props.game.name}-${match?.date ?? localDay(Date.now())}${part}`;
}

function Caveats({ file }: { file: ExportAnswer | Refusal }) {
  if (file instanceof Refusal) return <p>{faultText(file.problem)}</p>;
  const lost = file.lost.map((code) => `files.lost.${code}`).filter(hasText);
  if (!lost.length) return null;
  return (
    <>
      <p>{t("files.export.lost")}</p>
      <ul>
        {lost.map((key) => (
          <li key={key}>{t(key)}</li>
        ))}
      </ul>
    </>
  );
}

/** Every format is written first, so that the player knows what each would lose before choosing. */
export function ExportDialog(props: ExportProps) {
  const { game, onClose } = props;
  const closed = useLifetime((signal) => signal);
  const write = async ({ format, ...texts }: MatchFormat) => ({
    format,
    ...texts,
    file: await exportGame(props, format, closed).catch(refusalOnly),
  });
  const written = useLoaded("record" in props && props.record, () =>
    Promise.all((game.formats ?? []).map(write)),
  );
  const save = (format: string, { text }: ExportAnswer) => {
    download(`${fileName(props)}.${format}`, text, "application/octet-stream");
    onClose();
  };
  return (
    <Dialog title={t("whole" in props ? "match.export" : "play.export")} onClose={onClose}>
      {!written && <WaitingNote />}
      <div class="menu formats">
        {written?.map(({ format, label, detail, file }) => (
          <div key={format}>
            <button
              type="button"
              aria-describedby={`caveats-${format}`}
              {...(file instanceof Refusal ? { disabled: true } : { onClick: () => save(format, file) })}
            >
              <Icon name="download" />
              <span>
                {t(label)} <small>{t(detail)}</small>
              </span>
            </button>
            <div class="caveats" id={`caveats-${format}`}>
              <Caveats file={file} />
            </div>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
