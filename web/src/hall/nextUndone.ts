/** The first that is not done after that place, or else before it. By default it follows the furthest that is done. */
export function nextUndone<T>(
  listed: T[],
  isDone: (it: T) => unknown,
  after = listed.findLastIndex(isDone),
): T | undefined {
  return [...listed.slice(after + 1), ...listed.slice(0, after + 1)].find((it) => !isDone(it));
}
