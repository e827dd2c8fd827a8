export type Job = 'ORGANISER' | 'REFEREE';

const slot = (job: Job): string => `rollbook/key/${job.toLowerCase()}`;

export function savedKey(job: Job): string | undefined {
  return sessionStorage.getItem(slot(job)) ?? localStorage.getItem(slot(job)) ?? undefined;
}

/** For as long as the tab is open, or else until it is forgotten. */
export function saveKey(job: Job, key: string, lasting: boolean): void {
  (lasting ? localStorage : sessionStorage).setItem(slot(job), key);
}

export function forgetKey(job: Job): void {
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(slot(job));
}
