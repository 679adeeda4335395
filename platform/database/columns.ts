import { customType } from 'drizzle-orm/pg-core';

/** Compared by bytes: several times quicker than a locale, and the same order on every server. */
export const key = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });
