import { lazy } from "../../ui/lazy";
import { Table, type TableProps } from "./Table";

const MatchTable = lazy(async () => (await import("./MatchTable")).MatchTable, { texts: ["match"] });

export const TableView = (props: TableProps) =>
  props.progress.frames[0]?.match ? <MatchTable {...props} /> : <Table {...props} />;
