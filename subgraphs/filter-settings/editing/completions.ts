import type { Database } from '#platform/database/database';
import { pageSize } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import { attributeNames } from '#schema/rules/check';
import { type Cursor, cursorAt } from '#schema/rules/cursor';
import { printName, printText } from '#schema/rules/print';
import { fold } from '#schema/text';
import { readCatalogNames, searchValues } from '../copies/catalog-copy.js';

const MAX_OPTIONS = 200;
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

export interface Completion {
  label: string;
  text: string;
  kind: 'ATTRIBUTE' | 'VALUE' | 'SECTION' | 'KEYWORD';
}

export async function completeRule(
  db: Database,
  actor: Actor,
  request: { rule: string; offset?: number | null; first: number | null },
): Promise<{ from: number; to: number; options: Completion[] }> {
  requirePermission(actor, 'filters');
  const limit = pageSize(request.first, MAX_OPTIONS);
  const cursor = cursorAt(request.rule, request.offset ?? request.rule.length);
  const options = [
    ...(await names(db, cursor)),
    ...(await values(db, cursor, limit)),
    ...cursor.keywords.map((word): Completion => ({ label: word, text: word, kind: 'KEYWORD' })),
  ];
  return { from: cursor.from, to: cursor.to, options: options.slice(0, limit) };
}

async function names(db: Database, { wants, typed }: Cursor): Promise<Completion[]> {
  if (wants?.kind !== 'attribute' && wants?.kind !== 'section') return [];
  const known = await readCatalogNames(db);
  const isAttribute = wants.kind === 'attribute';
  return (isAttribute ? attributeNames(known) : [...known.sectionPaths])
    .map((label) => ({ label, place: fold(label).indexOf(typed) }))
    .filter(({ place }) => place >= 0)
    .sort((a, b) => Math.sign(a.place) - Math.sign(b.place) || a.label.localeCompare(b.label))
    .map(({ label }) =>
      isAttribute
        ? { label, text: printName(label), kind: 'ATTRIBUTE' }
        : { label, text: printText(label), kind: 'SECTION' },
    );
}

async function values(
  db: Database,
  { wants, typed }: Cursor,
  limit: number,
): Promise<Completion[]> {
  if (wants?.kind !== 'value') return [];
  const found = await searchValues(db, { attributeId: wants.attributeId, holding: typed, limit });
  return found.flatMap(({ label }) => {
    if (wants.number && PLAIN_NUMBER.test(label)) return { label, text: label, kind: 'VALUE' };
    return wants.text ? { label, text: printText(label), kind: 'VALUE' } : [];
  });
}
