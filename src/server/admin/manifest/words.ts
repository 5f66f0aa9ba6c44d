import { labels } from '@shared/platform';
import { menuLabels } from '@shared/admin';
import { plainly, type Words } from '@server/platform';

export const adminWords: Words = {
  ...plainly({
    'service.description': '设置内容',
    restoredBy: '恢复人',
    backupFolder: '备份的第二个位置',
    content: '正文',
    secrets: '密钥',
  }),
  'announcement.status': { label: '状态', codes: labels.sendStatus },
  priority: { label: '优先级', codes: labels.priority },
  audience: { label: '发给', codes: labels.msgType },
  userIds: { label: '接收人', of: 'account' },
  isEnabled: { label: '状态', codes: labels.itemStatus },
  roleIds: { label: '角色', of: 'role' },
  departmentIds: { label: '校区与部门', of: 'department' },
  permissionIds: { label: '权限', of: 'permission' },
  ruleIds: { label: '数据规则', of: 'dataRule' },
  'permission.parentId': { label: '上级', of: 'permission' },
  'permission.hidden': { label: '隐藏', codes: menuLabels.flag },
  'permission.isRouted': { label: '可以打开', codes: menuLabels.flag },
  'permission.keepAlive': { label: '保留页面状态', codes: menuLabels.flag },
  'permission.alwaysShow': { label: '合并为一项', codes: menuLabels.flag },
  'permission.whenDenied': { label: '无权限时', codes: menuLabels.permsType },
  'permission.status': { label: '状态', codes: menuLabels.status },
};
