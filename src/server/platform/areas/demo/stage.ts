import type { Endpoint, InputOf, ResultOf } from '@shared/platform';
import type { Db } from '../../db/tables';
import type { Chance } from './chance';

/** What each part of the demo has to work with. A part may add to it, for those that follow. */
export interface Stage {
  /** For what students do, which no member of staff can. */
  db: Db;
  admin: Actor;
  /** By login name or by id. */
  signIn: (who: string) => Promise<Actor>;
  openLink: (url: string) => Actor;
  /** `desk` is the clerk at its front desk. */
  campuses: (DemoCampus & { desk: Actor })[];
  chance: Chance;
  nowMs: number;
  today: string;
  /** A chain's history is added beneath these days afterwards. */
  isChain: boolean;
  /** Sets the clock that the calls which follow will see. */
  travelTo: (epochMs: number) => void;
}

export interface DemoCampus {
  id: string;
  index: number;
  teacherIds: string[];
  classTeacherId: string | undefined;
}

export type Actor = <E extends Endpoint>(endpoint: E, input: InputOf<E>) => Promise<ResultOf<E>>;

/** The demo is one story, told in the order of its parts' turns. A part lives in the highest area that it calls. */
export type DemoPart = [turn: number, fill: (stage: Stage) => Promise<void>];
