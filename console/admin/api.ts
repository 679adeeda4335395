import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import type { TypedDocumentString } from '../generated/graphql.js';
import { createClient } from '../shared/client.js';
import { adminToken } from './session.js';

export { adminToken };

export const ADMIN_ENDPOINT = '/admin/graphql';
export const api = createClient(ADMIN_ENDPOINT, adminToken);

interface QueryOptions {
  enabled?: boolean;
  refetchInterval?: number;
  /** Shows the last answer while the next loads, as a search or a pager wants. */
  keepPrevious?: boolean;
}

export function useApiQuery<Result, Variables>(
  document: TypedDocumentString<Result, Variables>,
  variables: NoInfer<Variables>,
  { keepPrevious, ...options }: QueryOptions = {},
): UseQueryResult<Result> {
  return useQuery({
    queryKey: [document.toString(), variables],
    queryFn: () => api.request(document, variables),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    ...options,
  });
}

type Payload = { userErrors?: { message: string }[] } | null;

/** Runs a mutation. Its `userErrors` become the action's `error`; success reloads what is shown. */
export function useAction<Result extends object, Variables>(
  document: TypedDocumentString<Result, Variables>,
  onDone?: (result: Result) => void,
): UseMutationResult<Result, Error, Variables> {
  const queries = useQueryClient();
  return useMutation({
    async mutationFn(variables: Variables) {
      const result = await api.request(document, variables);
      const refusals = Object.values(result).flatMap((field: Payload) => field?.userErrors ?? []);
      if (refusals.length > 0) throw new Error(refusals.map(({ message }) => message).join('\n'));
      return result;
    },
    onSuccess(result) {
      onDone?.(result);
      return queries.invalidateQueries();
    },
  });
}
