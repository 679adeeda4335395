import { slugify } from '#schema/text';

export interface StoredSection {
  readonly id: string;
  readonly parentId: string | null;
  readonly name: string;
  readonly slug: string;
  readonly position: number;
  /** Its parent and name at creation, by which imports find it after a rename or a move. */
  readonly origin: string;
}

export interface Section extends StoredSection {
  readonly path: string;
  readonly parent: Section | null;
  readonly children: readonly Section[];
  /** From the root down to this section. */
  readonly breadcrumbs: readonly Section[];
  /** Its place in `SectionTree.all`, where its subtree runs from here to just before `end`. */
  readonly start: number;
  readonly end: number;
}

/** Immutable: a change to any section makes a new tree. */
export class SectionTree {
  readonly roots: readonly Section[];
  /** Each section before its children. */
  readonly all: Section[] = [];
  readonly #byId = new Map<string, Section>();
  readonly #byPath = new Map<string, Section>();

  constructor(stored: Iterable<StoredSection>) {
    const byParent = new Map<string | null, StoredSection[]>();
    for (const section of stored) {
      const siblings = byParent.get(section.parentId);
      if (siblings) siblings.push(section);
      else byParent.set(section.parentId, [section]);
    }
    this.roots = this.#addChildren(null, byParent);
  }

  byId(id: string): Section | undefined {
    return this.#byId.get(id);
  }

  /** Forgives case, outer slashes, and names in place of slugs. */
  byPath(path: string): Section | undefined {
    const slugs = () => path.split('/').map(slugify).filter(Boolean).join('/');
    return this.#byPath.get(path) ?? this.#byPath.get(slugs());
  }

  /** The section and everything below it. */
  subtree(section: Section): Section[] {
    return this.all.slice(section.start, section.end);
  }

  #addChildren(parent: Section | null, byParent: Map<string | null, StoredSection[]>): Section[] {
    const siblings = byParent.get(parent?.id ?? null) ?? [];
    siblings.sort((a, b) => a.position - b.position || Number(a.id) - Number(b.id));
    return siblings.map(({ id, parentId, name, slug, position, origin }) => {
      const section = {
        id,
        parentId,
        name,
        slug,
        position,
        origin,
        parent,
        path: parent ? `${parent.path}/${slug}` : slug,
        children: [] as Section[],
        breadcrumbs: [...(parent?.breadcrumbs ?? [])],
        start: this.all.length,
        end: 0,
      };
      section.breadcrumbs.push(section);
      this.all.push(section);
      this.#byId.set(id, section);
      this.#byPath.set(section.path, section);
      section.children = this.#addChildren(section, byParent);
      section.end = this.all.length;
      return section;
    });
  }
}
