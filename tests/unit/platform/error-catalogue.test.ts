import { expect, test } from 'vitest';
import { describeFailure } from '@base/failure';

test.each([
  [200, '该校区已有同名教室', 'refused', '该校区已有同名教室'],
  [200, 'NullPointerException', 'refused', '操作没有成功'],
  [401, 'Token失效，请重新登录', 'rejected', '身份认证失败，请重新登录'],
  [403, '随便什么', 'error', '拒绝访问'],
  [404, '随便什么', 'error', '很抱歉，资源未找到!'],
  ['expired', 'Token失效，请重新登录', 'expired', '很抱歉，登录已过期，请重新登录'],
  [500, '磁盘已满', 'error', '磁盘已满'],
  [500, 'Internal Server Error', 'error', '服务器出错了，请稍后重试'],
  [502, undefined, 'offline', '无法连接服务器'],
  [504, undefined, 'offline', '网络超时'],
  [510, '随便什么', 'error', '没有权限，请联系管理员授权'],
  [413, '请求内容太大', 'error', '请求内容太大'],
  ['timeout', undefined, 'offline', '网络超时'],
  ['unreachable', undefined, 'offline', '无法连接服务器'],
] as const)('%s saying %s', (status, said, kind, message) => {
  const body = said ? { success: false, message: said } : null;
  expect(describeFailure({ status, body })).toMatchObject({ kind, message });
});

test('success is judged by its flag, whatever the code; a page that is no envelope is an error', () => {
  expect(describeFailure({ status: 200, body: { success: true, code: 0 } })).toBeUndefined();
  expect(describeFailure({ status: 200, body: null })?.kind).toBe('error');
});
