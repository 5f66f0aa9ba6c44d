import { labels } from '@shared/platform';
import { hasAccess, type Caller } from '../access/caller';
import {
  isSecret,
  line,
  naming,
  withheld,
  yesOrNo,
  type AreaExport,
  type Detail,
  type Stored,
  type StoredRow,
} from '../areas/exported';
import { factsOf, wordFor } from '../areas/installed';

const { secret, derived, working } = withheld;

const storedOf = (value: unknown): Stored =>
  typeof value === 'boolean'
    ? Number(value)
    : Array.isArray(value)
      ? value.join()
      : (value as Stored);

/** As much of one side of a change as the log would show this caller. */
function logged(side: string, { tableName }: StoredRow, caller: Caller): Detail[] {
  if (!hasAccess(caller, factsOf(String(tableName))?.shownTo ?? 'signedIn')) return [];
  return Object.entries((JSON.parse(side) as object | null) ?? {}).flatMap(
    ([column, value]): Detail[] => {
      const term = wordFor(`${tableName}.${column}`) ?? wordFor(column);
      return term && !isSecret(column) ? [[term, storedOf(value)]] : [];
    },
  );
}

const titleOf = (table: string): string =>
  factsOf(table)?.named?.[0] ?? factsOf(table)?.ofStudent?.label ?? '其他记录';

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
      // One that the log has no word for is the program's own, such as the code for setting up.
      isKept: ({ name }) => wordFor(String(name)) !== undefined && !isSecret(String(name)),
      columns: {
        name: working,
        value: {
          label: '设置',
          details(value, { name }) {
            const term = wordFor(String(name));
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
          details: (table) => [line('', titleOf(table))],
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
