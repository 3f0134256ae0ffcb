import type { LabelledToggle } from "../../ui/SettingsDialog";

export const AUTO_ROLL: LabelledToggle = {
  key: "autoRoll",
  label: "backgammon.setting.autoRoll",
  byDefault: false,
};
export const AUTO_FORCED: LabelledToggle = {
  key: "autoForced",
  label: "backgammon.setting.autoForced",
  byDefault: false,
};
export const ONE_TAP: LabelledToggle = { key: "oneTap", label: "backgammon.setting.oneTap", byDefault: true };
export const MIRRORED: LabelledToggle = {
  key: "mirrored",
  label: "backgammon.setting.mirrored",
  byDefault: false,
};
export const OWN_DICE: LabelledToggle = {
  key: "ownDice",
  label: "backgammon.setting.ownDice",
  byDefault: false,
};
