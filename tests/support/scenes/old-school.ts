// An invented school, as its old system would export it, and what its families are owed.
import { utils, write } from 'xlsx';
import { addDays } from '@shared/platform';
import type { Cells } from '../files/sheet-files';

const CAMPUSES = ['东湖校区', '西岭校区', '南塘校区'];
const COURSES = [
  ['书法', 120],
  ['围棋', 150],
  ['素描', 135],
] as const;
const CLASS_SIZE = 12;

export function workbook(name: string, sheets: Record<string, Cells>) {
  const book = utils.book_new();
  for (const [title, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), title);
  return new File([write(book, { type: 'buffer', bookType: 'xlsx' })], name);
}

const pick = (characters: string, at: number) => characters[at % characters.length]!;
// Lengths with no common factor, so that names repeat about as rarely as in a real roster.
const nameOf = (at: number) =>
  pick('王李张刘陈杨黄赵周吴徐孙单曾朱胡郭何林高罗郑梁', at >> 1) +
  pick('子雨浩欣梓思一若宇诗佳俊语书明嘉文天心可安清知沐景星云乐亦', at) +
  pick('涵轩桐萱然怡辰彤泽宁墨禾航瑶琪博睿妍晨阳舟', at >> 2);

const HEADINGS =
  '校区 学员姓名 手机号 班级 课程 类型 剩余课时 赠送课时 剩余金额 欠费 储值余额 有效期至'.split(
    ' ',
  );
type Balance = Partial<Record<string, string | number>>;

export function inventSchool(childCount: number, today: string) {
  const classes = new Map<string, (string | number)[]>();
  const rows: Balance[] = [];
  const children = Array.from({ length: childCount }, (_, at) => {
    // Children come in pairs, and every fifth pair are siblings.
    const campus = CAMPUSES[(at >> 1) % 3]!;
    const phone = String(13_586_020_000 + (at % 10 === 1 ? at - 1 : at));
    const [course, price] = COURSES[Math.floor(at / 6) % 3]!;
    const series = Math.floor(at / (9 * CLASS_SIZE)) + 1;
    const className = `${course}${series}班`;
    const slot = series % 14;
    classes.set(campus + className, [
      campus,
      className,
      course,
      `${pick('林韩沈', CAMPUSES.indexOf(campus))}${course}${pick('甲乙丙丁', Math.floor(series / 14))}`,
      `${course}室`,
      `周${pick('一二三四五六日', slot)}`,
      slot < 7 ? '16:00' : '18:00',
      slot < 7 ? '17:30' : '19:30',
      addDays(today, -28),
      addDays(today, 56),
    ]);
    const lessons = 1 + (at % 11);
    const money = (lessons * price * 100 - ((at * 37) % 5000)) / 100;
    const inClass = { 班级: className, 剩余课时: lessons, 剩余金额: money };
    const balances: Balance[][] = [
      [inClass],
      [{ ...inClass, 欠费: 200.5 }],
      [{ ...inClass, 剩余课时: lessons + 0.5 }],
      [{ ...inClass, 类型: '课时包', 赠送课时: 2, 有效期至: addDays(today, 200) }],
      [{ 班级: className, 类型: '季卡', 剩余金额: 596.74, 有效期至: addDays(today, 61) }],
      [inClass, { 课程: '钢琴', 类型: '一对一', 剩余课时: 8, 剩余金额: 2400 }],
      [{ ...inClass, 储值余额: 300.01 }],
      [{ 类型: '定金', 剩余金额: 500 }],
      [{ 班级: className, 剩余课时: 0, 剩余金额: 0, 欠费: 300 }],
      [{ 班级: className, 剩余课时: -2, 剩余金额: -2 * price }],
      [inClass, inClass],
    ];
    const child = { 校区: campus, 学员姓名: nameOf(at), 手机号: phone };
    rows.push(...balances[at % balances.length]!.map((balance) => ({ ...child, ...balance })));
    return child;
  });

  const fenOf = (...headings: string[]) =>
    rows.flatMap((row) => headings.map((heading) => Math.round(Number(row[heading] ?? 0) * 100)));
  const total = (figures: number[]) => figures.reduce((a, b) => a + b, 0) / 100;
  const footer = HEADINGS.map((heading, at) =>
    at === 0 ? '合计' : /课时|金额|欠费|余额/.test(heading) ? total(fenOf(heading)) : null,
  );
  const whole = {
    rowCount: rows.length,
    units: total(fenOf('剩余课时', '赠送课时')),
    heldAmount: total(fenOf('剩余金额', '储值余额').map((fen) => Math.max(0, fen))),
    arrearsAmount: total([...fenOf('欠费'), ...fenOf('剩余金额').map((fen) => Math.max(0, -fen))]),
  };
  const files = [
    workbook('剩余课时导出.xlsx', {
      Sheet1: [
        ['学员剩余课时表'],
        HEADINGS,
        ...rows.map((row) => HEADINGS.map((heading) => row[heading] ?? null)),
        footer,
      ],
    }),
    workbook('机构资料.xlsx', {
      学员档案: [
        ['学生姓名', '母亲姓名', '母亲电话', '所属校区', '性别', '接送方式'],
        ...children.map(({ 校区, 学员姓名, 手机号 }, at) => [
          学员姓名,
          nameOf(Number(手机号.slice(-6)) + 7),
          手机号,
          校区,
          pick('男女', at),
          at % 3 ? '家长接' : '自己走',
        ]),
      ],
      班级列表: [
        '校区 班级名称 课程 任课老师 教室 上课日 上课时间 下课时间 开班日期 结课日期'.split(' '),
        ...classes.values(),
      ],
      意向客户: [
        ['姓名', '电话', '校区', '来源渠道'],
        ['闻小满', '13900001111', CAMPUSES[0]!, '地推'],
      ],
    }),
  ];
  return { files, whole, children, classCount: classes.size };
}
