// Finds styles that the oldest supported browsers would drop, by MDN's compatibility data.
// node tools/browser-floor.js FILE.css...
//
// A newer feature is allowed inside @supports, or just after a declaration of the same property
// that every browser knows.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { generate, parse, walk } from "css-tree";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { safari_ios: 16.4, chrome: 112, firefox: 113 };
// Without these a browser looks a little plainer, and works the same.
const NICETIES = new Set([
  "cursor",
  "forced-color-adjust",
  "hyphens",
  "orphans", // set to 1, which is what a browser without it does
  "widows",
  "resize",
  "@property",
  ":selection",
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "-webkit-text-size-adjust",
  "@media scripting",
]);
// Where MDN's name for a feature is not how it is written.
const SPELLINGS = [
  ["text-decoration", /\(|#|\d/, "includes_color-and-style"],
  ["content", /^([^"(]|"[^"]*"|\([^)]*\))*\//, "alt_text"], // a slash outside any string
];
const FUNCTIONS = [css.types, css.types.color, css.types.gradient, css.types.image];

/** The browsers that lack a feature, unless it is written with one of these prefixes too. */
function lacking(feature, prefixes = []) {
  const has = (oldest) => (support) =>
    !support.flags &&
    !support.alternative_name &&
    (!support.prefix || prefixes.includes(support.prefix)) &&
    parseFloat(`${support.version_added}`.replace("≤", "")) <= oldest &&
    !(parseFloat(support.version_removed) <= oldest);
  return Object.entries(FLOOR)
    .filter(([browser, oldest]) => {
      const support = feature?.__compat?.support[browser];
      return support && ![support].flat().some(has(oldest));
    })
    .map(([browser, oldest]) => `${browser} ${oldest}`);
}

/** Each feature that a declaration uses, as [name, data]. */
function featuresOf({ property, value }) {
  const own = css.properties[property];
  const found = [[property, own]];
  walk(value, ({ type, name }) => {
    if (type === "Identifier") found.push([`${property}: ${name}`, own?.[name]]);
    if (type === "Function") found.push(...FUNCTIONS.map((group) => [`${name}()`, group[name]]));
  });
  for (const [name, pattern, key] of SPELLINGS) {
    if (name !== property || !pattern.test(generate(value))) continue;
    if (!own[key]) throw new Error(`MDN no longer has ${name}.${key}`);
    found.push([`${name}: ${generate(value)}`, own[key]]);
  }
  return found;
}

function* faultsOfDeclaration(node, block) {
  const siblings = block?.children.toArray() ?? [];
  const prefixed = siblings.some(({ property }) => property === `-webkit-${node.property}`);
  if (siblings[siblings.indexOf(node) - 1]?.property === node.property) return;
  for (const [name, data] of featuresOf(node)) {
    yield [name, lacking(data, prefixed ? ["-webkit-"] : [])];
  }
}

function* faultsOf(node, { block, rule }) {
  const { type, name } = node;
  if (type === "Declaration") yield* faultsOfDeclaration(node, block);
  // One browser's own pseudo-element does no harm, so long as it has a rule to itself.
  const isOwn = name?.startsWith?.("-") && rule?.prelude.children?.size === 1;
  if (/^Pseudo/.test(type) && !isOwn) yield [`:${name}`, lacking(css.selectors[name])];
  if (type === "NestingSelector" || (type === "Rule" && rule)) {
    yield ["nesting", lacking(css.selectors.nesting)];
  }
  if (type === "Atrule") yield [`@${name}`, lacking(css["at-rules"][name])];
  if (type === "Feature") yield [`@media ${name}`, lacking(css["at-rules"].media[name])];
  if (type === "Raw" && node.value.includes("{")) yield ["nesting", lacking(css.selectors.nesting)];
}

for (const file of process.argv.slice(2)) {
  const sheet = parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  walk(sheet, function (node) {
    if (node.type === "Atrule" && ["supports", "page"].includes(node.name)) return walk.skip;
    for (const [name, browsers] of faultsOf(node, this)) {
      if (!browsers.length || NICETIES.has(name.split(": ")[0])) continue;
      console.log(`${file}:${node.loc.start.line}: ${name} is unknown to ${browsers.join(", ")}`);
      process.exitCode = 1;
    }
  });
}
