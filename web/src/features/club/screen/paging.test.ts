import { expect, test } from "vitest";
import { range } from "../../../core/range";
import { pageAt } from "./paging";

test.each([6, 8, 16])("pages of up to %i show every line once, and none is empty", (most) => {
  for (const count of range(64, 1)) {
    const lines = range(count);
    const pages = range(pageAt(lines, most, 0).pages).map((turn) => pageAt(lines, most, turn).shown);
    expect(pages.flat()).toEqual(lines);
    expect(pages.filter(({ length }) => !length || length > most)).toEqual([]);
  }
});

test("after the last page comes the first", () =>
  expect(pageAt(range(17), 16, 2)).toEqual({ shown: range(9), page: 1, pages: 2 }));
