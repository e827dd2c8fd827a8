import { collect } from '../staff/lists.js';
import { useStaff } from '../staff/signed-in.js';
import { useAsync } from '../ui/use-async.js';

/** Says who is behind a change. Only the app's secret key may read the keys' names. */
export function useAuthors(): (keyId: string | null) => string {
  const { api, keyRole } = useStaff();
  const { data: keys } = useAsync(
    async () => (keyRole === 'ADMIN' ? collect(api.list('GET /v1/keys')) : []),
    [api, keyRole],
  );
  return (keyId) => {
    if (keyId === null) return 'Rollbook';
    return keys?.find(({ id }) => id === keyId)?.name ?? `Key …${keyId.slice(-6)}`;
  };
}
