import type { PositionProps } from "./dialogs";

export const PlayFromHereDialog = (_: PositionProps) => null;
