// Fetches one language, and of that only the parts which this visit has needed.
import { settings } from "../storage/settings";
import { LANGUAGES, type Language, type Part, speak, type Texts } from ".";

const needed = new Set<Part>();

const isLanguage = (code: string | undefined): code is Language => !!code && Object.hasOwn(LANGUAGES, code);

export const chosenLanguage = (): Language =>
  [settings.value.language, ...navigator.languages]
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find(isLanguage) ?? "en";

/** Resolves once `t` has these parts too, in the language now chosen. */
export async function loadTexts(...parts: Part[]): Promise<void> {
  for (const part of parts) needed.add(part);
  const [code, wanted] = [chosenLanguage(), [...needed]];
  const loaded: { default: Texts }[] = await Promise.all([
    import(`./${code}/core.ts`),
    ...wanted.map((part) => import(`./${code}/parts/${part}.json`)),
  ]);
  if (code !== chosenLanguage() || wanted.length < needed.size) return loadTexts();
  speak(code, Object.assign({}, ...loaded.map((texts) => texts.default)));
  document.documentElement.lang = code;
}
