import { lazy } from "../../ui/lazy";

export const AdviceMarks = lazy(async () => (await import("./coaching")).AdviceMarks, { section: true });
