export type Analysis = object;
