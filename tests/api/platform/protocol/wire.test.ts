import { expect, test } from 'vitest';
import { contract, endpoints } from '@shared/boot';
import { startWorld } from '../../../support/servers/world';

const { url, admin, addClass, addStudent } = await startWorld();
const json = { 'content-type': 'application/json' };

async function send(
  path: string,
  {
    headers = {},
    ...init
  }: { method?: string; body?: string | URLSearchParams; headers?: object } = {},
) {
  const response = await fetch(url + path, {
    ...init,
    headers: { 'X-Access-Token': admin.token!, ...headers },
  });
  return { status: response.status, ...(await response.json()) };
}

test('the API answers at the root and under /jeecg-boot, in one envelope', async () => {
  for (const base of ['', '/jeecg-boot']) {
    expect(await send(`${base}/sys/dict/getDictItems/sex?_t=1`)).toEqual({
      status: 200,
      success: true,
      code: 200,
      message: '操作成功！',
      timestamp: expect.any(Number),
      result: [
        { value: '1', text: '男', title: '男' },
        { value: '2', text: '女', title: '女' },
      ],
    });
  }
});

test('clazzId and classId are both understood, in JSON, a form or the query', async () => {
  const [{ id }, student] = [await addClass(), await addStudent()];
  const body = new URLSearchParams({ clazzId: id, studentId: student.id });
  expect((await send('/edu/studentClazz/signUpNoSeat', { method: 'POST', body })).success).toBe(
    true,
  );
  for (const name of ['clazzId', 'classId']) {
    expect((await send(`/edu/student/listInClazz?${name}=${id}`)).result).toHaveLength(1);
  }
});

test.each([
  ['/nowhere', {}, 404, '很抱歉，资源未找到!'],
  ['/edu/student/add', {}, 200, '不支持 GET 请求，请使用 POST'],
  ['/sys/dict/getDictItems/sex?a=1', { method: 'PUT' }, 200, '不支持 PUT 请求，请使用 GET'],
  ['/edu/student/add/more', {}, 404, '很抱歉，资源未找到!'],
  ['/edu/student/list?pageSize=10001', {}, 200, '每页条数须为 1 到 10000 的整数'],
  ['/edu/student/list?sex=boy', {}, 200, '查询条件须为数字'],
  ['/edu/student/list?birthday_end=soon', {}, 200, '查询日期不是有效的日期'],
  ['/edu/student/queryById?id=%00', {}, 200, '请选择记录!'],
  ['/sys/dict/getDictItems/', {}, 200, '字典Code不能为空!'],
  ['/sys/dict/getDictItems/%E0%A4%A', {}, 400, '请求内容无法识别'],
  ['/edu/student/add', { method: 'POST', headers: json, body: '{' }, 400, '请求内容无法识别'],
  [
    '/edu/student/add',
    { method: 'POST', headers: json, body: '[]' },
    200,
    '请求内容须为 JSON 对象',
  ],
  ['/edu/student/add', { method: 'POST', headers: json }, 200, '请输入学员姓名!'],
  [
    '/edu/student/add',
    { method: 'POST', headers: json, body: ' '.repeat(2 ** 21 + 1) },
    413,
    '2 MB',
  ],
])('a bad request to %s gets a Chinese answer (%#)', async (path, init, status, message) => {
  expect(await send(path, init)).toMatchObject({
    status,
    success: false,
    message: expect.stringContaining(message),
  });
});

test('a batch may name as many ids as a page holds; a longer address is refused in Chinese', async () => {
  const remove = async (count: number) => {
    const ids = Array.from({ length: count }, (_, index) => 10n ** 18n + BigInt(index)).join();
    return (await admin.refusal(contract.students.removeMany, { ids })).message;
  };
  expect(await remove(10_000)).toContain('学员不存在');
  expect(await remove(13_200)).toContain('请求地址过长');
});

test('the OpenAPI document describes every call in the spelling of the wire', async () => {
  const { paths } = await (await fetch(`${url}/openapi.json`)).json();
  expect(Object.keys(paths)).toEqual(endpoints.map(({ path }) => path));
  const { schema } =
    paths[contract.enrolments.signUp.path].post.requestBody.content['application/json'];
  expect(schema.required).toEqual(['clazzId']);
  expect(schema.properties.studentId).toBeDefined();
  expect(paths['/edu/student/list'].get.parameters).toContainEqual(
    expect.objectContaining({ name: 'keyword', required: false }),
  );
});
