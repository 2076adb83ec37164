// Choices that the browser remembers from visit to visit.

import { Store } from "./store";

type Allowed<T> = { readonly [Name in keyof T]: readonly T[Name][] };

function storedUnder(key: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

/** Each field starts as the first of its allowed values, unless another of them is stored. */
export function preferences<T extends object>(key: string, allowed: Allowed<T>): Store<T> {
  const stored = storedUnder(key);
  const fields = Object.entries<readonly unknown[]>(allowed).map(([name, values]) => [
    name,
    values.includes(stored[name]) ? stored[name] : values[0],
  ]);
  const store = new Store(Object.fromEntries(fields) as T);
  store.follow((value) => {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // In a browser that stores nothing, the choices last until a reload.
    }
  });
  return store;
}
