import type { Class } from '@shared/contract/classes';
import type { Course } from '@shared/contract/courses';
import type { Db } from '../db/tables';
import type { Actor } from './actor';
import type { Chance } from './chance';
import type { DemoCampus } from './staff';

/** What each part of the demo has to work with. */
export interface Stage {
  /** For what students do, which no member of staff can. */
  db: Db;
  admin: Actor;
  /** By login name or by id. */
  signIn: (who: string) => Promise<Actor>;
  openLink: (url: string) => Actor;
  campuses: DemoCampus[];
  courses: Course[];
  classes: Class[];
  chance: Chance;
  nowMs: number;
  today: string;
  /** Sets the clock that the calls which follow will see. */
  travelTo: (epochMs: number) => void;
}
