// The oldest browsers that the site is built for. What they lack is lowered, or else stops the build.
import { createRequire } from "node:module";
import { parse, walk } from "css-tree";
import { transform } from "lightningcss";

const compat = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { chrome: "111", firefox: "121", safari: "16.4", safari_ios: "16.4" };

/** The page is whole without these: the styles are ignored, and the script asks before it calls. */
const NICETIES =
  /^(cursor|-webkit-tap-highlight-color|-webkit-touch-callout|navigator\.(share|vibrate|wakeLock))\b/;

export const ESBUILD_TARGETS = [
  "es2022",
  ...Object.entries(OLDEST).map(([browser, version]) => browser.replace("safari_", "") + version),
];

const packed = (version) => {
  const [major, minor = 0] = version.replace("≤", "").split(".").map(Number);
  return (major << 16) | (minor << 8);
};

/** The browsers whose oldest version lacks a feature of MDN's tables. A prefix is left to the lowering. */
function lacking(feature) {
  const has = (oldest) => (entry) =>
    /\d/.test(entry.version_added) &&
    packed(entry.version_added) <= packed(oldest) &&
    !entry.flags &&
    !(entry.version_removed && packed(entry.version_removed) <= packed(oldest));
  return Object.entries(OLDEST)
    .filter(
      ([browser, oldest]) =>
        feature?.__compat && ![feature.__compat.support[browser]].flat().some(has(oldest)),
    )
    .map((target) => target.join(" "));
}

/** `uses` has the name of each thing used, and its entry in MDN's tables if it has one. */
function refuseLacking(where, uses) {
  const faults = uses
    .filter(([name, feature]) => !NICETIES.test(name) && lacking(feature).length)
    .map(([name, feature]) => `${name} is missing from ${lacking(feature).join(", ")}`);
  if (faults.length) throw new Error(`${where}:\n  ${[...new Set(faults)].join("\n  ")}`);
}

const { types, properties, selectors, "at-rules": atRules } = compat.css;

function usesOfStyles(css) {
  const uses = [];
  walk(parse(css, { parseCustomProperty: true }), function ({ type, name, property, unit }) {
    if (type === "Atrule" && name === "supports") return walk.skip;
    if (type === "Atrule") uses.push([`@${name}`, atRules[name]]);
    if (type === "Feature") uses.push([`(${name})`, atRules.media[name]]);
    if (type === "NestingSelector") uses.push(["&", selectors.nesting]);
    if (/^Pseudo/.test(type)) uses.push([`:${name}`, selectors[name]]);
    if (type === "Declaration") uses.push([property, properties[property]]);
    if (type === "Dimension") uses.push([unit, types.length[unit]]);
    if (type === "Function")
      uses.push([`${name}()`, types[name] ?? Object.values(types).find((kind) => kind[name])?.[name]]);
    const { property: within } = this.declaration ?? {};
    if (type === "Identifier" && within) uses.push([`${within}: ${name}`, properties[within]?.[name]]);
  });
  return uses;
}

export function lowerStyles(css) {
  const targets = Object.fromEntries(
    Object.entries(OLDEST).map(([browser, version]) => [
      browser.replace("safari_ios", "ios_saf"),
      packed(version),
    ]),
  );
  const lowered = transform({
    filename: "style.css",
    code: Buffer.from(css),
    minify: true,
    targets,
  }).code.toString();
  refuseLacking("the styles", usesOfStyles(lowered));
  return lowered;
}

const globals = { ...compat.api, ...compat.javascript.builtins };
const INSTANCES = { navigator: "Navigator", document: "Document", history: "History", crypto: "Crypto" };
/** Text does not say what a method is called on, so these are the kinds of object that the page handles most. */
const COMMON = ["Array", "String", "Set", "Map", "Uint8Array", "Blob", "Element", "HTMLElement"];

/** esbuild lowers a script's syntax, but not what it calls. */
export function checkScript(path, source) {
  const found = (pattern) => [...source.matchAll(pattern)];
  const method = (name) => {
    const features = COMMON.flatMap((kind) => globals[kind][name] ?? []);
    return features.find((feature) => !lacking(feature).length) ?? features[0];
  };
  refuseLacking(path, [
    ...found(/\bnew (\w+)/g).map(([, name]) => [name, globals[name]]),
    ...found(/\b(\w+)\.(\w+)/g).map(([name, owner, member]) => {
      const members = globals[INSTANCES[owner] ?? owner];
      return [name, members?.[`${member}_static`] ?? members?.[member]];
    }),
    ...found(/\.(\w+)\(/g).map(([, name]) => [`.${name}()`, method(name)]),
    ...found(/(?<![.\w])(\w+)\(/g).map(([, name]) => [name, compat.api[name] ?? compat.api.Window[name]]),
  ]);
}
