export { Badge, type Tone } from './badge.js';
export { useDebounced } from './debounce.js';
export { Field } from './field.js';
export { Card, Page } from './page.js';
export { Pager, usePager } from './pager.js';
export { Empty, ErrorNotice, Loaded, Loading } from './states.js';
export { type Column, Table } from './table.js';
