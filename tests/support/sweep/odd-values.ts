export const ODD_VALUES = [
  null,
  '',
  '\0',
  '\ud800',
  -1,
  2 ** 53,
  0.5,
  true,
  [],
  {},
  [null],
  '9'.repeat(5000),
];

export const isChinese = (message = '') => /\p{Script=Han}/u.test(message);
