// How each kind of sheet is saved. All go through the forms' own rules.
import { sql } from 'kysely';
import { daysBetween, flag, groupedBy, limits, weekdayOf, z } from '@shared/platform';
import { DepartmentFields } from '@shared/admin';
import { withCustomCells } from '@shared/students';
import { CourseFields } from '@shared/curriculum';
import { ClassroomFields, minutesBetween, weeklyDates } from '@shared/teaching';
import type { SheetKind } from '@shared/moving';
import {
  campusChoices,
  hasRow,
  idsIn,
  insertRecord,
  oneByOne,
  type Caller,
  type ChoicesByInput,
  type Context,
  type Importer,
  type Values,
} from '@server/platform';
import { departmentHandlers, userImporter } from '@server/admin';
import {
  childrenNamed,
  ImportedStudent,
  meantAmong,
  studentImporter,
  type NamedChild,
  type Naming,
} from '@server/students';
import { courseHandlers } from '@server/curriculum';
import {
  addLessons,
  calendarOf,
  classColumns,
  classImporter,
  classroomHandlers,
  requireClass,
  unscheduledOf,
} from '@server/teaching';
import {
  leadImporter,
  openingImporter,
  pastAttendanceImporter,
  pastPaymentImporter,
} from '@server/desk';
import { Draft } from '../reading/draft';
import { weeklySlotsIn, type WeeklySlot } from '../reading/weekly-slots';
import {
  attachmentImporter,
  doorNoteImporter,
  guardianImporter,
  productImporter,
} from './further-importers';

const noChoices = (): Promise<ChoicesByInput> => Promise.resolve({});

/** For a list with no import of its own, whose records are known again by one name. */
function byName<Input>(
  input: string,
  find: (context: Context, row: Values) => Promise<boolean>,
): Pick<Importer<Input>, 'batchSize' | 'identityOf' | 'findStored'> {
  return {
    batchSize: 50,
    identityOf: (row) => `${row['schoolId']} ${row[input]}`,
    async findStored(rows, context) {
      const stored = [];
      for (const row of rows) stored.push(await find(context, row));
      return stored;
    },
  };
}

const campuses: Importer<z.output<typeof DepartmentFields>> = {
  ...byName('departName', ({ db }, row) =>
    hasRow(db, 'department', { name: String(row['departName']) }),
  ),
  permission: 'depart:add',
  schema: DepartmentFields,
  choices: noChoices,
  save: oneByOne(departmentHandlers.add),
};

const courses: Importer<z.output<typeof CourseFields>> = {
  ...byName('title', ({ db }, row) => hasRow(db, 'course', { title: String(row['title']) })),
  permission: 'course:add',
  schema: CourseFields,
  choices: noChoices,
  save: oneByOne(courseHandlers.add),
};

const rooms: Importer<z.output<typeof ClassroomFields>> = {
  ...byName('name', ({ db }, row) =>
    hasRow(db, 'classroom', { name: String(row['name']), campusId: String(row['schoolId']) }),
  ),
  permission: 'classroom:add',
  schema: ClassroomFields,
  choices: async (context) => ({ schoolId: await campusChoices(context) }),
  save: oneByOne(classroomHandlers.add),
};

const ClassRow = z.intersection(
  classImporter.schema,
  z.object({
    weeklyTimes: z
      .string()
      .transform(weeklySlotsIn)
      .refine(({ length }) => length > 0, '请按“周三 16:30-18:00；周六 14:00-15:30”填写')
      .optional(),
  }),
);

function slotsOf(fields: z.output<typeof ClassRow>): WeeklySlot[] {
  const { goCourseBeginTime: beginTime, goCourseEndTime: endTime, weeklyTimes = [] } = fields;
  if (!beginTime || !endTime) return weeklyTimes;
  const weekdays = idsIn(fields.goCourseWeekTime ?? '').map(Number);
  return weekdays.map((weekday) => ({ weekday, beginTime, endTime }));
}

/** A class that is under way gets the lessons that it has yet to hold, so that rolls can be called at once. */
async function addRunningClass(fields: z.output<typeof ClassRow>, context: Context): Promise<void> {
  const { startClassTime: start, startClassEndTime: end } = fields;
  const slots = slotsOf(fields);
  const weekdays = slots.map(({ weekday }) => weekday).toSorted((one, other) => one - other);
  const goCourseWeekTime = weekdays.join() || fields.goCourseWeekTime;
  const columns = await classColumns({ ...fields, goCourseWeekTime }, context);
  const calendar = await calendarOf(context.db, columns.campusId);
  const weeks = Math.ceil((daysBetween(start, end) + 1) / 7);
  const term = weeklyDates(
    {
      from: start,
      weekdays,
      count: Math.min(fields.lessonCount ?? limits.lessons, weeks * weekdays.length),
    },
    (day) => day <= end && calendar.isClosedOn(day),
  ).dates.filter((day) => day <= end);
  const lessonCount = fields.lessonCount ?? (term.length || columns.lessonCount);
  const target = await requireClass(
    context,
    await insertRecord(context, 'class', { ...columns, lessonCount }),
  );
  if (slots.length === 0) return;

  const lessons = (await unscheduledOf(context.db, target)).flatMap(({ number, lessonId }, at) => {
    const day = term[at] ?? '';
    const slot = day >= context.today && slots.find(({ weekday }) => weekday === weekdayOf(day));
    if (!slot) return [];
    const { beginTime, endTime } = slot;
    const minutes = minutesBetween(beginTime, endTime);
    return { number, lessonId, day, beginTime, minutes, keptDay: null };
  });
  if (lessons.length > 0) await addLessons(context, target, lessons);
}

const classes: Importer<z.output<typeof ClassRow>> = {
  ...classImporter,
  schema: ClassRow,
  batchSize: 5,
  save: oneByOne(addRunningClass),
  // Dates that the move filled in differ from one day to the next.
  findStored: byName('className', ({ db }, row) =>
    hasRow(
      db,
      'class',
      { name: String(row['className']), campusId: String(row['schoolId']) },
      sql`"startDate" <= ${row['startClassEndTime'] ?? ''} and "endDate" >= ${row['startClassTime'] ?? ''}`,
    ),
  ).findStored,
};

export const namingOf = (
  row: Values,
): { name: string; schoolId: string; studentNo?: string; phone?: string } => {
  const { studentName, name, studentNo, no, phone, fatherPhone, motherPhone, schoolId } = row;
  return {
    name: String(studentName ?? name ?? ''),
    studentNo: (studentNo ?? no)?.toString(),
    phone: (phone ?? fatherPhone ?? motherPhone)?.toString(),
    schoolId: String(schoolId ?? ''),
  };
};

const RosterRow = ImportedStudent.extend({
  /** Many a school's own workbook has none. The form asks for one when the child is next edited. */
  phone: ImportedStudent.shape.phone.default(''),
  familyNo: z.string().optional(),
  isArchived: flag('已归档').optional(),
});

const savingInto =
  (familyIds: Draft['familyIds']): Importer<z.output<typeof RosterRow>>['save'] =>
  (rows, context, file) =>
    studentImporter.save(
      rows.map((row) => ({
        standing: {
          familyId: familyIds?.get(row.familyNo ?? ''),
          archiveTime: row.isArchived ? context.now : null,
        },
        ...row,
      })),
      context,
      file,
    );

const students: Importer = {
  ...(studentImporter as Importer),
  schema: withCustomCells(RosterRow),
  identityOf(row) {
    const { name, studentNo, phone, schoolId } = namingOf(row);
    if (row['originId']) return String(row['originId']);
    return phone ? studentImporter.identityOf(row) : `${name} ${studentNo} ${schoolId}`;
  },
  async findStored(rows, context, file) {
    const isStored = await studentImporter.findStored(rows, context, file);
    const namings = rows.map(namingOf);
    const children = groupedBy(
      await childrenNamed(
        context,
        namings.map(({ name }) => name),
      ),
      ({ name }) => name,
    );
    return namings.map(
      (naming, at) =>
        // An export's number alone says who it is, since two records may have one name and phone.
        (isStored[at] === true && !rows[at]?.['originId']) ||
        knownAs(children.get(naming.name) ?? [], naming, context.caller).length > 0,
    );
  },
};

/** Without a phone or a number, a namesake at another campus is another child. */
export function knownAs<Child extends NamedChild>(
  namesakes: readonly Child[],
  naming: Naming,
  caller: Caller,
): Child[] {
  const meant = meantAmong(namesakes, naming, caller);
  const isTold = Boolean(naming.phone ?? naming.studentNo) || !naming.schoolId;
  return isTold ? meant : meant.filter(({ campusId }) => campusId === naming.schoolId);
}

export function importerOf({
  kind,
  source,
  familyIds,
}: Pick<Draft, 'kind' | 'source' | 'familyIds'>): Importer {
  const balances = openingImporter(source?.sheet.settings);
  const importers: Record<SheetKind, Pick<Importer, 'permission'>> = {
    campus: campuses,
    staff: userImporter,
    course: courses,
    room: rooms,
    class: classes,
    product: productImporter,
    student: { ...students, save: savingInto(familyIds) } as Importer,
    guardian: guardianImporter,
    doorNote: doorNoteImporter,
    attachment: attachmentImporter,
    balance: {
      ...balances,
      choices: async (context: Context) => ({
        ...(await students.choices(context)),
        ...(await balances.choices(context)),
      }),
    } as Importer<Values>,
    lead: {
      ...leadImporter,
      identityOf: (row) => row['originId']?.toString() ?? leadImporter.identityOf(row),
    } as Importer,
    pastAttendance: pastAttendanceImporter,
    pastPayment: pastPaymentImporter,
  };
  // Each is only ever given what its own schema has parsed.
  return importers[kind] as Importer;
}
