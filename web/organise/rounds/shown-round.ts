import { useSearchParams } from 'wouter';

/** The number of the round that the address names, while the Rounds tab is open. */
export function useShownRound(): number | undefined {
  const [search] = useSearchParams();
  return search.get('tab') === 'rounds' && search.has('round')
    ? Number(search.get('round'))
    : undefined;
}
