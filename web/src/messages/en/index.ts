import backgammon from "./backgammon.json";
import cram from "./cram.json";
import play from "./play.json";
import rooms from "./rooms.json";
import site from "./site.json";

export default { ...site, ...play, ...rooms, ...backgammon, ...cram };
