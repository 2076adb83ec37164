// Messages to the user. A newer one replaces an older one on the same topic.

import { Store } from "./store";

export interface Notice {
  readonly topic: string;
  readonly tone: "news" | "problem";
  readonly text: string;
  readonly details?: readonly string[];
  readonly action?: { readonly label: string; readonly run: () => void };
}

export const notices = new Store<readonly Notice[]>([]);

export function dismiss(topic: string) {
  const others = notices.value.filter((notice) => notice.topic !== topic);
  if (others.length < notices.value.length) notices.set(others);
}

export function notify(notice: Notice) {
  dismiss(notice.topic);
  notices.set([...notices.value, notice]);
}
