export const SUBGRAPH = 'filter-settings';
