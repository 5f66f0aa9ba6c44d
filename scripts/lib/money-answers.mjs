// What a server says about its money.

const ALL = 'pageSize=10000';

/** The demo's balances, reports, receipts and slips, by address. */
export async function moneyAnswersOf(url) {
  const login = await fetch(`${url}/sys/login`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ username: 'admin', password: 'demo123456' }),
  });
  const headers = { 'X-Access-Token': (await login.json()).result.token };
  const answers = {};
  async function ask(path) {
    const { success, message, result } = await (await fetch(url + path, { headers })).json();
    if (!success) throw new Error(`${path}: ${message}`);
    return (answers[path] = result);
  }

  const dayAt = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
  const period = `from=${dayAt(-360)}&to=${dayAt(-1)}`;
  for (const groupBy of ['both', 'month', 'campus'])
    await ask(`/edu/report/finance/list?groupBy=${groupBy}&${period}&${ALL}`);
  for (const list of ['posting', 'lessonUse', 'teacherHours'])
    await ask(`/edu/report/${list}/list?${period}&${ALL}`);
  for (const list of ['report/balance', 'report/arrears', 'dayClose'])
    await ask(`/edu/${list}/list?${ALL}`);
  for (const { id } of (await ask(`/edu/returnCharge/list?${ALL}`)).records)
    await ask(`/edu/returnCharge/queryById?id=${id}`);
  const { records } = await ask(`/edu/charge/list?${ALL}`);
  for (const { id } of records) await ask(`/edu/receipt/queryByChargeId?chargeId=${id}`);
  for (const studentId of new Set(records.map((charge) => charge.studentId)))
    await ask(`/edu/credit/statement?studentId=${studentId}`);
  return answers;
}
