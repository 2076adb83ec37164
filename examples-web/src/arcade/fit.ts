// Chooses the way of laying out the fields that shows them largest.

import type { Size } from "../geometry/point";
import { type Course, courseOf, uprightCourseOf } from "./course";

export interface Fit {
  readonly course: Course;
  /** Of each field. */
  readonly width: number;
  readonly columns: number;
}

/** `caption` is the height that each field needs above it. */
export function fitFields(room: Size, tracks: number, fields: number, caption: number): Fit {
  const fits = [courseOf(tracks), uprightCourseOf(tracks)].flatMap((course) =>
    [fields, 1].map((columns) => {
      const height = (room.height * columns) / fields - caption;
      const scale = Math.min(room.width / columns / course.size.width, height / course.size.height);
      return { course, columns, scale, width: Math.floor(scale * course.size.width) };
    }),
  );
  return fits.reduce((best, fit) => (fit.scale > best.scale ? fit : best));
}
