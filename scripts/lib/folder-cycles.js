/** @typedef {{ source: string, dependencies: { resolved: string }[] }} SourceFile */

const UNIT = /^(src\/features|server\/modules|console)\/[^/]+(?=\/)/;

/**
 * For each feature or module, the others that it imports, with one import as evidence.
 * @param {SourceFile[]} files
 */
function linkUnits(files) {
  /** @type {Map<string, Map<string, string>>} */
  const links = new Map();
  for (const { source, dependencies } of files) {
    const from = UNIT.exec(source)?.[0];
    if (!from) continue;
    if (!links.has(from)) links.set(from, new Map());
    for (const { resolved } of dependencies) {
      const to = UNIT.exec(resolved)?.[0];
      if (to && to !== from) links.get(from).set(to, `${source} → ${resolved}`);
    }
  }
  return links;
}

/**
 * Finds features, or modules, that import each other, even when no file is part of a cycle.
 * dependency-cruiser's own folder rule treats each subfolder apart, and so misses these.
 * @param {SourceFile[]} files
 * @returns {string[][]} The imports that make up each cycle.
 */
function findFolderCycles(files) {
  const links = linkUnits(files);
  const finished = new Set();
  const cycles = [];

  /** @type {(unit: string, trail: { unit: string, evidence: string }[]) => void} */
  function visit(unit, trail) {
    const start = trail.findIndex((step) => step.unit === unit);
    if (start >= 0) return void cycles.push(trail.slice(start).map((step) => step.evidence));
    if (finished.has(unit)) return;
    for (const [next, evidence] of links.get(unit) ?? [])
      visit(next, [...trail, { unit, evidence }]);
    finished.add(unit);
  }
  for (const unit of links.keys()) visit(unit, []);
  return cycles;
}

module.exports = { findFolderCycles };
