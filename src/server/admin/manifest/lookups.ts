import type { LookupSource } from '@server/platform';
import { departmentView } from '../departments/view';
import { accountView } from '../users/view';

export const staffSources: Record<string, LookupSource> = {
  sys_depart: {
    view: departmentView,
    texts: { depart_name: 'name' },
    values: { id: 'id', org_code: 'orgCode' },
    filters: { org_type: 'category', org_category: 'category' },
    order: 'orgCode',
  },
  sys_user: {
    view: accountView,
    texts: { realname: 'realname' },
    values: { id: 'id', username: 'username', realname: 'realname' },
    filters: { post: 'post', status: 'status' },
    order: 'pinyin',
    guarded: { username: 'user:list' },
  },
};
