import type { LabelledToggle } from "../../ui/SettingsDialog";

export const TINT: LabelledToggle = { key: "tint", label: "cram.setting.tint", byDefault: false };
