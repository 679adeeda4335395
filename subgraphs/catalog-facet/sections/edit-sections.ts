import type { Actor } from '#platform/identity/actor';
import { slugify } from '#schema/text';
import { checkedSlug, type Nullable } from '../products/product-input.js';
import { adminWrite, type Items } from '../store/admin-write.js';
import type { Catalog } from '../store/catalog.js';
import { checkCount, LIMITS, requiredText } from '../store/limits.js';
import { type Outcome, Refusal, within } from '../store/refusal.js';
import type { SectionDrafts } from './section-drafts.js';
import { type Section, SectionTree, type StoredSection } from './section-tree.js';

export type SectionInput = Nullable<{
  id: string;
  name: string;
  slug: string;
  parentId: string;
  position: number;
}>;

const MAX_POSITION = 1_000_000_000;

function existing(drafts: SectionDrafts, id: string, field: string): StoredSection {
  const section = drafts.get(id);
  if (section) return section;
  throw new Refusal('NOT_FOUND', `No section has the id ${id}.`, field);
}

function checkParent(drafts: SectionDrafts, id: string | undefined, parentId: string | null): void {
  for (let above = parentId; above !== null; above = existing(drafts, above, 'parentId').parentId) {
    if (above === id) throw new Refusal('CYCLE', 'A section cannot go below itself.', 'parentId');
  }
}

function draftSection(drafts: SectionDrafts, input: SectionInput): string {
  const stored = typeof input.id === 'string' ? existing(drafts, input.id, 'id') : undefined;
  const name = requiredText(input.name ?? stored?.name, LIMITS.labelLength, 'name');
  const parentId = input.parentId === undefined ? (stored?.parentId ?? null) : input.parentId;
  checkParent(drafts, stored?.id, parentId);
  const slug = checkedSlug(input.slug) ?? stored?.slug;
  // Rules pass each part of a path through `slugify`, so any other slug could not be named in one.
  if (slug !== undefined && slugify(slug) !== slug) {
    throw new Refusal(
      'INVALID_SLUG',
      `Try "${slugify(slug)}": words with hyphens between.`,
      'slug',
    );
  }
  if (slug !== undefined && (drafts.slugOwner(parentId, slug) ?? stored?.id) !== stored?.id) {
    throw new Refusal('SLUG_TAKEN', `Another section there has the slug ${slug}.`, 'slug');
  }
  if (Math.abs(input.position ?? 0) > MAX_POSITION) {
    throw new Refusal('INVALID_POSITION', 'A position is at most a billion from 0.', 'position');
  }
  const section = stored ?? drafts.create(parentId, name, slug);
  const position = input.position ?? section.position;
  drafts.put({ ...section, name, parentId, slug: slug ?? section.slug, position });
  return section.id;
}

export function saveSections(
  catalog: Catalog,
  actor: Actor,
  items: Items<SectionInput>,
): Promise<Outcome<Section>> {
  return adminWrite(catalog, actor, items, ({ sections }) => {
    const ids = items.list.map((input, at) =>
      within(items.fieldOf(at), () => draftSection(sections, input)),
    );
    const tree = new SectionTree(sections.all());
    for (const { breadcrumbs } of tree.all) {
      checkCount(breadcrumbs.length, LIMITS.sectionDepth, 'levels of sections');
    }
    return ids.flatMap((id) => tree.byId(id) ?? []);
  });
}

export function deleteSections(
  catalog: Catalog,
  actor: Actor,
  items: Items<string>,
): Promise<Outcome<string>> {
  return adminWrite(catalog, actor, items, ({ sections, structure: { tree } }) => {
    for (const [at, id] of items.list.entries()) {
      const section = tree.byId(id);
      if (!section)
        throw new Refusal('NOT_FOUND', `No section has the id ${id}.`, ...items.fieldOf(at));
      for (const below of tree.subtree(section)) sections.delete(below);
    }
    return [...sections.deleted.keys()];
  });
}
