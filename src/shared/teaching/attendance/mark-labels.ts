// Apart from the schema, so that the phone pages can name a mark without its library.
export const markLabels = {
  present: '到课',
  late: '迟到',
  absent: '缺勤',
  leave: '请假',
  makeUp: '补课',
} as const;
