import type { Course } from '@shared/curriculum';
import type { Class } from '@shared/teaching';
import type { DemoCampus } from '@server/admin';
import type { Db } from '../../db/tables';
import type { Actor } from './actor';
import type { Chance } from './chance';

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
