import type { Shapes } from "../record";

export type Speech<S extends Shapes> = Partial<S>;
