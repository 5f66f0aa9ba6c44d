import {
  date,
  groupedBy,
  isWholeFen,
  limits,
  optional,
  paragraphs,
  personName,
  reference,
  text,
  toFen,
  z,
} from '@shared/platform';
import {
  campusChoices,
  campusFor,
  findRows,
  insertRecords,
  Refusal,
  worksAt,
  type Columns,
  type Context,
  type Importer,
  type Values,
} from '@server/platform';
import { childFinder, type FindChild } from '@server/students';

/** Some systems give a refund's amount without its sign. */
const REFUND = /^(退[费款课班]|支出)(订?单)?$/;

const words = (label: string): ReturnType<typeof optional<string, string>> =>
  optional(text(label, 200));

const signedHundredths = (label: string, most: number): z.ZodType<number, number> =>
  z
    .number(`请输入${label}!`)
    .refine((value) => Math.abs(value) <= most, `${label}不能超过 ${most}`)
    .refine(isWholeFen, `${label}最多两位小数`)
    .transform(toFen);

const PastRow = z.object({
  studentName: personName('学员姓名'),
  studentNo: z.string().optional(),
  phone: z.string().optional(),
  schoolId: optional(reference('校区')),
  day: date('日期', '请输入日期!'),
  className: words('班级'),
  status: words('状态'),
  remark: optional(paragraphs('备注', 2000)),
});
type PastRow = z.output<typeof PastRow>;

type PastTable = 'pastAttendance' | 'pastPayment';

interface Kind<Table extends PastTable, Row> {
  table: Table;
  schema: z.ZodType<Row>;
  /** A student's records of one day are told apart by these. A remark that has been corrected makes no new one. */
  telling: readonly (keyof Row & keyof Columns<Table>)[];
}

const sameDayKey = ({ studentName, day }: Values): string => `${day} ${studentName}`;
const sameDayGroups = new WeakMap<readonly Values[], Map<string, Values[]>>();

/** The file's rows of this row's name and day, up to and including it. */
function sameDayUpTo(row: Values, file: readonly Values[]): Values[] {
  const groups = sameDayGroups.get(file) ?? groupedBy(file, sameDayKey);
  sameDayGroups.set(file, groups);
  const group = groups.get(sameDayKey(row)) ?? [];
  return [...group.slice(0, Math.max(0, group.indexOf(row))), row];
}

function importerOf<Table extends PastTable, Row extends PastRow>({
  table,
  schema,
  telling,
}: Kind<Table, Row>): Importer<Row> {
  const keyOf = (studentId: string, record: Record<string, unknown>): string =>
    JSON.stringify([
      studentId,
      record['day'],
      ...telling.map((column) => record[column as string] ?? null),
    ]);

  async function columnsOf(row: Row, find: FindChild, context: Context): Promise<Columns<Table>> {
    const { studentName: _name, studentNo: _no, phone: _phone, schoolId, ...content } = row;
    const student = find(row);
    if (student instanceof Refusal) throw student;
    if (row.day > context.today) throw Refusal.at('day', '日期不能晚于今天');
    const isHome = !schoolId && worksAt(context.caller, student.campusId);
    const campusId = isHome ? student.campusId : await campusFor(context, schoolId, undefined);
    // The rest of each schema is named as its table's columns are.
    return { ...content, campusId, studentId: student.id } as unknown as Columns<Table>;
  }

  return {
    permission: 'charge:opening',
    schema,
    batchSize: 1000,
    choices: async (context) => ({ schoolId: await campusChoices(context) }),
    // Two equal rows are two records.
    identityOf: () => [],

    /** The file's third of some equal rows is there already if three such records are. */
    async findStored(rows, context, file) {
      const read = rows.flatMap((row) => schema.safeParse(row).data ?? []);
      const find = await childFinder(context, read);
      const studentIds = read
        .map(find)
        .flatMap((student) => (student instanceof Refusal ? [] : student.id));
      const stored = await findRows<PastTable>(context.unruled, table, {
        studentId: [...new Set(studentIds)],
        day: [...new Set(read.map(({ day }) => day))],
      });
      const storedAs = groupedBy(stored, (record) => keyOf(record.studentId, record));

      const keys = new Map<Values, string>();
      function keyOfRow(row: Values): string {
        if (!keys.has(row)) {
          const { data } = schema.safeParse(row);
          const student = data && find(data);
          keys.set(row, !student || student instanceof Refusal ? '' : keyOf(student.id, data));
        }
        return keys.get(row) ?? '';
      }
      return rows.map((row) => {
        const count = stored.length > 0 && storedAs.get(keyOfRow(row))?.length;
        if (!count) return false;
        return (
          sameDayUpTo(row, file).filter((other) => keyOfRow(other) === keyOfRow(row)).length <=
          count
        );
      });
    },

    async save(rows, context) {
      const find = await childFinder(context, rows);
      const results = [];
      for (const row of rows)
        results.push(await columnsOf(row, find, context).catch(Refusal.caught));
      await insertRecords(
        context,
        table,
        results.flatMap((result) => (result instanceof Refusal ? [] : [result])),
      );
      return results.map((result) => (result instanceof Refusal ? result : undefined));
    },
  };
}

export const pastAttendanceImporter = importerOf({
  table: 'pastAttendance',
  schema: PastRow.extend({
    courseName: words('课程'),
    units: signedHundredths('课时', limits.packUnits).optional(),
    teacher: words('上课老师'),
  }),
  telling: ['className', 'courseName', 'status', 'units'],
});

export const pastPaymentImporter = importerOf({
  table: 'pastPayment',
  schema: PastRow.extend({
    type: words('类型'),
    item: words('项目'),
    amount: signedHundredths('金额', limits.amountYuan),
    method: words('支付方式'),
    receiptNo: words('原收据号'),
    cashier: words('经办人'),
  }).transform((row) =>
    REFUND.test(row.type ?? '') && row.amount > 0 ? { ...row, amount: -row.amount } : row,
  ),
  telling: ['item', 'className', 'amount', 'receiptNo'],
});
