import { buildSubgraphSchema } from '@apollo/subgraph';
import { graphql, parse, subscribe } from 'graphql/index.js';
import { applyMigrations } from '#platform/database/migrations';
import { SYSTEM } from '#platform/identity/actor';
import { attributesChanged, sectionsChanged } from '#schema/events/catalog';
import { settingsChanged } from '#schema/events/filter-settings';
import { subgraphTypeDefs } from '#schema/sdl';
import { fold } from '#schema/text';
import { createFilterSettings } from '#subgraphs/filter-settings/index';
import { openTestPlatform } from '../support/platform.js';

const ATTRIBUTES = { Color: ['White', 'Ivory', 'Off-white'], 'Lamp base': ['E27'], Width: ['40'] };
const SECTIONS = { 1: 'lighting', 2: 'lighting/pendants', 3: 'furniture', 4: 'furniture/sofas' };

function clientOf(subgraph) {
  const { name, resolvers } = subgraph;
  const schema = buildSubgraphSchema({ typeDefs: subgraphTypeDefs(name), resolvers });
  const context = (actor) => subgraph.createContext({ actor, endpoint: 'admin' });
  return {
    async run(source, variableValues = {}, actor = SYSTEM) {
      const answer = await graphql({
        schema,
        source,
        variableValues,
        contextValue: context(actor),
      });
      if (answer.errors) throw answer.errors[0];
      return JSON.parse(JSON.stringify(Object.values(answer.data)[0]));
    },
    watch: (source) =>
      subscribe({ schema, document: parse(source), contextValue: context(SYSTEM) }),
  };
}

/** The subgraph alone on real services. The test plays the catalog, so it decides what arrives when. */
export async function openSettings(mode) {
  const platform = await openTestPlatform(mode);
  const subgraph = createFilterSettings(platform);
  const announced = [];
  platform.events.subscribe(settingsChanged, 'catalog-facet', async (batch) => {
    announced.push(...batch);
  });
  await applyMigrations(platform.db, [subgraph]);
  await platform.events.start(true);
  const peer = mode === 'cluster' ? createFilterSettings(await platform.openPeer()) : subgraph;

  async function send(topic, payload) {
    await platform.events.publish(platform.db, topic, payload);
    await platform.events.settled();
  }
  await send(sectionsChanged, {
    sections: Object.entries(SECTIONS).map(([id, path]) => ({
      id,
      version: 1,
      state: { path, parentId: path.includes('/') ? String(Number(id) - 1) : null },
    })),
  });
  await send(attributesChanged, {
    attributes: Object.keys(ATTRIBUTES).map((name) => ({
      id: fold(name),
      version: 1,
      state: { name, numeric: name === 'Width', unit: name === 'Width' ? 'cm' : null },
    })),
    values: Object.entries(ATTRIBUTES).flatMap(([name, labels]) =>
      labels.map((label) => ({
        attributeId: fold(name),
        id: fold(label),
        version: 1,
        state: { label },
      })),
    ),
  });

  const { run, watch } = clientOf(subgraph);
  return {
    ...{ platform, subgraph, announced, send, run, watch },
    /** Another server in a cluster, and the same one otherwise. */
    peer: clientOf(peer),
    save: (input) =>
      run(
        `mutation ($input: FilterSaveInput!) {
          filterSave(input: $input) { filter { version status } userErrors { code field message } } }`,
        { input: { name: input.slug, kind: 'CHECKBOX', ...input } },
      ),
    bind: (section, filters) =>
      run(
        `mutation ($section: String, $filters: [String!]) {
          sectionFiltersSet(section: $section, filters: $filters) { userErrors { code message } } }`,
        { section, filters },
      ),
    /** Each section's filter slugs, after a star when it has its own. */
    async panels() {
      const found = await run(
        `query ($keys: [_Any!]!) { _entities(representations: $keys) {
          ... on Section { hasOwnFilters filters { slug } } } }`,
        { keys: Object.keys(SECTIONS).map((id) => ({ __typename: 'Section', id })) },
      );
      const shown = ({ hasOwnFilters, filters }) =>
        `${hasOwnFilters ? '*' : ''}${filters.map((filter) => filter.slug).join(' ')}`;
      return Object.fromEntries(
        Object.values(SECTIONS).map((path, at) => [path, shown(found[at])]),
      );
    },
    async close() {
      for (const one of new Set([subgraph, peer])) await one.stop();
      await platform.close();
    },
  };
}
