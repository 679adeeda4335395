import type { ConsolePage } from './page.js';

export const backofficePages: ConsolePage[] = [];
