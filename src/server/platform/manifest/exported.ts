import { labels } from '@shared/platform';
import { hasAccess, type Caller } from '../access/caller';
import {
  exportOf,
  isSecret,
  line,
  naming,
  titleOf,
  withheld,
  yesOrNo,
  type AreaExport,
  type Detail,
  type Stored,
  type StoredRow,
} from '../areas/exported';
import { factsOf, wordFor } from '../areas/installed';
import type { Term } from '../areas/words';

const { secret, derived, working } = withheld;

const storedOf = (value: unknown): Stored =>
  typeof value === 'boolean'
    ? Number(value)
    : Array.isArray(value)
      ? value.join()
      : (value as Stored);

const termOf = (table: string, column: string): Term | undefined =>
  isSecret(column) ? undefined : (wordFor(`${table}.${column}`) ?? wordFor(column));

/** As much of one side of a change as the log would show this caller, and nothing of a table that is secret. */
function logged(side: string, { tableName }: StoredRow, caller: Caller): Detail[] {
  const table = String(tableName);
  if (exportOf(table) === secret) return [];
  if (!hasAccess(caller, factsOf(table)?.shownTo ?? 'signedIn')) return [];
  return Object.entries((JSON.parse(side) as object | null) ?? {}).flatMap(
    ([column, value]): Detail[] => {
      const term = termOf(table, column);
      return term ? [[term, storedOf(value)]] : [];
    },
  );
}

/** Settings are logged as head office's. One with no word is the program's own, such as the code for setting up. */
const settingOf = ({ name }: StoredRow): Term | undefined => termOf('department', String(name));

export const platformExport: AreaExport = {
  folder: '机构与设置',
  columns: {
    id: '记录号',
    version: working,
    pinyin: derived,
    initials: derived,
    createBy: '创建账号',
    createTime: '创建时间',
    updateBy: '修改账号',
    updateTime: '修改时间',
    userId: naming('员工', 'account'),
    roleId: naming('角色', 'role'),
    reason: '原因',
    note: '说明',
    month: '月份',
    firstDay: '开始日期',
    lastDay: '截止日期',
  },
  tables: {
    department: {
      columns: { category: { label: '类型', codes: labels.orgCategory }, orgCode: working },
    },
    account: {
      needs: 'user:export',
      columns: { lastDay: '到期日期', hasSignedIn: yesOrNo('登录过') },
    },
    accountDepartment: {
      title: '员工的校区与部门',
      needs: 'user:export',
      columns: { departmentId: naming('校区或部门', 'department') },
    },
    accountRole: { title: '员工的角色', needs: 'user:export' },
    role: { needs: 'role:list' },
    rolePermission: {
      title: '角色的权限',
      needs: 'role:list',
      columns: { permissionId: naming('权限', 'permission') },
    },
    roleDataRule: {
      title: '角色的数据规则',
      needs: 'role:list',
      columns: { ruleId: naming('数据规则', 'dataRule') },
    },
    permission: {
      needs: 'menu:list',
      columns: {
        kind: { label: '类型', codes: { menu: '菜单', button: '按钮' } },
        path: '页面地址',
        component: working,
      },
    },
    dataRule: {
      needs: 'menu:list',
      columns: { field: '字段', comparison: '条件', operand: '值' },
    },
    setting: {
      title: '改过的设置',
      isKept: (row) => settingOf(row) !== undefined,
      columns: {
        name: working,
        value: {
          label: '设置',
          details(value, row) {
            const term = settingOf(row);
            return term ? [[term, storedOf(JSON.parse(value))]] : [];
          },
        },
      },
    },
    restoration: { title: '恢复备份的记录', needs: 'backup:manage', columns: { place: working } },
    audit: {
      title: '操作日志',
      needs: 'log:list',
      knownBy: ['createTime', 'summary'],
      columns: { address: '来源地址', summary: '操作', path: working, input: working },
    },
    auditChange: {
      title: '操作日志的明细',
      needs: 'log:list',
      columns: {
        auditId: naming('操作', 'audit'),
        tableName: {
          label: '对象',
          details: (table) => [line('', titleOf(table) ?? '其他记录')],
        },
        recordId: '对象的记录号',
        before: { label: '修改前', details: logged },
        after: { label: '修改后', details: logged },
      },
    },
    session: secret,
    file: derived,
    discardedFile: working,
    migration: working,
    counter: working,
    request: working,
    importJob: working,
  },
};
