import {
  conditionsByKind,
  isRuledPage,
  ruleColumnOf,
  RuleStatus,
  type DataRule,
  type DataRuleFields,
  type dataRules,
  type z,
} from '@shared/platform';
import type { Context, Handlers, Parsed } from '../../calls/handler';
import { like } from '../../db/queries/search';
import { Refusal } from '../../http/refusal';
import { deleteRecords, insertRecord, updateRecord, type Columns } from '../../records/writes';
import { requireWholeView } from '../delegation';
import { isBuiltInRule } from './built-in';
import { describeRule, readOperand } from './operands';

const RULE = {
  table: 'dataRule',
  label: '数据规则',
  whenInUse: '还有角色在用这条规则，请先在“授权”里取消',
} as const;

async function findRules(
  search: Parsed<typeof dataRules.search> & { id?: string },
  context: Context,
): Promise<DataRule[]> {
  const { db } = context;
  let found = db
    .selectFrom('dataRule')
    .innerJoin('permission', 'permission.id', 'dataRule.permissionId')
    .selectAll('dataRule')
    .select('permission.title as pageTitle')
    .orderBy('permissionId')
    .orderBy('dataRule.createTime')
    .orderBy('dataRule.id');
  if (search.id) found = found.where('dataRule.id', '=', search.id);
  if (search.permissionId) found = found.where('permission.id', '=', search.permissionId);
  if (search.ruleName) found = found.where(like('name', 'contains', search.ruleName));
  if (search.ruleValue) found = found.where(like('operand', 'contains', search.ruleValue));
  const uses = await db
    .selectFrom('roleDataRule')
    .innerJoin('role', 'role.id', 'roleDataRule.roleId')
    .select(['ruleId', 'id', 'name'])
    .orderBy('id')
    .execute();

  const rules = [];
  for (const rule of await found.execute()) {
    const roles = uses.filter(({ ruleId }) => ruleId === rule.id);
    rules.push({
      ...rule,
      ruleName: rule.name,
      ruleColumn: rule.field,
      ruleConditions: rule.comparison,
      ruleValue: rule.operand,
      ruleText: await describeRule(context, rule),
      roleIds: roles.map(({ id }) => id),
      roleNames: roles.map(({ name }) => name).join('、'),
      isBuiltIn: isBuiltInRule(rule.id),
    });
  }
  return rules;
}

async function requireRule(id: string, context: Context): Promise<DataRule> {
  const [rule] = await findRules({ id }, context);
  if (!rule) throw new Refusal('数据规则不存在');
  return rule;
}

async function toColumns(
  fields: Record<Exclude<keyof z.output<typeof DataRuleFields>, 'status'>, string> & {
    status?: string | null;
  },
  context: Context,
): Promise<Columns<'dataRule'>> {
  const { permissionId, ruleColumn: field } = fields;
  if (!isRuledPage(permissionId)) throw Refusal.at('permissionId', '这个页面不支持数据规则');
  await requireWholeView(context, [permissionId]);
  const column = ruleColumnOf(permissionId, field);
  if (!column) throw Refusal.at('ruleColumn', '这个页面没有这个字段');
  const comparison = conditionsByKind[column.kind].find((known) => known === fields.ruleConditions);
  if (!comparison) throw Refusal.at('ruleConditions', `${column.label}不能用这个条件`);
  return {
    permissionId,
    name: fields.ruleName,
    field,
    comparison,
    operand: await readOperand(context, column, fields.ruleValue),
    status: fields.status ?? RuleStatus.enabled,
  };
}

/** The stored columns hold codes and ids, so the log also gets the rule in words. */
function logWording({ changes }: Context, before: DataRule | null, after: DataRule): DataRule {
  if (before?.ruleText !== after.ruleText) {
    const sides = { before: before && { rule: before.ruleText }, after: { rule: after.ruleText } };
    changes.push({ table: RULE.table, id: after.id, campusId: undefined, ...sides });
  }
  return after;
}

export const dataRuleHandlers: Handlers<typeof dataRules> = {
  get: ({ id }, context) => requireRule(id, context),
  ofPage: findRules,
  search: findRules,

  async add(fields, context) {
    const id = await insertRecord(context, 'dataRule', await toColumns(fields, context));
    return logWording(context, null, await requireRule(id, context));
  },

  async edit(input, context) {
    const previous = await requireRule(input.id, context);
    const fields = { ...previous, ...input };
    if (fields.permissionId !== previous.permissionId)
      throw Refusal.at('permissionId', '规则所属的页面不能修改');
    await updateRecord(context, RULE, input, await toColumns(fields, context));
    return logWording(context, previous, await requireRule(input.id, context));
  },

  async remove({ id }, context) {
    const { permissionId, ruleName, isBuiltIn } = await requireRule(id, context);
    await requireWholeView(context, [permissionId]);
    if (isBuiltIn) throw new Refusal(`“${ruleName}”是内置规则，不能删除，可以改为停用`);
    return deleteRecords(context, RULE, [id]);
  },
};
