import { signal } from "@preact/signals";

export const reviewsChanged = signal(0);
