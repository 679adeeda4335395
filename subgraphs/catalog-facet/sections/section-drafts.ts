import { remember } from '#platform/remember';
import { foldName } from '../attributes/fold-name.js';
import { madeSlug } from '../products/apply-edit.js';
import type { Counters } from '../products/product-drafts.js';
import { checkCount, LIMITS } from '../store/limits.js';
import type { SectionTree, StoredSection } from './section-tree.js';

const under = (parentId: string | null, key: string) => `${parentId ?? ''}/${key}`;

interface Lookups {
  byId: Map<string, StoredSection>;
  /** By parent and folded name, now or at creation. */
  byName: Map<string, string>;
  bySlug: Map<string, string>;
  lastPosition: Map<string | null, number>;
}

interface PathStep {
  readonly id: string | null;
  /** By name as written. */
  readonly below: Map<string, PathStep>;
}

/** The section tree as one write changes it. */
export class SectionDrafts {
  readonly saved = new Map<string, StoredSection>();
  readonly deleted = new Map<string, StoredSection>();
  readonly #tree: SectionTree;
  readonly #counters: Counters;
  /** Those that `ensurePath` has followed. A write that uses it moves and deletes no section. */
  readonly #paths: PathStep = { id: null, below: new Map() };
  #built: Lookups | undefined;

  constructor(tree: SectionTree, counters: Counters) {
    this.#tree = tree;
    this.#counters = counters;
  }

  get(id: string): StoredSection | undefined {
    return this.deleted.has(id) ? undefined : (this.saved.get(id) ?? this.#tree.byId(id));
  }

  all(): Iterable<StoredSection> {
    return this.#lookups().byId.values();
  }

  slugOwner(parentId: string | null, slug: string): string | undefined {
    return this.#lookups().bySlug.get(under(parentId, slug));
  }

  /** The id of the section at this path of names, made along with its ancestors if need be. */
  ensurePath(names: readonly string[]): string | null {
    let step = this.#paths;
    for (const name of names) {
      const { id: parentId, below } = step;
      step = remember(below, name, () => {
        const known = this.#lookups().byName.get(under(parentId, foldName(name)));
        return { id: known ?? this.create(parentId, name).id, below: new Map() };
      });
    }
    return step.id;
  }

  create(parentId: string | null, name: string, wantedSlug?: string): StoredSection {
    const { byId, lastPosition } = this.#lookups();
    checkCount(byId.size + 1, LIMITS.sections, 'sections');
    const id = String(this.#counters.nextSectionId++);
    let slug = wantedSlug ?? madeSlug(name, 'section');
    while (this.slugOwner(parentId, slug) !== undefined) slug = `${slug}-${id}`;
    const position = (lastPosition.get(parentId) ?? -1) + 1;
    const section = { id, parentId, name, slug, position, origin: under(parentId, foldName(name)) };
    this.put(section);
    return section;
  }

  put(section: StoredSection): void {
    const lookups = this.#lookups();
    const old = lookups.byId.get(section.id);
    if (old) lookups.bySlug.delete(under(old.parentId, old.slug));
    addTo(lookups, section);
    this.saved.set(section.id, section);
  }

  delete(section: StoredSection): void {
    this.#lookups().byId.delete(section.id);
    this.deleted.set(section.id, section);
  }

  #lookups(): Lookups {
    if (this.#built) return this.#built;
    const { all } = this.#tree;
    const byName = new Map(all.map(({ origin, id }) => [origin, id]));
    this.#built = { byId: new Map(), byName, bySlug: new Map(), lastPosition: new Map() };
    for (const section of all) addTo(this.#built, section);
    return this.#built;
  }
}

function addTo({ byId, byName, bySlug, lastPosition }: Lookups, section: StoredSection): void {
  const { id, parentId, name, slug, position } = section;
  byId.set(id, section);
  byName.set(under(parentId, foldName(name)), id);
  bySlug.set(under(parentId, slug), id);
  lastPosition.set(parentId, Math.max(position, lastPosition.get(parentId) ?? position));
}
