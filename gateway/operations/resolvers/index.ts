import type { Resolvers } from '../generated/resolvers.js';

export const resolvers: Resolvers = {
  Query: {
    partnerKeys: (_, page, { actor, services }) => services.partnerKeys.list(actor, page),
    auditLog: (_, args, { actor, services }) => services.auditLog.list(actor, args),
    queues: (_, __, { actor, services }) => services.queues.depths(actor),
    deadLetters: (_, page, { actor, services }) => services.queues.deadLetters(actor, page),
  },
  Mutation: {
    partnerKeyCreate: (_, { input }, { actor, services }) =>
      services.partnerKeys.create(actor, input),
    partnerKeyUpdate: (_, { id, input }, { actor, services }) =>
      services.partnerKeys.update(actor, id, input),
    partnerKeyRevoke: (_, { id }, { actor, services }) => services.partnerKeys.revoke(actor, id),
    deadLettersReplay: async (_, { ids }, { actor, services }) => ({
      replayed: await services.queues.replay(actor, ids),
    }),
  },
};
