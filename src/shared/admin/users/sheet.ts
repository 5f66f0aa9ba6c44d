import {
  both,
  campusPhrasing,
  labels,
  sexColumn,
  sheetEndpoints,
  type SheetDefinition,
} from '@shared/platform';
import { users, type User } from './contract';

const { 1: active, 2: frozen } = labels.userStatus;

export const userSheet: SheetDefinition<keyof User> = {
  label: '员工',
  advice: '导入的员工没有密码：请逐个“重置密码”，或让他们用短信找回。已有的账号不会被改动。',
  columns: [
    both('realname', '姓名', 'name', {
      isRequired: true,
      aliases: ['真实姓名', '员工姓名', '员工'],
    }),
    both('username', '登录账号', 'identifier', {
      isRequired: true,
      aliases: ['账号', '帐号', '用户名'],
    }),
    { field: 'roleNames', input: 'selectedroles', title: '角色', kind: 'choices', isVital: true },
    {
      field: 'departNames',
      input: 'selecteddeparts',
      title: '校区与部门',
      kind: 'choices',
      isVital: true,
      rephrase: campusPhrasing,
      aliases: ['校区', '所属校区', '部门'],
    },
    both('post', '职务', 'choice', { codes: labels.post, aliases: ['岗位', '职位'] }),
    both('phone', '手机号', 'phone', { aliases: ['电话', '手机', '手机号码', '联系电话'] }),
    both('email', '邮箱', 'identifier', { aliases: ['电子邮件', '电子邮箱'] }),
    both('workNo', '工号', 'identifier', { isVital: true, aliases: ['员工编号'] }),
    sexColumn,
    both('expirationTime', '到期日期', 'date', { isVital: true }),
    both('status', '状态', 'choice', { isVital: true, codes: { 1: active, 2: frozen } }),
  ],
};

export const userSheets = sheetEndpoints(users.list, 'user', userSheet);
