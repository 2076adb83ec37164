// Asks the worker. Once a question is withdrawn its answers are dropped, even those under way.

import { useEffect, useState } from "preact/hooks";
import { keyOf, type Position } from "../level/level";
import { type Answer, NO_ANSWER, type Question, type Reply, type Request, type Task } from "./messages";

const listeners = new Map<number, (answer: Answer) => void>();
let lastId = 0;
let worker: Worker | undefined;

function deliver({ id, answer }: Reply) {
  const listener = listeners.get(id);
  if (answer.isFinal) listeners.delete(id);
  listener?.(answer);
}

function startWorker(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<Reply>) => deliver(data);
  started.onerror = ({ message }) => {
    started.terminate();
    worker = undefined;
    const answer = { ...NO_ANSWER, isFinal: true, error: message ?? "the worker did not load" };
    for (const id of [...listeners.keys()]) deliver({ id, answer });
  };
  return started;
}

/** Calls `listener` as the answer grows. Returns the way to withdraw the question. */
export function ask(question: Question, listener: (answer: Answer) => void): () => void {
  const id = ++lastId;
  listeners.set(id, listener);
  worker ??= startWorker();
  worker.postMessage({ id, question } satisfies Request);
  return () => {
    if (listeners.delete(id)) worker?.postMessage({ id } satisfies Request);
  };
}

export const finalAnswer = (question: Question) =>
  new Promise<Answer>((resolve) => ask(question, (answer) => answer.isFinal && resolve(answer)));

/** The answer so far about this position, and never one about an earlier position. */
export function useAnswer(task: Task, position: Position): Answer {
  const key = keyOf(position);
  const [latest, setLatest] = useState({ key, answer: NO_ANSWER });
  useEffect(() => ask({ task, position }, (answer) => setLatest({ key, answer })), [task, key]);
  return latest.key === key ? latest.answer : NO_ANSWER;
}
