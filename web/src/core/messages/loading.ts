// Fetches one language, and of that only the parts which this visit has needed.
import { settings } from "../storage/settings";
import { LANGUAGES, type Language, language, type Part, speak, type Texts } from ".";

const inUse = new Set<Part>();
let texts: Texts = {};

const isLanguage = (code: string | undefined): code is Language => !!code && Object.hasOwn(LANGUAGES, code);

export const chosenLanguage = (): Language =>
  [settings.value.language, ...navigator.languages]
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find(isLanguage) ?? "en";

const partsOf = (code: Language, parts: Part[]) =>
  parts.map((part) => import(`./${code}/parts/${part}.json`));

const joined = (base: Texts, files: { default: Texts }[]): Texts =>
  Object.assign({}, base, ...files.map((file) => file.default));

/** Resolves once `t` has these parts too. */
export async function loadTexts(...parts: Part[]): Promise<void> {
  const code = language();
  const wanted = parts.filter((part) => !inUse.has(part));
  if (!wanted.length) return;
  const files = await Promise.all(partsOf(code, wanted));
  if (code !== language()) return loadTexts(...parts);
  for (const part of wanted) inUse.add(part);
  texts = joined(texts, files);
  speak(code, texts);
}

/** Resolves once the page speaks the chosen language. Until then it goes on in the one that it has. */
export async function loadLanguage(): Promise<void> {
  const [code, parts] = [chosenLanguage(), [...inUse]];
  const files = await Promise.all([import(`./${code}/core.ts`), ...partsOf(code, parts)]);
  if (code !== chosenLanguage() || parts.length < inUse.size) return loadLanguage();
  texts = joined({}, files);
  speak(code, texts);
  document.documentElement.lang = code;
}
