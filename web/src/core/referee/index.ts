// The one place that says which referee the page uses.
export type { Referee } from "./referee";
export { serverReferee as referee } from "./serverReferee";
