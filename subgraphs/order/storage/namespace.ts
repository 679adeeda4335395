import { pgSchema, timestamp } from 'drizzle-orm/pg-core';

/** `order` itself is a reserved word in SQL. */
export const namespace = pgSchema('orders');

export const instant = (name: string) => timestamp(name, { withTimezone: true });
