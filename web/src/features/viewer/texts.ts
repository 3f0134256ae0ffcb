import type { Part } from "../../core/messages";

/** The texts that a page must load before it shows the viewer. */
export const VIEWER_TEXTS: Part[] = ["review", "coach", "learn", "match", "study"];
