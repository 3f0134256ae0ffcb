import type { DeskProps } from "../../../table/contract/analysis";
import type { GameModule } from "../../../table/contract/game";
import type { Backgammon } from "../types";

export type Props = DeskProps<Backgammon, GameModule<Backgammon>>;
