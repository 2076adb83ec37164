// A curve that is walked by distance, so that balls keep their spacing around bends.

import { bearing, between, clamp, distance, type Point } from "./point";

export interface Place extends Point {
  /** The direction in which the path goes on. */
  readonly heading: number;
}

export class Path {
  readonly length: number;
  /** The distance from the start to each point. */
  private readonly marks = [0];

  /** Takes two points or more. */
  constructor(readonly points: readonly Point[]) {
    let length = 0;
    for (let i = 1; i < points.length; i++) {
      length += distance(points[i - 1], points[i]);
      this.marks.push(length);
    }
    this.length = length;
  }

  /** Beyond its ends the path goes straight on. */
  at(along: number): Place {
    let [low, high] = [0, this.points.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.marks[middle] <= along) low = middle;
      else high = middle;
    }
    const [from, to] = [this.points[low], this.points[high]];
    const share = (along - this.marks[low]) / (this.marks[high] - this.marks[low]);
    return { ...between(from, to, share), heading: bearing(from, to) };
  }

  part(from: number, to: number): Path {
    const inner = this.points.filter((_, i) => this.marks[i] > from && this.marks[i] < to);
    const end = (along: number) => this.at(clamp(along, 0, this.length));
    return new Path([end(from), ...inner, end(to)]);
  }
}
