export interface TabStore<T> {
  get(): T | undefined;
  set(value: T): void;
  /** Reads the value and forgets it. */
  take(): T | undefined;
}

/**
 * A value in `sessionStorage`: it survives a reload, but not closing the tab. The 1 in its key is the format's version.
 */
export function tabStore<T>(name: string): TabStore<T> {
  const key = `veripol.1.${name}`;
  const get = (): T | undefined => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined;
  return {
    get,
    set: (value) => sessionStorage.setItem(key, JSON.stringify(value)),
    take() {
      const value = get();
      sessionStorage.removeItem(key);
      return value;
    },
  };
}
