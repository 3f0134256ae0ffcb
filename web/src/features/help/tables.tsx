import { t } from "../../core/messages";
import diagrams from "./diagrams.json";

type Row = [heading: string, cells: (string | number)[]];

function FigureTable({ caption, rows: [head, ...rows] }: { caption: string; rows: [Row, ...Row[]] }) {
  const line = ([heading, cells]: Row, Cell: "th" | "td") => (
    <tr key={heading}>
      <th scope="row">{heading}</th>
      {cells.map((cell, index) => (
        <Cell key={index} scope={Cell === "th" ? "col" : undefined}>
          {cell}
        </Cell>
      ))}
    </tr>
  );
  return (
    <table class="guide-table">
      <caption>{caption}</caption>
      <thead>{line(head, "th")}</thead>
      <tbody>{rows.map((row) => line(row, "td"))}</tbody>
    </table>
  );
}

export function ShotsTable() {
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

export function CorridorsTable({ of }: { of: "moves" | "nimbers" }) {
  const { corridors } = diagrams;
  const cells = corridors.map(({ fewest, most, nimber }) =>
    of === "nimbers" ? nimber : [...new Set([fewest, most])].join("–"),
  );
  return (
    <FigureTable
      caption={t(`cram.guide.table.${of}`)}
      rows={[
        [t("cram.guide.table.squares"), corridors.map(({ squares }) => squares)],
        [t(`cram.guide.table.${of}.row`), cells],
      ]}
    />
  );
}
