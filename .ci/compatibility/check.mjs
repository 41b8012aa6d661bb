// Prints every use of a feature that a browser in .browserslistrc lacks, and fails if there is one.
import { readFileSync, readdirSync } from "node:fs";
import { faultsOf, usesIn } from "./faults.mjs";
import { HARMLESS } from "./harmless.mjs";

const files = ["static", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((path) => /\.(css|js|html|svg)$/.test(path))
  .sort()
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

const uses = usesIn(files);
const used = new Set(uses.map((use) => use.feature));
const idle = Object.keys(HARMLESS).filter((feature) => !used.has(feature));
const faults = [...faultsOf(uses), ...idle.map((feature) => `harmless.mjs: nothing uses ${feature}`)];

if (faults.length > 0) {
  console.error(`${faults.join("\n")}\n\ndocs/contributing.md says what to use instead.`);
  process.exitCode = 1;
} else {
  console.log(`${files.length} files use ${used.size} features, and none stops a listed browser.`);
}
