import { graphql } from '../../../generated/index.js';
import { api } from '../../api.js';

const PAGE_SIZE = 5000;

const Sections = graphql(`
  query ConsoleSections($first: Int!, $after: String) {
    sectionList(first: $first, after: $after) { nodes { name path } pageInfo { hasNextPage endCursor } }
  }
`);

const Bindings = graphql(`
  query ConsoleBindings($first: Int!, $after: String) {
    filterBindings(first: $first, after: $after) { path proposed }
  }
`);

export interface Branch {
  name: string;
  path: string;
  children: Branch[];
}

/** How a section departs from what it inherits. */
export type Marks = Map<string, 'own' | 'proposed'>;

export function parentPath(path: string): string {
  return path.split('/').slice(0, -1).join('/');
}

/** Every section by its path. The empty path is the whole catalog. */
export async function loadOutline(): Promise<Map<string, Branch>> {
  const outline = new Map<string, Branch>([
    ['', { name: 'Whole catalog', path: '', children: [] }],
  ]);
  for (let after: string | null | undefined; after !== null; ) {
    const { sectionList } = await api.request(Sections, { first: PAGE_SIZE, after });
    for (const section of sectionList.nodes) {
      const branch = { ...section, children: [] };
      outline.get(parentPath(branch.path))?.children.push(branch);
      outline.set(branch.path, branch);
    }
    after = sectionList.pageInfo.hasNextPage ? sectionList.pageInfo.endCursor : null;
  }
  return outline;
}

export async function loadMarks(): Promise<Marks> {
  const marks: Marks = new Map();
  for (let after: string | null | undefined; after !== null; ) {
    const { filterBindings } = await api.request(Bindings, { first: PAGE_SIZE, after });
    for (const { path, proposed } of filterBindings) marks.set(path, proposed ? 'proposed' : 'own');
    after = filterBindings.at(PAGE_SIZE - 1)?.path ?? null;
  }
  return marks;
}
