import { expect, test } from 'vitest';
import type { MenuEntry } from '@shared/admin';
import { canonicalUrl, pagesOf } from '@base/addresses/routing';
import { planClose } from '@base/store/tabs';
import { allowanceFor } from '@kit/controls/rights';
import { greetingAt } from '../../../src/renderer/app/shell/greeting';

const HOME = '/dashboard/analysis';

const entry = (path: string, more: Partial<MenuEntry> = {}): MenuEntry => ({
  id: path,
  path,
  name: path,
  component: 'Some/Screen',
  route: '1',
  meta: { title: path, keepAlive: true, internalOrExternal: false },
  ...more,
});

const pages = pagesOf([
  entry(HOME),
  entry('/group', {
    component: 'layouts/RouteView',
    children: [entry('/edu/seatList'), entry('/clazz/detail')],
  }),
  entry('/moved', { redirect: '/edu/seatList' }),
  entry('/student/detail'),
  entry('/interestedStudent/detail'),
  entry('/unrouted', { route: '0' }),
]);

test.each([
  ['/', HOME],
  ['/dashboard/workplace', HOME],
  ['/user/login', HOME],
  ['/user/login?redirect=%2Fedu%2FseatList%3Fa%3D1', '/edu/seatList?a=1'],
  ['/user/login?redirect=//localhost', HOME],
  ['/user/login?redirect=/user/login', HOME],
  ['/edu/seatlist/', '/edu/seatList'],
  ['/group', '/edu/seatList'],
  ['/moved', '/edu/seatList'],
  ['/clazz/detail/7', '/clazz/detail?clazzId=7'],
  ['/clazz/detail?classId=7&courseId=1', '/clazz/detail?clazzId=7'],
  ['/student/detail/8', '/student/detail?id=8'],
  ['/interestedStudent/detail/8', '/interestedStudent/detail?id=8'],
  ['/unrouted', '/404'],
  ['/nowhere', '/404'],
])('%s leads to %s', (url, expected) => {
  const { pathname, search } = new URL(url, 'app://desk');
  expect(canonicalUrl(pages, pathname, search)).toBe(expected);
});

test.each([
  ['b', 'b', 'self', { closing: ['b'], next: 'a' }],
  ['c', 'a', 'self', { closing: ['a'], next: 'c' }],
  ['a', 'c', 'left', { closing: ['a', 'b'], next: 'c' }],
  ['a', 'b', 'right', { closing: ['c'], next: 'a' }],
  [HOME, 'b', 'others', { closing: ['a', 'c'], next: HOME }],
  ['a', HOME, 'self', { refusal: '首页不能关闭' }],
] as const)('showing %s, closing from %s: %s', (active, target, scope, plan) => {
  expect(planClose([HOME, 'a', 'b', 'c'], active, target, scope)).toEqual(plan);
});

test('the last tab stays', () => {
  expect(planClose([HOME], HOME, HOME, 'self')).toEqual({ refusal: '这是最后一页，不能再关闭了' });
});

test('a button is hidden or disabled unless granted or left unchecked', () => {
  const define = (action: string, type: string, status = '1') => ({
    action,
    type,
    status,
    describe: '',
  });
  const rights = {
    auth: [define('granted', '1')],
    allAuth: [
      define('granted', '1'),
      define('hide', '1'),
      define('disable', '2'),
      define('unchecked', '1', '0'),
    ],
  };
  const codes = ['granted', 'hide', 'disable', 'unchecked', 'unknown'];
  expect(codes.map((code) => allowanceFor(rights, code))).toEqual([
    'allowed',
    'hidden',
    'disabled',
    'allowed',
    'hidden',
  ]);
});

test('the greeting follows the hour', () => {
  expect([8, 9, 11, 12, 13, 14, 19, 20].map(greetingAt).join()).toBe(
    '早上好,上午好,上午好,中午好,中午好,下午好,下午好,晚上好',
  );
});
