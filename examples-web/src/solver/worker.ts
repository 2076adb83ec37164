// The solver's thread. Open questions take turns in slices, so a long one delays no other, and one
// that is withdrawn stops at once.

import { load, type Solver, type Zuma, ZumaError } from "zuma-solver";
import { pose } from "../level/level";
import { causeOf } from "../ui/words";
import { Follower } from "./follower";
import { type Answer, type Failure, NO_ANSWER, type Question, type Reply, type Request } from "./messages";

const SLICE_MICROS = 15_000;
const PROGRESS_MILLIS = 150;

/** If the library does not load, the questions wait until the page replaces this worker. */
const loadOrReport = () =>
  new Promise<Zuma>((resolve) => {
    load().then(resolve, (error) => {
      postMessage({ failure: `it could not be loaded (${causeOf(error.cause ?? error)})` } satisfies Failure);
    });
  });

// Not awaited here: a message that came before the listener below was added would be lost.
let loading = loadOrReport();
const open = new Set<number>();

/** Lets messages in. A timer would do that too, but is slowed to 4 ms or more. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => {
    port1.onmessage = resume;
  }).finally(() => port1.close());
}

/** Move values are asked for by the one puzzle in play, which keeps its solver. */
const followers = new WeakMap<Zuma, Follower>();

function followerOf(zuma: Zuma): Follower {
  const follower = followers.get(zuma) ?? new Follower(zuma.createSolver());
  followers.set(zuma, follower);
  return follower;
}

function begin(solver: Solver, question: Question, follower?: Follower) {
  if (question.task === "generate") {
    // The user can stop a campaign, so it needs no limit.
    solver.setOptions({ workLimit: 0 });
    return solver.startGenerating(question.recipe);
  }
  if (follower) follower.goTo(question.position, question.origin);
  else pose(solver, question.position);
  solver.start(question.task);
}

function step(solver: Solver, before: Answer): Answer {
  const began = performance.now();
  try {
    const report = solver.step({ micros: SLICE_MICROS });
    const millis = before.millis + performance.now() - began;
    return { ...before, report, millis, isFinal: report.stop !== "paused" };
  } catch (error) {
    // After an unmet recipe, the levels made so far are still to be had.
    if (!(error instanceof ZumaError && error.status === "unmetRecipe")) throw error;
    return { ...before, isFinal: true, error: causeOf(error) };
  }
}

const resultsOf = (solver: Solver, { task }: Question) => ({
  moves: task === "moves" ? solver.moves() : [],
  levels: task === "generate" ? solver.levels() : [],
});

async function answer(id: number, question: Question) {
  let lastSent = NO_ANSWER;
  const reply = (answer: Answer) => {
    lastSent = answer;
    postMessage({ id, answer } satisfies Reply);
  };
  let solver: Solver | undefined;
  let follower: Follower | undefined;
  try {
    const zuma = await loading;
    follower = question.task === "moves" ? followerOf(zuma) : undefined;
    solver = follower?.solver ?? zuma.createSolver();
    begin(solver, question, follower);
    let [known, repliedAt] = [NO_ANSWER, Number.NEGATIVE_INFINITY];
    while (open.has(id) && !known.isFinal) {
      known = step(solver, known);
      if (known.isFinal || performance.now() - repliedAt > PROGRESS_MILLIS) {
        reply({ ...known, ...resultsOf(solver, question), hasFollowed: follower?.hasFollowed });
        repliedAt = performance.now();
      }
      await breathe();
    }
  } catch (error) {
    reply({ ...lastSent, isFinal: true, error: causeOf(error) });
    // An instance that has trapped refuses all further work.
    if (error instanceof ZumaError && error.status === "internal") loading = loadOrReport();
  } finally {
    open.delete(id);
    if (!follower) solver?.free();
  }
}

addEventListener("message", ({ data: { id, question } }: MessageEvent<Request>) => {
  if (question) {
    open.add(id);
    void answer(id, question);
  } else open.delete(id);
});
