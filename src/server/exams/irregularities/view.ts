import { sql } from 'kysely';
import { labelOf } from '@shared/platform';
import { irregularItems, type Irregularity } from '@shared/exams';
import { EVERY_ROW, type Context, type Query, type Tables } from '@server/platform';
import { campusMatches, type CampusSearch } from '../addresses/view';

export const IRREGULARITY = { table: 'irregularity', label: '违规校区' } as const;

export type IrregularityRow = Omit<Irregularity, 'irregularItemName'> & Tables['irregularity'];

export function irregularityView(
  { db }: Context,
  search?: CampusSearch,
): Query<'irregularity', IrregularityRow> {
  const place = sql<number>`row_number() over (partition by "examId" order by department.code)`;
  return db
    .selectFrom('irregularity')
    .innerJoin('exam', 'exam.id', 'irregularity.examId')
    .innerJoin('department', 'department.id', 'irregularity.campusId')
    .selectAll('irregularity')
    .select(['examId as examinationId', 'sitting as acceptanceSerialNumber', place.as('number')])
    .select(['items as irregularItem', 'department.name as schoolName'])
    .select((eb) => eb.ref('department.code').$notNull().as('schoolCode'))
    .where((eb) => (search ? eb('examId', '=', search.examinationId) : EVERY_ROW))
    .where(campusMatches(search?.keyword));
}

export function withItemNames(row: IrregularityRow): Irregularity {
  const names = row.items.split(',').map((code) => labelOf(irregularItems, code));
  return { ...row, irregularItemName: names.join('、') };
}
