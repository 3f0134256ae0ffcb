import type { ComponentChildren } from "preact";
import type { MessageKey } from "../../core/messages";

type Titled<Key> = Key extends `${infer Text extends MessageKey}.title` ? Text : never;

/** A part of a guide: a text with a title, and the figures that follow it. */
export interface Chapter {
  text: Titled<MessageKey>;
  figures: ComponentChildren[];
}

export const chapter = (text: Chapter["text"], ...figures: ComponentChildren[]): Chapter => ({
  text,
  figures,
});
