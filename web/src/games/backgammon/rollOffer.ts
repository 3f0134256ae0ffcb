// "Roll for me" is offered once, in place of a button that has nothing to do before a roll.
import { changeSettings, isOn, settings } from "../../core/storage/settings";
import type { TableState } from "../../table/contract/game";
import { AUTO_ROLL, OWN_DICE } from "./settings";
import type { Backgammon } from "./types";

/** By then the player has rolled for themselves, and knows what is on offer. */
const FRAMES_BEFORE = 6;

export const offersAutoRoll = ({ logId, yours, frames, frame }: TableState<Backgammon>): boolean =>
  !!logId &&
  yours &&
  frames.length > FRAMES_BEFORE &&
  frame.status.kind === "draw" &&
  !frame.match &&
  !frame.view.opening &&
  !frame.view.race &&
  !isOn(OWN_DICE) &&
  !(AUTO_ROLL.key in settings.value);

/** Either answer is stored as the setting, which ends the offer. */
export const answerOffer = (accepted: boolean): void => changeSettings({ [AUTO_ROLL.key]: accepted });
