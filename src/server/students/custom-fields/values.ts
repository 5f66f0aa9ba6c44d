import { restorePhones } from '@shared/platform';
import {
  customJsonOf,
  customLimits,
  customValuesIn,
  fitted,
  type CustomKind,
  type CustomOwner,
} from '@shared/students';
import { Refusal, type Context, type Db } from '@server/platform';
import { customFieldsOf, fieldTitled } from './fields';

const misfits: Record<Exclude<CustomKind, 'text'>, string> = {
  number: `须为数字，且不超过 ${customLimits.number}`,
  date: '不是有效的日期，请按 2016-03-05 填写',
  choice: '没有这个选项',
};

export const misfitOf = (title: string, kind: keyof typeof misfits): string =>
  `“${title}”${misfits[kind]}`;

/** A record's `custom` column, once the values that were sent have been laid over those that it has. */
export async function customColumn(
  context: Context,
  owner: CustomOwner,
  sent: string | null | undefined,
  stored: string | null = null,
): Promise<string | null> {
  if (!sent || sent === stored) return stored;
  const values = new Map(Object.entries(customValuesIn(stored)));
  for (const [title, typed] of Object.entries<string | null>(customValuesIn(sent))) {
    if (typed === null) {
      values.delete(title);
      continue;
    }
    const refusal = (message: string): Refusal =>
      new Refusal(message, { fieldErrors: [{ path: ['custom', title], message }] });
    const field = await fieldTitled(context, owner, title);
    if (!field) throw refusal(`没有“${title}”这个自定义字段，它可能刚被改名或删除`);
    const value = restorePhones(typed, values.get(title) ?? '');
    const held = fitted(value, field);
    if (held === undefined && field.kind !== 'text') throw refusal(misfitOf(title, field.kind));
    values.set(title, held ?? value);
  }
  return customJsonOf(Object.fromEntries(values));
}

/** Those of a lead's values that a student's field of the same title can hold. */
export async function carriedToStudent(db: Db, custom: string | null): Promise<string | null> {
  const values = customValuesIn(custom);
  const carried = (await customFieldsOf(db, 'student')).flatMap((field): [string, string][] => {
    const value = values[field.title];
    const held = value && fitted(value, field);
    return held ? [[field.title, held]] : [];
  });
  return customJsonOf(Object.fromEntries(carried));
}
