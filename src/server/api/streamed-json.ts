// Sending an answer whose `StreamedList`s are read from the database as it goes out.
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { isObject } from '../../core/log/json.js';
import { StreamedList } from './operation.js';

/** The answer with each of its streamed lists replaced. Most have none, and come back as they are. */
export function replaceLists(answer: unknown, by: (list: StreamedList) => unknown): unknown {
  let replaced = answer;
  if (!isObject(answer)) return replaced;
  for (const key in answer) {
    const field = answer[key];
    if (field instanceof StreamedList) replaced = { ...(replaced as object), [key]: by(field) };
  }
  return replaced;
}

/** For a caller in this process. */
export async function withWholeLists(answer: unknown): Promise<unknown> {
  const reads: Promise<unknown>[] = [];
  const whole = replaceLists(answer, (list) => {
    const items: unknown[] = [];
    reads.push(list.whole().then((read) => Object.assign(items, read)));
    return items;
  });
  await Promise.all(reads);
  return whole;
}

/** Lets an answer be written as JSON with a marker for each list, and then puts the lists in. */
export class ListMarkers {
  private readonly lists = new Map<string, StreamedList>();

  /** Random, so that no user's text can be taken for one. */
  readonly markerFor = (list: StreamedList): [string] => {
    const marker = `list:${randomUUID()}`;
    this.lists.set(`"${marker}"`, list);
    return [marker];
  };

  async *fillIn(json: string): AsyncIterable<string> {
    for (const piece of json.split(/("list:[0-9a-f-]{36}")/)) {
      const list = this.lists.get(piece);
      if (!list) {
        yield piece;
        continue;
      }
      let separator = '';
      for await (const page of list.pages()) {
        yield separator + page.join();
        separator = ',';
      }
    }
  }
}

/** Undefined if the answer has no streamed list. */
export function streamedJson(answer: unknown): AsyncIterable<string> | undefined {
  let markers: ListMarkers | undefined;
  const marked = replaceLists(answer, (list) => (markers ??= new ListMarkers()).markerFor(list));
  return markers?.fillIn(JSON.stringify(marked));
}

/** As bytes, so that no more is read than the caller has taken. */
export function streamOf(pieces: AsyncIterable<string>): Readable {
  return Readable.from(pieces, { objectMode: false });
}
