import { ClientError } from '#platform/errors';
import { remember } from '#platform/remember';
import type { Section, SectionTree } from '../sections/section-tree.js';

// One array for as long as a tree lives, because the engine keeps what it learns by that identity.
const subtrees = new WeakMap<Section, string[]>();
const groups = new WeakMap<readonly Section[], string[][]>();

/** Null for no path, or an empty one, which is the whole catalog. Undefined for an unknown one. */
export function findSection(
  tree: SectionTree,
  path: string | null | undefined,
): Section | null | undefined {
  return !path || /^[\s/]*$/.test(path) ? null : tree.byPath(path);
}

export function sectionAt(tree: SectionTree, path: string | null | undefined): Section | null {
  const section = findSection(tree, path);
  if (section !== undefined) return section;
  throw new ClientError('UNKNOWN_SECTION', `There is no section "${path?.slice(0, 200)}".`);
}

/** The ids of a section and of all below it. */
export function subtreeIds(section: Section): string[] {
  return remember(subtrees, section, () => [section.id, ...section.children.flatMap(subtreeIds)]);
}

export function subtreesOf(siblings: readonly Section[]): string[][] {
  return remember(groups, siblings, () => siblings.map(subtreeIds));
}
