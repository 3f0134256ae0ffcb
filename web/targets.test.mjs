import { expect, test } from "vitest";
import { checkScript, lowerStyles } from "./targets.mjs";

test("what can be lowered is", () => {
  const lowered = lowerStyles(
    ":root { color-scheme: light dark; --ink: light-dark(#000, #fff); & p { top: 0 } }",
  );
  expect(lowered).not.toMatch(/light-dark\(|&/);
});

test.each([
  ["p { field-sizing: content }", "field-sizing"],
  ["p { text-wrap: balance }", "text-wrap"],
  ["p { width: round(down, 10%, 3px) }", "round()"],
  ["p:popover-open { top: 0 }", ":popover-open"],
  ["@starting-style { p { top: 0 } }", "@starting-style"],
])("%s stops the build", (css, name) => {
  expect(() => lowerStyles(css)).toThrow(`${name} is missing from chrome 111`);
});

test("a style may ask whether it is supported", () => {
  expect(lowerStyles("@supports (field-sizing: content) { p { field-sizing: content } }")).toContain(
    "field-sizing",
  );
});

test.each([
  "AbortSignal.any([])",
  "Object.groupBy(a, b)",
  "a.union(b)",
  "new CloseWatcher()",
  "requestIdleCallback(a)",
])("%s stops the build", (source) => expect(() => checkScript("a.ts", source)).toThrow("is missing from"));
