export type Scoring = object;
