import { z } from 'zod';
import { UsageError } from '#platform/errors';
import type { Platform } from '#platform/platform';

const whole = (max: number, usual: number) =>
  z.coerce.number().int().min(1).max(max).default(usual);

const shape = z
  .object({
    ORDER_INTAKE: z.enum(['direct', 'queue']).default('direct'),
    ORDER_BATCH_SIZE: whole(10_000, 1000),
    ORDER_QUEUE_LIMIT: whole(1_000_000, 10_000),
    ORDER_HOLD_SECONDS: whole(30 * 86_400, 15 * 60),
    GUEST_SESSIONS_PER_HOUR: whole(1_000_000_000, 60),
    GUEST_UNPAID_UNITS: whole(1_000_000_000, 20),
    STRIPE_SECRET_KEY: z.string().optional(),
    STRIPE_WEBHOOK_SECRET: z.string().optional(),
    STRIPE_API_URL: z.url({ protocol: /^https?$/ }).optional(),
    WEBHOOK_ALLOW_PRIVATE_ADDRESSES: z.stringbool().default(false),
  })
  .refine((given) => !given.STRIPE_SECRET_KEY === !given.STRIPE_WEBHOOK_SECRET, {
    path: ['STRIPE_WEBHOOK_SECRET'],
    error: 'Stripe needs both this and STRIPE_SECRET_KEY',
  });

export type Settings = z.infer<typeof shape>;

export function readOrderSettings(platform: Platform): Settings {
  const settings = platform.settings(shape);
  if (settings.ORDER_INTAKE === 'queue' && platform.config.mode !== 'cluster') {
    throw new UsageError('ORDER_INTAKE=queue needs a cluster: set REDIS_URL and AMQP_URL too.');
  }
  return settings;
}
