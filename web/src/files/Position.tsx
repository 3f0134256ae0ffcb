import type { PositionProps } from "./dialogs";

export const PositionDialog = (_: PositionProps) => null;
