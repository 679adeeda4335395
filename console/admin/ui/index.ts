export { Badge, type Tone } from './badge.js';
export { useDebounced } from './debounce.js';
export { Field } from './field.js';
export { Card, Page } from './page.js';
export { Pager, usePager } from './pager.js';
export { Empty, ErrorNotice, Loaded, Loading } from './states.js';
export { type Column, Table } from './table.js';

import './widgets.css';

export { ActionForm, type Entries, localTime } from './action-form.js';
export { Chart, PeriodSelect } from './chart.js';
export { Figures, inWords, Status } from './figures.js';
export { AmountInput, Checkbox, ConfirmButton, Input } from './inputs.js';
export { OrderButtons } from './order-buttons.js';
export { PagedTable } from './paged-table.js';
export { NewButton, RowActions } from './row-actions.js';
export { mayDiscard, Unsaved } from './unsaved.js';
