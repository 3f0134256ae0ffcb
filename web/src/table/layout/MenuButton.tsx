import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { Command } from "../contract/command";

export function MenuButton({ commands }: { commands: Command[] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="icon-button" aria-label={t("play.menu")} onClick={() => setOpen(true)}>
        <Icon name="menu" />
      </button>
      {open && (
        <Dialog title={t("play.menu")} onClose={() => setOpen(false)}>
          <div class="menu">
            {commands.map(({ label, icon, run, disabled }) => (
              <button
                key={label}
                type="button"
                disabled={disabled}
                onClick={() => {
                  setOpen(false);
                  run();
                }}
              >
                <Icon name={icon} />
                {label}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
