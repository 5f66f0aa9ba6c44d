import type { Migration } from '../schema';

const DAY_IS_CLOSED = `exists (select 1 from "dayClose"
  where "campusId" = new."campusId" and "day" = new."businessDay")`;

export const closedDays: Migration = ({ refuseIf }) => [
  refuseIf('posting_open_day', 'insert on posting', DAY_IS_CLOSED, 'that day is closed'),
  refuseIf('lesson_use_open_day', 'insert on "lessonUse"', DAY_IS_CLOSED, 'that day is closed'),
];
