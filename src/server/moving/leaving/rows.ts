// The rows of an export, and the names by which they refer to each other.
import { groupedBy, OrgCategory } from '@shared/platform';
import { HEAD_OFFICE } from '@shared/moving';
import { idsIn, type Db, type Tables } from '@server/platform';

/** By the inputs of its kind of sheet. Money is in fen, 课时 in hundredths, and a choice is its code. */
export type OutRow = Record<string, string | number | boolean | null | undefined>;

/** A stored file, and where in the zip it goes. */
export type Outgoing = Pick<Tables['file'], 'name' | 'size' | 'storedAs' | 'contentType'> & {
  root: string;
  /** Within `root`, and made of users' text. */
  folder: string;
  /** For its row in a list of files. */
  cells: OutRow;
};

type Named<Row> = Map<string, Row & { label: string }>;

/** A sheet has only a name to go by, so a namesake that could be mistaken for an earlier one is numbered. */
function named<Row extends { id: string }>(
  rows: readonly Row[],
  nameOf: (row: Row) => string,
  areAlike: (one: Row, other: Row) => boolean = () => true,
): Named<Row> {
  const namesakes = groupedBy(rows, nameOf);
  return new Map(
    rows.map((row) => {
      const all = namesakes.get(nameOf(row)) ?? [];
      const earlier = all.slice(0, all.indexOf(row));
      const suffix = earlier.some((one) => areAlike(one, row)) ? `（${earlier.length + 1}）` : '';
      return [row.id, { ...row, label: nameOf(row) + suffix }];
    }),
  );
}

/** All that is small enough to be read whole. */
export interface School {
  today: string;
  departments: Named<Tables['department']>;
  courses: Named<Tables['course']>;
  rooms: Named<Tables['classroom']>;
  classes: Named<Tables['class']>;
  staffNames: Map<string, string>;
  products: Tables['product'][];
}

export async function schoolIn(db: Db, today: string): Promise<School> {
  const classes = await db.selectFrom('class').selectAll().orderBy('id').execute();
  const staff = await db.selectFrom('account').select(['id', 'realname']).execute();
  return {
    today,
    departments: named(
      await db.selectFrom('department').selectAll().orderBy('orgCode').execute(),
      ({ name, category }) => (category === OrgCategory.headOffice ? HEAD_OFFICE : name),
      (one, other) => one.category === other.category,
    ),
    courses: named(
      await db.selectFrom('course').selectAll().orderBy('id').execute(),
      ({ title }) => title,
    ),
    rooms: named(
      await db.selectFrom('classroom').selectAll().orderBy('id').execute(),
      ({ name }) => name,
      (one, other) => one.campusId === other.campusId,
    ),
    classes: named(
      // Those that still run keep their names.
      classes.toSorted((a, b) => Number(a.endDate < today) - Number(b.endDate < today)),
      ({ name }) => name,
      (one, other) =>
        one.campusId === other.campusId &&
        !one.isOneToOne &&
        (other.endDate >= today ||
          (one.startDate <= other.endDate && other.startDate <= one.endDate)),
    ),
    staffNames: new Map(staff.map(({ id, realname }) => [id, realname])),
    products: await db.selectFrom('product').selectAll().orderBy('id').execute(),
  };
}

/** Of ids that are joined by commas. Those that are gone are left out. */
export const labelsOf = (all: Named<object>, ids: string | null | undefined): string =>
  idsIn(ids ?? '')
    .flatMap((id) => all.get(id)?.label ?? [])
    .join('、');
