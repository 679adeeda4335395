import type { Resolvers } from '../generated/resolvers.js';

export const editingResolvers: Resolvers = {
  Mutation: {
    async filterSave(_, { input }, { actor, services }) {
      const { result, userErrors } = await services.editor.saveFilter(actor, input);
      return { filter: result, userErrors };
    },
    async filterRestore(_, version, { actor, services }) {
      const { result, userErrors } = await services.editor.restoreFilter(actor, version);
      return { filter: result, userErrors };
    },
    filterDelete: (_, filter, { actor, services }) => services.editor.deleteFilter(actor, filter),
    async filterGroupSave(_, { input }, { actor, services }) {
      const { result, userErrors } = await services.editor.saveGroup(actor, input);
      return { group: result, userErrors };
    },
    filterGroupDelete: (_, { slug }, { actor, services }) =>
      services.editor.deleteGroup(actor, slug),
    sectionFiltersSet: (_, binding, { actor, services }) =>
      services.editor.setSectionFilters(actor, binding),
    async filterSettingsApply(_, { file, replace, dryRun }, { actor, services }) {
      const { result, userErrors } = await services.editor.applyFile(actor, file, {
        replace,
        dryRun,
      });
      return { changes: [], warnings: [], ...result, userErrors };
    },
  },
};
