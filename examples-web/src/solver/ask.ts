// Asks the worker. Once a question is withdrawn its answers are dropped, even those under way. A
// worker that fails is started again for as long as a question is open.

import { useEffect, useState } from "preact/hooks";
import { keyOf, type Position } from "../level/level";
import type { Origin } from "./follower";
import { type Answer, type Failure, NO_ANSWER, type Question, type Reply, type Request, type Task } from "./messages";

interface Open {
  readonly question: Question;
  readonly listener: (answer: Answer) => void;
  latest: Answer;
}

const RETRY_MILLIS = { first: 500, most: 8000 };

const open = new Map<number, Open>();
let lastId = 0;
let worker: Worker | undefined;
let retryMillis = RETRY_MILLIS.first;

function deliver({ id, answer }: Reply) {
  const asked = open.get(id);
  if (!asked) return;
  if (answer.isFinal) open.delete(id);
  asked.latest = answer;
  asked.listener(answer);
}

function fail(cause: string) {
  worker?.terminate();
  worker = undefined;
  setTimeout(() => open.size > 0 && !worker && startWorker(), retryMillis);
  retryMillis = Math.min(2 * retryMillis, RETRY_MILLIS.most);
  for (const [id, { latest }] of [...open]) deliver({ id, answer: { ...latest, error: cause } });
}

function startWorker() {
  worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Reply | Failure>) => {
    if ("failure" in data) return fail(data.failure);
    retryMillis = RETRY_MILLIS.first;
    deliver(data);
  };
  worker.onerror = ({ message }) => fail(message || "its script could not be downloaded");
  for (const [id, { question }] of open) worker.postMessage({ id, question } satisfies Request);
}

/** Calls `listener` as the answer grows. Returns the way to withdraw the question. */
export function ask(question: Question, listener: (answer: Answer) => void): () => void {
  const id = ++lastId;
  open.set(id, { question, listener, latest: NO_ANSWER });
  if (worker) worker.postMessage({ id, question } satisfies Request);
  else startWorker();
  return () => {
    if (open.delete(id)) worker?.postMessage({ id } satisfies Request);
  };
}

/** Rejects if the solver fails, and so says nothing about the question. */
export const finalAnswer = (question: Question) =>
  new Promise<Answer>((resolve, reject) => {
    const withdraw = ask(question, (answer) => {
      if (answer.error) {
        withdraw();
        reject(new Error(`the solver failed: ${answer.error}`));
      } else if (answer.isFinal) resolve(answer);
    });
  });

/** The answer so far about this position, and never one about an earlier position. */
export function useAnswer(task: Task, position: Position, origin?: Origin): Answer {
  const key = keyOf(position);
  const [latest, setLatest] = useState({ key, answer: NO_ANSWER });
  useEffect(() => ask({ task, position, origin }, (answer) => setLatest({ key, answer })), [task, key]);
  return latest.key === key ? latest.answer : NO_ANSWER;
}
