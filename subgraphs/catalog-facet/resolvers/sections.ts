import { ClientError, pageSize } from '#platform/errors';
import type { MaybePromise } from '#platform/maybe-promise';
import { pageOf } from '#platform/paging';
import type { CatalogFacetContext } from '../context.js';
import type { Resolvers } from '../generated/resolvers.js';
import type { SectionTree } from '../sections/section-tree.js';

const MAX_SECTIONS = 5000;

/** An admin's last edit may have gone to another server, whose signal is still on its way. */
function withTree<Result>(
  { caller, services }: CatalogFacetContext,
  read: (tree: SectionTree) => Result,
): MaybePromise<Result> {
  const { structure } = services.catalog;
  if (caller.endpoint !== 'admin') return read(structure.current.tree);
  return structure.fresh().then(({ tree }) => read(tree));
}

export const sectionResolvers: Resolvers = {
  Query: {
    sections: (_, __, context) => withTree(context, (tree) => [...tree.roots]),
    section: (_, { id, path }, context) =>
      withTree(context, (tree) => {
        if (typeof id === 'string' && typeof path !== 'string') return tree.byId(id) ?? null;
        if (typeof path === 'string' && typeof id !== 'string') return tree.byPath(path) ?? null;
        throw new ClientError('BAD_USER_INPUT', 'Give a section either its `id` or its `path`.');
      }),
    sectionList: (_, { first, after }, context) =>
      withTree(context, (tree) => {
        const previous = after ? tree.byId(after)?.start : -1;
        if (previous === undefined) {
          throw new ClientError(
            'BAD_USER_INPUT',
            '`after` names no section. Start again without it.',
          );
        }
        return pageOf(tree.all.slice(previous + 1), pageSize(first, MAX_SECTIONS), ({ id }) => id);
      }),
  },
  Section: {
    __resolveReference: ({ id }, { services }) =>
      services.catalog.structure.current.tree.byId(id) ?? null,
  },
};
