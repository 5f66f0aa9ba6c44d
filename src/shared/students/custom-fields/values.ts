// A record's custom values are an object by title for callers, and its JSON for handlers and the database.
import {
  optional,
  paragraphs,
  readDate,
  readJson,
  readNumber,
  text,
  WithPhones,
  z,
} from '@shared/platform';
import type { CustomShape } from './contract';

export const customLimits = {
  fields: 50,
  title: 30,
  choices: 100,
  choice: 50,
  text: 500,
  number: 999_999_999,
} as const;

export type CustomValues = Record<string, string>;

export const customValuesIn = (json: string | null | undefined): CustomValues =>
  JSON.parse(json ?? '{}') as CustomValues;

export const customJsonOf = (values: CustomValues): string | null =>
  Object.keys(values).length > 0 ? JSON.stringify(values) : null;

export const CustomOutput = z
  .string()
  .nullable()
  .transform(customValuesIn)
  .pipe(z.record(z.string(), WithPhones).describe('By the title of each custom field'));

export const CustomValue = optional(
  z.preprocess(
    (sent: string | number) => (typeof sent === 'number' ? String(sent) : sent),
    paragraphs('内容', customLimits.text),
  ),
);

export const CustomInput = z
  .record(z.string(), CustomValue, '自定义字段的内容不正确')
  .describe('By title. An edit keeps the values that it leaves out, and null clears one')
  .transform((values) => JSON.stringify(values));

/** As the field stores it. Undefined if the field cannot hold it. */
export function fitted(
  value: string,
  { kind, choices }: Omit<CustomShape, 'title'>,
): string | undefined {
  if (kind === 'text') return value;
  if (kind === 'date') return readDate(value);
  if (kind === 'choice') return choices.find((choice) => choice.text === value)?.text;
  const number = readNumber(value);
  return number !== undefined && Math.abs(number) <= customLimits.number
    ? number.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 })
    : undefined;
}

const Bound = optional(text('筛选条件', customLimits.choice));

/** Text is found by a part of it, a choice by the whole, and a number or a date by its range. */
const CustomConditions = z.record(z.string(), z.object({ value: Bound, from: Bound, to: Bound }));
export type CustomConditions = z.output<typeof CustomConditions>;

export const CustomFilter = optional(
  z
    .string()
    .describe('JSON: for the title of a custom field, its `value`, or `from` and `to`')
    .transform((json) => readJson(json, CustomConditions))
    .refine((read) => read !== undefined, '自定义字段的筛选条件不正确'),
);
