import type { Resolvers } from '../generated/resolvers.js';
import { payload, verdict } from './payload.js';

export const webhookResolvers: Resolvers = {
  Query: {
    webhooks: (_, __, { actor, services }) => services.webhooks.list(actor),
  },
  Mutation: {
    async webhookCreate(_, { input }, { actor, services }) {
      const created = await payload('webhook', services.webhooks.create(actor, input));
      return { ...created, secret: created.webhook?.secret };
    },
    webhookDelete: (_, { id }, { actor, services }) => verdict(services.webhooks.delete(actor, id)),
    async webhookReplay(_, { id }, { actor, services }) {
      const { replayed, userErrors } = await payload(
        'replayed',
        services.webhooks.replay(actor, id),
      );
      return { replayed: replayed ?? 0, userErrors };
    },
  },
};
