export type Drills = object;
