import type { Resolvers } from '../generated/resolvers.js';

export const resolvers: Resolvers = {
  Query: {
    partnerKeys: (_, page, { actor, partnerKeys }) => partnerKeys.list(actor, page),
    auditLog: (_, args, { actor, auditLog }) => auditLog.list(actor, args),
    queues: (_, __, { actor, queues }) => queues.depths(actor),
    deadLetters: (_, page, { actor, queues }) => queues.deadLetters(actor, page),
  },
  Mutation: {
    partnerKeyCreate: (_, { input }, { actor, partnerKeys }) => partnerKeys.create(actor, input),
    partnerKeyUpdate: (_, { id, input }, { actor, partnerKeys }) =>
      partnerKeys.update(actor, id, input),
    partnerKeyRevoke: (_, { id }, { actor, partnerKeys }) => partnerKeys.revoke(actor, id),
    deadLettersReplay: async (_, { ids }, { actor, queues }) => ({
      replayed: await queues.replay(actor, ids),
    }),
  },
};
