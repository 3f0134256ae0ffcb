import type { ExportProps } from "./dialogs";

export const ExportDialog = (_: ExportProps) => null;
