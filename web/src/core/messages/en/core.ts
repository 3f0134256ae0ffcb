import access from "./access.json";
import play from "./play.json";
import rooms from "./rooms.json";
import site from "./site.json";
import stats from "./stats.json";

export default { ...site, ...play, ...rooms, ...stats, ...access };
