import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { Command } from "../contract/command";

/** Choosing a command closes it. */
export function CommandsDialog({
  title,
  commands,
  onClose,
}: {
  title: string;
  commands: Command[];
  onClose(): void;
}) {
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="menu">
        {commands.map(({ label, icon, run, disabled }) => (
          <button
            key={label}
            type="button"
            disabled={disabled}
            onClick={() => {
              onClose();
              run();
            }}
          >
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function MenuButton({ commands }: { commands: Command[] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="icon-button" aria-label={t("play.menu")} onClick={() => setOpen(true)}>
        <Icon name="menu" />
      </button>
      {open && <CommandsDialog title={t("play.menu")} commands={commands} onClose={() => setOpen(false)} />}
    </>
  );
}
