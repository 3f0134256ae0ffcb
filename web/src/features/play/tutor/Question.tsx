import { useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { Dialog } from "../../../ui/Dialog";
import { useLasted } from "../../../ui/hooks";
import { Icon } from "../../../ui/Icon";

/** The question comes up under a thumb that expects the game to go on, so it waits until that has rested. */
const REST_MS = 800;

interface Props {
  warning: string;
  onShow(): void;
  onPlay(): void;
  onRetry(): void;
}

export function Question({ warning, onShow, onPlay, onRetry }: Props) {
  const [earlyTaps, setEarlyTaps] = useState(0);
  const armed = useLasted(true, REST_MS, earlyTaps);
  const guard = (event: MouseEvent) => {
    // A tap beside the dialog is most likely meant for "Roll", however late it comes.
    if (armed && !(event.target instanceof HTMLDialogElement)) return;
    event.stopPropagation();
    if (!armed) setEarlyTaps(earlyTaps + 1);
  };
  const answers = [
    { label: t("tutor.show"), icon: "bulb", run: onShow },
    { label: t("tutor.retry"), icon: "undo", run: onRetry },
    { label: t("tutor.play"), icon: "check", run: onPlay },
  ] as const;
  return (
    <div class="tutor" onClickCapture={guard}>
      <Dialog title={t("tutor.sure")} onClose={onRetry} reading>
        <p>{warning}</p>
        <div class="menu">
          {answers.map(({ label, icon, run }) => (
            <button key={icon} type="button" aria-disabled={!armed} onClick={run}>
              <Icon name={icon} />
              {label}
            </button>
          ))}
        </div>
      </Dialog>
    </div>
  );
}
