import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import type { GameName } from "../../core/messages/games";
import { Refusal } from "../../core/server/api";
import type { Analysis } from "../../table/contract/analysis";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/fields";
import { WaitingNote } from "../../ui/Loading";
import { faultText } from "../sharing/faults";
import { idIn, LONGEST_ID } from "../sharing/pasted";
import { readPosition } from "./reading";
import { useAsked } from "./useAsked";

interface Props {
  game: GameName;
  analysis: Analysis;
  /** A text that was refused, to be corrected. */
  given: string | null;
  onOpen(id: string): void;
  onClose(): void;
}

export function OpenDialog({ game, analysis, given, onOpen, onClose }: Props) {
  const [typed, setTyped] = useState(given ?? "");
  const [sent, setSent] = useState(given ? { text: given } : null);
  const refusal = useAsked(sent, async (stop) => {
    if (!sent) return null;
    const id = await readPosition(game, analysis, idIn(sent.text), stop);
    if (!stop.aborted) onOpen(id);
    return null;
  });
  const submit = () => typed.trim() && setSent({ text: typed });
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    // The dialog's own form would close it.
    event.preventDefault();
    submit();
  };
  return (
    <Dialog title={t("analysis.paste")} onClose={onClose}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears its field's keys. */}
      <div onKeyDown={onKeyDown}>
        <TextField
          label={t(`${game}.position.field`)}
          longest={LONGEST_ID}
          value={typed}
          onChange={setTyped}
        />
      </div>
      <button type="button" class="primary" onClick={submit}>
        {t("files.position.open")}
      </button>
      {sent && refusal === undefined && <WaitingNote />}
      {refusal instanceof Refusal && (
        <p class="banner warning" role="alert">
          {t("files.position.unreadable")} <small>{faultText(refusal.problem)}</small>
        </p>
      )}
    </Dialog>
  );
}
