import { z } from '../zod';
import { query } from './endpoint';
import { Option } from './fields';

export const dictionaries = {
  items: query('/sys/dict/getDictItems/{code}', {
    summary: '字典项',
    access: 'signedIn',
    input: z.object({
      code: z
        .string('字典Code不能为空!')
        .min(1, '字典Code不能为空!')
        .regex(/^\w{0,100}$/, '没有这个字典'),
    }),
    output: z.array(Option.extend({ title: z.string() })),
    cacheable: true,
    reads: ['dictionary'],
  }),
};
