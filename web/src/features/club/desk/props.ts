import type { ComponentChildren } from "preact";
import type { NightAct, NightProps } from "../night/nightSession";

/** What every part of the organiser's desk is handed. */
export interface DeskProps extends NightProps {
  secret: string;
  /** Sends an act, and tells the organiser if it is refused. */
  act(act: NightAct): void;
  /** The desk shows one dialog at a time. It is drawn anew with each view, so it keeps up with the night. */
  open(dialog: (desk: DeskProps) => ComponentChildren): void;
  close(): void;
}
