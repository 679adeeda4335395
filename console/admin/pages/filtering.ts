import './filtering.css';
import { ExplainPage } from './explain/page.js';
import { FilterPage, NewFilterPage } from './filters/editor.js';
import { GroupsPage } from './filters/groups.js';
import { FilterListPage } from './filters/list.js';
import type { ConsolePage } from './page.js';
import { SectionsPage } from './sections/page.js';

const group = 'Filtering';

export const filteringPages: ConsolePage[] = [
  { path: '/filters', component: FilterListPage, label: 'Filters', group },
  { path: '/filters/new', component: NewFilterPage },
  { path: '/filters/edit/:slug', component: FilterPage },
  { path: '/sections', component: SectionsPage, label: 'Sections', group },
  { path: '/groups', component: GroupsPage, label: 'Groups', group },
  { path: '/explain', component: ExplainPage, label: 'Why isn’t it here?', group },
];
