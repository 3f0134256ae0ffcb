import { lazy } from "../../shell/lazy";

export const AdviceMarks = lazy(async () => (await import("./coaching")).AdviceMarks, { section: true });
