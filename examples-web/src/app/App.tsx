// The frame around the three views.

import { ArcadeView } from "../arcade/ArcadeView";
import { PuzzleView } from "../puzzle/PuzzleView";
import { Ball } from "../ui/Ball";
import { useStore } from "../ui/store";
import { WorkshopView } from "../workshop/WorkshopView";
import { NoticeList } from "./NoticeList";
import { VIEWS, view } from "./route";

const PAGES = {
  puzzle: { title: "Puzzle", Content: PuzzleView },
  arcade: { title: "Arcade", Content: ArcadeView },
  workshop: { title: "Workshop", Content: WorkshopView },
};

export function App() {
  const shown = useStore(view);
  const { Content } = PAGES[shown];
  return (
    <>
      <header class="masthead">
        <h1>
          <span class="logo">
            <Ball ball={0} />
            <Ball ball={1} />
            <Ball ball={2} />
          </span>
          zuma-solver
        </h1>
        <p>An exact solver, running in this page</p>
        <nav aria-label="Views">
          {VIEWS.map((each) => (
            <a key={each} href={`#${each}`} aria-current={each === shown ? "page" : undefined}>
              {PAGES[each].title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Content />
      </main>
      <NoticeList />
    </>
  );
}
