import { RuleStatus, RuleVariable } from '@shared/platform';
import type { Columns } from '../../records/writes';

/** Offered in every role's grants, and switched on for none. */
export const builtInRules: (Columns<'dataRule'> & { id: string })[] = [
  {
    id: 'rule:ownClasses',
    permissionId: 'menu:classes',
    name: '教师只看自己任教的班级',
    field: 'teacherId',
    comparison: '=',
    operand: RuleVariable.user,
    status: RuleStatus.enabled,
  },
];

export const isBuiltInRule = (id: string): boolean => builtInRules.some((rule) => rule.id === id);
