import './widgets.css';

export { ActionForm, localTime } from './action-form.js';
export { Chart, PeriodSelect } from './chart.js';
export { Figures, inWords, Status } from './figures.js';
export { AmountInput, Checkbox, ConfirmButton, Input } from './inputs.js';
