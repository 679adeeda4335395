import { ClientError, pageSize } from '#platform/errors';
import { pageOf } from '#platform/paging';
import type { Resolvers } from '../generated/resolvers.js';

const MAX_SECTIONS = 5000;

export const sectionResolvers: Resolvers = {
  Query: {
    sections: (_, __, { services }) => [...services.catalog.structure.current.tree.roots],
    section(_, { id, path }, { services }) {
      const { tree } = services.catalog.structure.current;
      if (typeof id === 'string' && typeof path !== 'string') return tree.byId(id) ?? null;
      if (typeof path === 'string' && typeof id !== 'string') return tree.byPath(path) ?? null;
      throw new ClientError('BAD_USER_INPUT', 'Give a section either its `id` or its `path`.');
    },
    sectionList(_, { first, after }, { services }) {
      const { tree } = services.catalog.structure.current;
      const previous = after ? tree.byId(after)?.start : -1;
      if (previous === undefined) {
        throw new ClientError(
          'BAD_USER_INPUT',
          '`after` names no section. Start again without it.',
        );
      }
      return pageOf(tree.all.slice(previous + 1), pageSize(first, MAX_SECTIONS), ({ id }) => id);
    },
  },
  Section: {
    __resolveReference: ({ id }, { services }) =>
      services.catalog.structure.current.tree.byId(id) ?? null,
  },
};
