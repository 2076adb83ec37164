// How large a stage may be, if the whole of its table is to be on the first screen.

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Size } from "../geometry/point";

/** Nothing can be played in less, so the page scrolls instead. */
const LEAST_HEIGHT = 200;
const MARGIN = 6;

function roomOf(stage: HTMLElement): Size {
  const { top, right, width } = stage.getBoundingClientRect();
  const below = [...(stage.parentElement?.children ?? [])]
    .filter((part) => part !== stage)
    .map((part) => part.getBoundingClientRect())
    .filter((box) => box.top >= top && box.left < right - 1)
    .reduce((sum, box) => sum + box.height, 0);
  const height = document.documentElement.clientHeight - (top + scrollY) - below - MARGIN;
  return { width: Math.floor(width), height: Math.max(LEAST_HEIGHT, Math.floor(height)) };
}

/** It is measured again only when the window or the width changes, so a stage holds still in play. */
export function useRoom(stage: RefObject<HTMLElement | null>): Size | undefined {
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return;
    let measured = "";
    const measure = () => {
      const frame = `${element.clientWidth} ${document.documentElement.clientHeight}`;
      if (frame !== measured) setRoom(roomOf(element));
      measured = frame;
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, [stage]);
  return room;
}
