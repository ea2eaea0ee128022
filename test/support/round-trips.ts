import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * A reader that holds its answers back until the plugin has asked all that it can without them. `rounds` has the
 * queries of each round trip. Code that loads late must be loaded already, since only a turn of the event loop is waited.
 */
export function inRoundTrips(reader) {
  const rounds = [];
  let current;
  const read = async (query) => {
    if (!current) {
      rounds.push([]);
      current = nextTurn().then(() => (current = undefined));
    }
    rounds.at(-1).push(query);
    const [answer] = await Promise.all([reader.read(query), current]);
    // A server's list is whole, where a dump's is only likely to be.
    return answer.coverage === 'likely' ? { ...answer, coverage: 'complete' } : answer;
  };
  return { now: reader.now, read, rounds };
}
