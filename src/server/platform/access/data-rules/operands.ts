import {
  amount,
  date,
  labelOf,
  ruleColumnOf,
  ruleLabels,
  toYuan,
  type RuleColumn,
  type z,
} from '@shared/platform';
import type { Context } from '../../calls/handler';
import { lookUpItems } from '../../dictionaries/lookups';
import { Refusal } from '../../http/refusal';
import type { Rule } from './reach';

function read<Value>(field: z.ZodType<Value>, typed: string): Value {
  const parsed = field.safeParse(typed);
  if (parsed.success) return parsed.data;
  throw Refusal.at('ruleValue', parsed.error.issues[0]?.message ?? '规则值不正确');
}

/** The name of each chosen value; undefined for one that does not exist. */
async function namesOf(
  context: Context,
  { lookup = '', variable }: RuleColumn,
  values: string[],
): Promise<(string | undefined)[]> {
  const items = await lookUpItems(context, lookup, { values });
  return values.map((value) =>
    value === variable
      ? ruleLabels.variable[variable]
      : items.find((item) => item.value === value)?.text,
  );
}

/** What was typed for the column, in the form that is stored. */
export async function readOperand(
  context: Context,
  column: RuleColumn,
  typed: string,
): Promise<string> {
  if (typed === column.variable) return typed;
  if (column.kind === 'date') return read(date('规则值'), typed);
  if (column.kind === 'money') return String(toYuan(read(amount('规则值'), typed)));
  if (column.kind === 'text') {
    if (typed.includes('#{')) throw Refusal.at('ruleValue', `${column.label}不能使用变量`);
    return typed;
  }
  const values = [...new Set(typed.split(',').filter(Boolean))];
  if (values.length === 0 || (await namesOf(context, column, values)).includes(undefined)) {
    throw Refusal.at('ruleValue', `请从列表中选择${column.label}`);
  }
  return values.join();
}

/** “任课教师 是 当前用户” */
export async function describeRule(context: Context, rule: Rule): Promise<string> {
  const { operand } = rule;
  const column = ruleColumnOf(rule.permissionId, rule.field);
  if (!column) return '字段已不存在';
  const names =
    column.kind === 'choice'
      ? await namesOf(context, column, operand.split(','))
      : [operand === column.variable ? labelOf(ruleLabels.variable, operand) : operand];
  const value = names.map((name) => name ?? '（已删除）').join('、');
  return `${column.label} ${ruleLabels.condition[rule.comparison]} ${value}`;
}
