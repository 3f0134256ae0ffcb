import { t } from "../../../core/messages";
import { chapter } from "../../../table/contract/guide";
import { FigureTable } from "../../../ui/FigureTable";
import diagrams from "./diagrams.json";
import { Example } from "./Example";

function ShotsTable() {
  const { shots } = diagrams;
  const distances = shots.map((_, index) => index + 1);
  return (
    <FigureTable
      caption={t("backgammon.guide.shots")}
      rows={[
        [t("backgammon.guide.shots.distance"), distances],
        [t("backgammon.guide.shots.rolls"), shots],
      ]}
    />
  );
}

export const chapters = [
  chapter("backgammon.guide.board", <Example id="start" />),
  chapter("backgammon.guide.moving"),
  chapter("backgammon.guide.hitting", <Example id="enter" />),
  chapter("backgammon.guide.dice", <Example id="larger" />),
  chapter("backgammon.guide.bearing", <Example id="bearing" />),
  chapter("backgammon.guide.scoring", <Example id="gammon" />, <Example id="triple" />),
  chapter("backgammon.guide.points", <Example id="point" />, <Example id="prime" />),
  chapter("backgammon.guide.blots", <Example id="blot" />, <ShotsTable />),
  chapter("backgammon.guide.race"),
  chapter("backgammon.guide.cube"),
  chapter("backgammon.guide.matches"),
  chapter("backgammon.guide.doubling"),
];
