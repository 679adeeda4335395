import { inChunks } from '#platform/chunks';
import { insertRows } from '#platform/database/bulk';
import type { Transaction } from '#platform/database/database';
import type { Events } from '#platform/events/events';
import { sectionsChanged } from '#schema/events/catalog';
import { rulesChanged } from '../indexing/jobs.js';
import { sections } from '../storage/catalog-tables.js';
import type { SectionDrafts } from './section-drafts.js';
import { SectionTree, type StoredSection } from './section-tree.js';

const SECTIONS_PER_EVENT = 2000;

/** Returns whether anything changed. */
export async function writeSections(
  events: Events,
  tx: Transaction,
  version: number,
  drafts: SectionDrafts,
  before: SectionTree,
): Promise<boolean> {
  const touched = [...drafts.saved.values(), ...drafts.deleted.values()];
  if (touched.length === 0) return false;
  const toRow = ({ id, parentId, name, slug, position, origin }: StoredSection) => {
    return { id, parentId, name, slug, position, origin, deleted: drafts.deleted.has(id) };
  };
  await insertRows(tx, sections, touched.map(toRow), [sections.id]);

  const tree = new SectionTree(drafts.all());
  const moved = tree.all.filter(({ id, path }) => before.byId(id)?.path !== path);
  const ids = [...moved.map(({ id }) => id), ...drafts.deleted.keys()];
  await announceSections(events, tx, version, tree, ids);
  // New sections count too: a rule may name a path before any section has it.
  if (ids.length > 0) await events.publish(tx, rulesChanged, {});
  return true;
}

/** An id that the tree lacks is announced as deleted. */
export async function announceSections(
  events: Events,
  tx: Transaction,
  version: number,
  tree: SectionTree,
  ids: readonly string[],
): Promise<void> {
  for (const chunk of inChunks(ids, SECTIONS_PER_EVENT)) {
    const states = chunk.map((id) => {
      const section = tree.byId(id);
      const state = section ? { parentId: section.parentId, path: section.path } : null;
      return { id, version, state };
    });
    await events.publish(tx, sectionsChanged, { sections: states });
  }
}
