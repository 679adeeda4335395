import type { Resolvers } from '../generated/resolvers.js';

export const Mutation: Resolvers['Mutation'] = {
  async filterSave(_, { input }, { editor, actor }) {
    const { result, userErrors } = await editor.saveFilter(actor, input);
    return { filter: result, userErrors };
  },
  async filterRestore(_, version, { editor, actor }) {
    const { result, userErrors } = await editor.restoreFilter(actor, version);
    return { filter: result, userErrors };
  },
  filterDelete: (_, filter, { editor, actor }) => editor.deleteFilter(actor, filter),
  async filterGroupSave(_, { input }, { editor, actor }) {
    const { result, userErrors } = await editor.saveGroup(actor, input);
    return { group: result, userErrors };
  },
  filterGroupDelete: (_, { slug }, { editor, actor }) => editor.deleteGroup(actor, slug),
  sectionFiltersSet: (_, binding, { editor, actor }) => editor.setSectionFilters(actor, binding),
  async filterSettingsApply(_, { file, replace, dryRun }, { editor, actor }) {
    const { result, userErrors } = await editor.applyFile(actor, file, { replace, dryRun });
    return { changes: [], warnings: [], ...result, userErrors };
  },
};
