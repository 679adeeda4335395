import { readdirSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { UsageError } from '#platform/errors';
import { type Declaration, sourceDeclaration } from './declaration.js';

const PRESETS = new URL('./presets/', import.meta.url);
const MAX_SOURCES = 100;

const sourcesFile = z.strictObject(
  { sources: z.array(z.looseObject({ preset: z.string().optional() })).max(MAX_SOURCES) },
  { error: (issue) => (issue.code === 'invalid_type' ? 'expected {"sources": […]}' : undefined) },
);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** JSON Merge Patch (RFC 7396): objects merge, and null removes what the preset had. */
function patch(base: unknown, changes: unknown): unknown {
  if (!isRecord(changes)) return changes;
  const merged = new Map(Object.entries(isRecord(base) ? base : {}));
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) merged.delete(key);
    else merged.set(key, patch(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

function readPreset(name: string, where: string): unknown {
  const known = readdirSync(PRESETS).map((file) => file.replace('.json', ''));
  const found = known.find((preset) => preset === name.trim().toLowerCase());
  if (!found) {
    throw new UsageError(`${where}: no preset is called "${name}". There are ${known.join(', ')}.`);
  }
  return JSON.parse(readFileSync(new URL(`${found}.json`, PRESETS), 'utf8'));
}

function check<Output>(shape: z.ZodType<Output>, input: unknown, where: string): Output {
  const parsed = shape.safeParse(input);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) =>
    [where, path.join('.'), message].filter(Boolean).join(': '),
  );
  throw new UsageError([...new Set(problems)].join('\n'));
}

/** Checks the content of a sources file, and applies its presets. */
export function declareSources(content: unknown, label: string): Declaration[] {
  const names = new Set<string>();
  return check(sourcesFile, content, label).sources.map(({ preset, ...own }, at) => {
    const where = `${label}, source ${typeof own.name === 'string' ? `"${own.name}"` : at + 1}`;
    const base = preset === undefined ? {} : readPreset(preset, where);
    const declaration = check(sourceDeclaration, patch(base, own), where);
    if (names.has(declaration.name)) throw new UsageError(`${where}: the name is used twice.`);
    names.add(declaration.name);
    return declaration;
  });
}

export function readSourcesFile(path: string): Declaration[] {
  let content: unknown;
  try {
    content = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    throw new UsageError(`Cannot read ${path} as JSON in UTF-8: ${(error as Error).message}`);
  }
  return declareSources(content, path);
}
