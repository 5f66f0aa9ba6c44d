import { queries } from '../contract/endpoint';
import { Option, text } from '../contract/fields';
import { Keyword } from '../contract/lists';
import { z } from '../contract/zod';

export const NO_SUCH_DICTIONARY = '没有这个字典';

/** The table codes that the screens use. */
export const lookupCodes = {
  staff: 'sys_user,realname,id',
  campuses: 'sys_depart,depart_name,id,org_category=2',
  courses: 'edu_course,title,id',
} as const;

/** A dictionary's code, or `table,text,value[,condition]`. */
const Code = z
  .string('字典Code不能为空!')
  .min(1, '字典Code不能为空!')
  .regex(/^\w{0,100}(,[ -~]{1,200})?$/, NO_SUCH_DICTIONARY);

// Disabled items are included, since old records still need their labels.
const Items = z.array(Option.extend({ title: z.string(), disabled: z.boolean().optional() }));

const lookingUp = queries({
  access: 'signedIn',
  reads: ['dictionary', 'organisation', 'user', 'course'],
});

export const lookups = {
  items: lookingUp('/sys/dict/getDictItems/{code}', {
    summary: '字典项',
    input: z.object({ code: Code }),
    output: Items,
    cacheable: true,
  }),
  searchItems: lookingUp('/sys/dict/loadDict/{code}', {
    summary: '搜索字典项',
    input: z.object({ code: Code, keyword: Keyword }),
    output: Items,
  }),
  itemTexts: lookingUp('/sys/dict/loadDictItem/{code}', {
    summary: '字典项的名称',
    input: z.object({ code: Code, key: text('数据值', 2000) }),
    output: z.array(z.string()),
  }),
};
