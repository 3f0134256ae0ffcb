import type { ComponentChildren } from "preact";
import type { IconName } from "../../ui/Icon";

export interface Command {
  label: string;
  icon: IconName;
  run(): void;
  disabled?: boolean;
}

/** A menu entry that opens a dialog. */
export interface MenuDialog extends Pick<Command, "label" | "icon"> {
  dialog(onClose: () => void): ComponentChildren;
}
