import { customType, pgSchema, timestamp } from 'drizzle-orm/pg-core';

/** `order` itself is a reserved word in SQL. */
export const namespace = pgSchema('orders');

/** Compared by bytes: quicker than a locale, and the same order on every server. */
export const key = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });

export const instant = (name: string) => timestamp(name, { withTimezone: true });
