import { lazy } from "../../ui/lazy";

export const AdviceArrows = lazy(async () => (await import("./coaching")).AdviceArrows, { section: true });
