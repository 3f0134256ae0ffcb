// Takes matches by picker, drop or paste.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { troubleText } from "../../core/server/patience";
import type { GameModule } from "../../table/contract/game";
import { Icon } from "../../ui/Icon";
import { batch, readFiles, stopReading } from "./reading";
import { useDroppedFiles } from "./useDroppedFiles";

/** `children` go under the drop zone. */
export function MatchForm({ game, children }: { game: GameModule; children: ComponentChildren }) {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const read = (files: Blob[]) => files.length && readFiles(game, files);
  useDroppedFiles(game, read, { text: true });
  const { waiting, results } = batch.value;
  const reading = waiting.length > 0;
  return (
    <>
      <div class="drop-zone">
        <p>{t("import.drop")}</p>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            read([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
        <button
          type="button"
          class={reading || results.length > 1 ? undefined : "primary"}
          onClick={reading ? stopReading : () => picker.current?.click()}
        >
          <Icon name={reading ? "close" : "upload"} />
          {t(reading ? "files.import.stop" : "import.choose")}
        </button>
        <p role="status">{reading && (troubleText() ?? t("files.import.reading"))}</p>
        {reading && results.length > 0 && (
          <progress
            max={results.length + waiting.length}
            value={results.length}
            aria-label={t("files.import.reading")}
          />
        )}
      </div>
      {children}
      <label class="field">
        {t("files.import.paste")}
        <textarea
          rows={5}
          wrap="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="button" disabled={!text.trim()} onClick={() => read([new Blob([text])])}>
        {t("files.import.read")}
      </button>
    </>
  );
}
