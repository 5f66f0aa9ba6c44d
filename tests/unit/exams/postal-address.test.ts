import { expect, test } from 'vitest';
import { splitAddress } from '@shared/exams';

test.each([
  ['湖北省武汉市洪山区珞喻路 100 号', ['湖北省', '武汉市', '洪山区', '珞喻路 100 号']],
  ['上海市 浦东新区 花木路 8 号', ['上海市', '上海市', '浦东新区', '花木路 8 号']],
  ['江苏省苏州市昆山市前进路 1 号', ['江苏省', '苏州市', '昆山市', '前进路 1 号']],
  ['广西壮族自治区南宁市阳光小区 3 栋', ['广西壮族自治区', '南宁市', '', '阳光小区 3 栋']],
  ['梧桐路 18 号', ['', '', '', '梧桐路 18 号']],
])('%s is split without losing a word', (line, parts) => {
  expect(Object.values(splitAddress(line))).toEqual(parts);
});
