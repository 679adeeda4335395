import { DESIGNERS, FIFTY_FILTERS, SETTINGS_FILE } from '../catalog.js';
import {
  ADMIN,
  type Call,
  ERRORS,
  EVERYWHERE,
  operations,
  SHOP,
  times,
  withInput,
} from '../operation.js';

const SAVE = withInput('filterSave', 'filter { version }');
const DELETE = `mutation { filterDelete(slug: "picks") { ${ERRORS} } }`;
const GROUP_SAVE = `mutation ($name: String!) {
  filterGroupSave(input: { slug: "extras", name: $name }) { group { id } ${ERRORS} } }`;

const picks = (more: object) => ({
  input: { slug: 'picks', name: 'Picks', kind: 'CHECKBOX', ...more },
});
const ruled = (count: number, turn: number) =>
  picks({
    values: times(count, (at) => ({
      slug: `pick-${at}`,
      label: `Pick ${at}`,
      rule: `(color = "white" or price < ${100 + turn}) and width <= ${40 + at}`,
    })),
  });
const savePicks = ({ ask, turn }: Call) => ask(SAVE, ruled(1, turn));
const saving = (shape: string, given) => ({ shape, query: SAVE, given, undo: deletePicks });
const deletePicks = ({ ask }: Call) => ask(DELETE);

export const filterSettings = [
  ...operations({ on: ADMIN }, [
    { on: EVERYWHERE, query: '{ filter(slug: "color") { slug name kind tooltip } }' },
    {
      shape: `${DESIGNERS} values, searched`,
      query: '{ filter(slug: "designer") { values(search: "199", first: 50) { slug label } } }',
      check: ({ values }) => values.length === 50,
    },
    { on: SHOP, query: '{ catalogFilters { slug name kind group { name } } }' },
    { on: SHOP, query: '{ filterGroups { slug name position } }' },
    {
      query: `{ filters { totalCount nodes {
        slug name status version bindings { path } history(first: 3) { version savedAt } } } }`,
    },
    { query: '{ filterBindings { path version filters { slug name } } }' },
    { query: '{ filterSettingsFile }', check: (file) => JSON.parse(file).filters.length > 50 },
    ...Object.entries({
      'an attribute': 'wi',
      [`${DESIGNERS} values`]: 'designer = \\"Studio 19',
    }).map(([shape, rule]) => ({
      shape,
      query: `{ ruleCompletions(rule: "${rule}") { from to options { label text kind } } }`,
      check: ({ options }) => options.length > 0,
    })),
    {
      shape: 'a dry run',
      query: `mutation ($file: String!) {
        filterSettingsApply(file: $file, dryRun: true) { changes warnings ${ERRORS} } }`,
      given: () => ({ file: SETTINGS_FILE }),
    },
  ]),
  ...operations({ on: ADMIN, settles: true }, [
    saving('one rule', ({ turn }) => ruled(1, turn)),
    saving('20 rules', ({ turn }) => ruled(20, turn)),
    saving('a range', () => picks({ kind: 'RANGE', attribute: 'Height' })),
    saving(`an attribute of ${DESIGNERS} values`, () => picks({ attribute: 'Designer' })),
    { query: DELETE, given: savePicks },
    {
      query: `mutation ($version: Int!) {
        filterRestore(slug: "picks", version: $version) { filter { version } ${ERRORS} } }`,
      async given(call) {
        const { filter } = await savePicks(call);
        await deletePicks(call);
        return filter;
      },
      undo: deletePicks,
    },
    { query: GROUP_SAVE, given: ({ turn }) => ({ name: `Extras ${turn}` }) },
    {
      query: `mutation { filterGroupDelete(slug: "extras") { ${ERRORS} } }`,
      given: ({ ask }) => ask(GROUP_SAVE, { name: 'Extras' }),
    },
    {
      query: `mutation ($filters: [String!]) {
        sectionFiltersSet(section: "furniture/sofas", filters: $filters) { ${ERRORS} } }`,
      given: ({ turn }) => ({ filters: FIFTY_FILTERS.slice(turn) }),
    },
  ]),
];
