// Answers that are costly to find, and hold for as long as the page cannot change.

/** Remembers what `find` says until our script next gives way to the page's. */
export function memoizePerTask<Key, Value extends object | boolean | number>(
  find: (key: Key) => Value,
): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      if (answers.size === 0) void Promise.resolve().then(() => answers.clear());
      answer = find(key);
      answers.set(key, answer);
    }
    return answer;
  };
}
