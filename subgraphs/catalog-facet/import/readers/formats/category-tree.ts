/** Categories that name their parents by id, in any order. */
export class CategoryTree {
  readonly #categories = new Map<string, { name: string; parentId: string }>();

  add(id: string, name: string, parentId: string): void {
    if (id !== '' && name !== '') this.#categories.set(id, { name, parentId });
  }

  /** The paths of those categories that are known. A missing or circular parent ends a path. */
  pathsOf(ids: string[], onUnknown: () => void): string[][] {
    const paths = ids.map((id) => {
      const names = new Map<string, string>();
      let at = id;
      for (let found = this.#categories.get(at); found && !names.has(at) && names.size < 100; ) {
        names.set(at, found.name);
        at = found.parentId;
        found = this.#categories.get(at);
      }
      return [...names.values()].reverse();
    });
    const known = paths.filter((path) => path.length > 0);
    if (known.length < paths.length) onUnknown();
    return known;
  }
}
