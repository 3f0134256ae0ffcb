type Row = [heading: string, cells: (string | number)[]];

export function FigureTable({ caption, rows: [head, ...rows] }: { caption: string; rows: [Row, ...Row[]] }) {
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
