import backgammon from "./backgammon.json";
import cram from "./cram.json";
import play from "./play.json";
import site from "./site.json";

export default { ...site, ...play, ...backgammon, ...cram };
