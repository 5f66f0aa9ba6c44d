// Each ledger added up by campus and day: from its tally, unless data rules hide some of its rows.
import { isUnderRules, sumAs, type Db, type Tables, type View } from '@server/platform';
import { ofVisibleCharges } from '@server/money';
import { within, type Scope } from './scope';

type PostingDay = Pick<Tables['posting'], keyof Tables['postingDay']>;

export function postingDays(db: Db, scope: Scope): View<PostingDay> {
  if (!isUnderRules(db))
    return db.selectFrom('postingDay').selectAll().where(within('postingDay', scope));
  const keys = ['campusId', 'businessDay', 'kind', 'otherCampusId'] as const;
  return db
    .selectFrom('posting')
    .select([...keys, sumAs('amount')])
    .where(within('posting', scope))
    .groupBy(keys);
}

export function lessonUseDays(db: Db, scope: Scope): View<Tables['lessonUseDay']> {
  if (!isUnderRules(db))
    return db.selectFrom('lessonUseDay').selectAll().where(within('lessonUseDay', scope));
  return db
    .selectFrom('lessonUse')
    .select(['campusId', 'businessDay', sumAs('amount'), sumAs('lessons')])
    .where(within('lessonUse', scope))
    .where(ofVisibleCharges(db))
    .groupBy(['campusId', 'businessDay']);
}
