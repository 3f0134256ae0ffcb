import { lazy } from "../../shell/lazy";

export const AdviceArrows = lazy(async () => (await import("./coaching")).AdviceArrows, { section: true });
