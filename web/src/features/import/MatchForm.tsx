// Takes a match by picker, drop or paste.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { Refusal } from "../../core/server/api";
import { troubleText } from "../../core/server/patience";
import { LARGEST_FILE_BYTES } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import type { Imported } from "../../table/contract/match";
import { useLifetime } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { importMatch } from "../sharing/calls";
import { type Fault, faultText } from "../sharing/faults";

export const placeText = ({ game, line }: Pick<Fault, "game" | "line">): string =>
  [game && t("files.import.game", { number: game }), line && t("files.import.line", { number: line })]
    .filter(Boolean)
    .join(", ");

function FaultNote({ fault }: { fault: Fault }) {
  const note = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void note.current?.scrollIntoView({ block: "nearest" }), [fault]);
  const where = placeText(fault);
  return (
    <p ref={note} class="banner warning" role="alert">
      {where && <b>{where}: </b>}
      {faultText(fault)}
    </p>
  );
}

export function MatchForm({ game, onRead }: { game: GameModule; onRead(match: Imported): void }) {
  const closed = useLifetime((signal) => signal);
  const picker = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<{ reading?: boolean; fault?: Fault }>({});
  const [text, setText] = useState("");

  const upload = useRef<AbortController>(null);
  useLayoutEffect(() => () => upload.current?.abort(), []);
  const stop = () => {
    upload.current?.abort();
    setState({});
  };
  const read = async (file: Blob | undefined) => {
    if (!file) return;
    stop();
    if (file.size > LARGEST_FILE_BYTES)
      return setState({ fault: { code: "too_many_bytes", values: { most: LARGEST_FILE_BYTES / 2 ** 20 } } });
    upload.current = new AbortController();
    const stopped = upload.current.signal;
    setState({ reading: true });
    try {
      // A copy, because a file that cannot be read would look like a server that cannot be reached.
      onRead(await importMatch(game.name, new Blob([await file.arrayBuffer()]), stopped));
    } catch (error) {
      if (stopped.aborted) return;
      setState({ fault: error instanceof Refusal ? error.problem : { code: "not_opened" } });
    }
  };

  // The whole page takes a drop or a paste, since a file dropped beside the target would replace the page.
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      const pasted = event.target instanceof HTMLTextAreaElement ? "" : data?.getData("text");
      const file = data?.files[0] ?? (pasted ? new Blob([pasted]) : undefined);
      if (file) event.preventDefault();
      void read(file);
    };
    addEventListener("dragover", (event) => event.preventDefault(), { signal: closed });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal: closed });
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal: closed });
  }, []);

  return (
    <>
      <div class="drop-zone">
        <p>{t("files.import.drop")}</p>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            void read(currentTarget.files?.[0]);
            currentTarget.value = "";
          }}
        />
        <button
          type="button"
          class={state.reading ? undefined : "primary"}
          onClick={state.reading ? stop : () => picker.current?.click()}
        >
          <Icon name={state.reading ? "close" : "upload"} />
          {t(state.reading ? "files.import.stop" : "files.import.choose")}
        </button>
        <p role="status">{state.reading && (troubleText() ?? t("files.import.reading"))}</p>
      </div>
      {state.fault && <FaultNote fault={state.fault} />}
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
      <button type="button" disabled={!text.trim()} onClick={() => read(new Blob([text]))}>
        {t("files.import.read")}
      </button>
    </>
  );
}
