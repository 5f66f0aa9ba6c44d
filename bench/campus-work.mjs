// What the desks of one campus do all day, on that campus's own records.
import { randomUUID } from 'node:crypto';

const SEARCHES = ['王', '王子轩', 'wangzi', 'wzx'];
const ROLLS = 40;

const isOnPack = ({ draws }) => draws[0]?.kind === 'pack';

function inTurn(values) {
  let at = 0;
  return () => values[at++ % values.length];
}

/** The usernames of each campus's clerk, and of whoever may correct its roll calls. */
export async function staffOf({ signIn }, size) {
  if (size === 'small') return [{ clerk: 'desk1', academic: 'jiaowu1' }];
  const { call } = await signIn('admin');
  const { records } = await call('/sys/user/list?username=desk0*&pageSize=100');
  return records.map(({ username }) => ({
    clerk: username,
    academic: username.replace('desk', 'academic'),
  }));
}

export async function workOf(clerk, academic) {
  const recordsOf = async (user, path) => (await user.call(`${path}&pageSize=300`)).records;
  const students = await recordsOf(clerk, '/edu/student/list?column=createTime&order=asc');
  const running = await recordsOf(clerk, '/edu/clazz/list?classState=2');
  const coming = await recordsOf(clerk, '/edu/clazz/list?classState=1');
  const taken = await recordsOf(academic, '/edu/teacherRollCall/lessonList?scope=taken');
  const rolls = [];
  for (const { id } of taken.slice(0, ROLLS)) {
    const roll = await academic.call(`/edu/teacherRollCall/queryById?id=${id}`);
    // One with a make-up hanging on it could not be withdrawn.
    if (roll.entries.every(({ mark }) => ['present', 'late'].includes(mark))) rolls.push(roll);
  }

  const onSale = await clerk.call('/edu/product/queryOnSale');
  const [pack, goods] = ['pack', 'goods'].map((kind) => onSale.find((one) => one.kind === kind));

  const freePlaces = [...running, ...coming].flatMap((target) =>
    Array(target.capacity - target.studentNumber).fill(target),
  );
  const [nextStudent, nextClass, nextRoll, nextSearch] = [students, running, rolls, SEARCHES].map(
    inTurn,
  );
  const nextMark = inTurn([
    'present',
    'present',
    'present',
    'present',
    'late',
    'present',
    'present',
  ]);
  let newcomers = 0;
  const newcomer = () => ({
    name: `测新生${++newcomers}`,
    phone: `139${clerk.id.slice(-4)}${1000 + newcomers}`,
  });
  const search = (keyword) => `/edu/student/list?keyword=${encodeURIComponent(keyword)}`;

  return {
    nextRoll,
    nextPackRoll: inTurn(rolls.filter(({ entries }) => entries.some(isOnPack))),

    /** The path of each kind of read, for the next record in turn. */
    reads: [
      () => search(nextSearch()),
      () => search(nextStudent().phone.slice(-4)),
      () => `/edu/student/queryById?id=${nextStudent().id}`,
      () => `/edu/studentClazz/getSignUpPageList?studentId=${nextStudent().id}`,
      () => `/edu/charge/list?studentId=${nextStudent().id}`,
      () => '/edu/student/list',
      () => '/edu/clazz/list?classState=1',
      () => `/edu/student/listInClazz?clazzId=${nextClass().id}`,
      () => `/edu/teacherRollCall/list?clazzId=${nextClass().id}`,
    ],

    addStudent: (desk) => desk.call('/edu/student/add', { ...newcomer(), requestId: randomUUID() }),

    /** A new student, a place, a charge, a payment and a receipt. */
    enrolAndPay(desk) {
      const { id: clazzId, lessonPrice } = freePlaces.pop();
      const charge = {
        chargeMode: 0,
        lessonNumber: 8,
        practicalAmount: 8 * lessonPrice,
        payMethod: 'cash',
      };
      return desk.call('/edu/studentClazz/signUp', {
        requestId: randomUUID(),
        student: newcomer(),
        clazzId,
        charge,
      });
    },

    /** A new student, a class, a pack and goods, with a discount and two payments. */
    order(desk) {
      const { id: clazzId, lessonPrice } = freePlaces.pop();
      return desk.call('/edu/order/add', {
        requestId: randomUUID(),
        student: newcomer(),
        lines: [{ clazzId, lessonNumber: 8 }, { productId: pack.id }, { productId: goods.id }],
        discountAmount: 100,
        discountReason: '连报',
        payments: [
          { amount: 8 * lessonPrice + goods.price - 100, payMethod: 'cash' },
          { amount: pack.price, payMethod: 'wechat' },
        ],
      });
    },

    async callRoll(roll) {
      const { lesson, entries, version } = roll;
      const marks = entries.map(({ studentId }) => ({ studentId, mark: nextMark() }));
      const order = { requestId: randomUUID(), id: lesson.id, version, marks };
      Object.assign(roll, await academic.call('/edu/teacherRollCall/save', order));
    },
  };
}
