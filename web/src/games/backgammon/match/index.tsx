// What a match changes in the game's module.
import { t } from "../../../core/messages";
import { lastFrame } from "../../../core/record";
import type { GameModule } from "../../../table/contract/game";
import { Still } from "../Still";
import type { Backgammon } from "../types";
import { Cube } from "./Cube";
import { MatchPlay } from "./MatchPlay";
import { ResignDialog } from "./ResignDialog";
import { callText, cubeText, matchSpeech, resultText, termsText } from "./words";

/** Long enough to be seen as the other player's own act. */
const CALL_MS = 650;

export const inMatch = (game: GameModule<Backgammon>): GameModule<Backgammon> => ({
  ...game,
  Play: MatchPlay,
  Still(props) {
    const seats: [string, string] = [t("backgammon.seat", { seat: 0 }), t("backgammon.seat", { seat: 1 })];
    return <Still {...props} Cube={Cube} detail={cubeText(lastFrame(props.frames), seats)} />;
  },
  Resign: ResignDialog,
  speech: matchSpeech,
  calls: { text: callText, isSilent: ({ name }) => name === "roll" },
  termsText,
  resultText,
  waits: (next) => (next.call ? (next.call.name === "roll" ? [] : [CALL_MS]) : game.waits(next)),
});
