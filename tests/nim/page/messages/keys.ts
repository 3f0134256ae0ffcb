import type play from "./en/play.json";

declare module "../../../core/messages/games" {
  interface GameTexts {
    nim: typeof play;
  }
}
