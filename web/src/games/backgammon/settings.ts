import type { LabelledToggle } from "../../ui/SettingsDialog";
import { canVibrate, VIBRATION } from "../../ui/vibration";

export const AUTO_ROLL: LabelledToggle = {
  key: "autoRoll",
  label: "backgammon.setting.autoRoll",
  byDefault: false,
};
// These two were one setting, which each still follows until it is changed.
export const AUTO_PASS: LabelledToggle = {
  key: "passes",
  formerly: "autoForced",
  label: "backgammon.setting.autoPass",
  byDefault: true,
};
export const AUTO_FORCED: LabelledToggle = {
  key: "forcedMoves",
  formerly: "autoForced",
  label: "backgammon.setting.autoForced",
  byDefault: false,
};
export const TURNED: LabelledToggle = { key: "turned", label: "backgammon.setting.turned", byDefault: true };
export const VIBRATES: LabelledToggle = {
  ...VIBRATION,
  label: "backgammon.setting.vibration",
  offered: canVibrate,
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
