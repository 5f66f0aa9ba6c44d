// What the reports of money and of teaching have in common.
import { date, optional, reference, z, type Page } from '@shared/platform';

/** `sums` cover every page. The reads that make up an export leave them out. */
export function summedPageOf<Row extends z.ZodType, Sums extends z.ZodType>(
  row: Row,
  sums: Sums,
): z.ZodType<
  Page<z.output<Row>> & { sums?: z.output<Sums> },
  Page<z.input<Row>> & { sums?: z.input<Sums> }
> {
  return z.object({ records: z.array(row), total: z.int(), sums: sums.optional() });
}

export const ofCampus = { schoolId: optional(reference('校区')) };
/** Both days count. Without them, the present month. */
export const ofPeriod = {
  ...ofCampus,
  from: optional(date('开始日期')),
  to: optional(date('结束日期')),
};

export const Listed = z.object({ id: z.string(), schoolId: z.string(), schoolName: z.string() });
