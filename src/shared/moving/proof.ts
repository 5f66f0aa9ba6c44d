// The files' rows, lessons and money beside ours.
import { Amount, Hundredths, MaybeText, WithPhones, z } from '@shared/platform';

const ShownFigures = z.object({ units: Hundredths, heldAmount: Amount, arrearsAmount: Amount });

export const figureTitles = { units: '课时', heldAmount: '余额', arrearsAmount: '欠费' } as const;
export const FIGURE_NAMES = Object.keys(figureTitles) as (keyof typeof figureTitles)[];

const Side = ShownFigures.extend({ rowCount: z.int() });
const Compared = z.object({ file: Side, ours: Side });
const Place = z.object({ sheet: z.string(), row: z.int().nullable() });

export const Proof = z.object({
  sheets: z
    .array(
      z.object({
        name: z.string(),
        kind: z.string(),
        file: z.int(),
        ours: z.int(),
        ignored: z.array(z.string()),
      }),
    )
    .describe('Their rows, and the columns that are left out'),
  lines: z.array(Compared.extend({ campus: z.string(), course: z.string() })),
  whole: Compared,
  totals: z
    .array(Place.extend({ title: z.string(), stated: Hundredths, summed: Hundredths }))
    .describe(
      'Each figure of a sheet’s own total rows, beside the sum of the rows that it stands for',
    ),
  differences: z
    .array(Place.extend({ name: z.string(), missing: ShownFigures, reason: WithPhones }))
    .describe('`missing` is the file’s less ours. Together they are all that `whole` differs by'),
});
export type Proof = z.output<typeof Proof>;

export const isEven = ({ differences, totals }: Proof): boolean =>
  differences.length === 0 && totals.every(({ stated, summed }) => stated === summed);

export const FamilySlip = z.object({
  id: z.string(),
  campus: z.string(),
  phone: WithPhones,
  lines: z.array(
    ShownFigures.extend({ studentName: z.string(), what: z.string(), endDate: MaybeText }),
  ),
});
export type FamilySlip = z.output<typeof FamilySlip>;
