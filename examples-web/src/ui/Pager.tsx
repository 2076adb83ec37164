// Turns the pages of a list that is too long to show at once.

import type { ComponentChildren } from "preact";
import { IconButton } from "./Button";

interface Props {
  /** What is listed, in the plural. */
  items: string;
  page: number;
  pages: number;
  onTurn: (page: number) => void;
  /** Says what the page holds. */
  children: ComponentChildren;
}

export function Pager({ items, page, pages, onTurn, children }: Props) {
  if (pages <= 1) return null;
  return (
    <div class="row pager">
      <IconButton icon="back" label={`Earlier ${items}`} disabled={page === 0} onClick={() => onTurn(page - 1)} />
      {children}
      <IconButton
        icon="forward"
        label={`Later ${items}`}
        disabled={page === pages - 1}
        onClick={() => onTurn(page + 1)}
      />
    </div>
  );
}
