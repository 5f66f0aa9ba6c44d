import { NoResult, query } from './endpoint';
import { optional, reference, text } from './fields';
import { z } from './zod';

/** The only pairs that can be asked about, in the wire's names. */
export const uniqueFields = {
  sys_user: ['username', 'phone', 'email', 'work_no'],
  sys_role: ['role_code'],
  sys_dict: ['dict_code'],
} as const;

export type UniqueTable = keyof typeof uniqueFields;
export type UniqueField = (typeof uniqueFields)[UniqueTable][number];

export const NOT_OFFERED = '不支持检查这一项';
const question = { fieldVal: text('要检查的内容', 100), dataId: optional(reference('记录')) };
const answer = { output: NoResult, reads: [], done: '该值可用！' } as const;

/** Each succeeds if the value is free, and is refused if it is taken. */
export const uniqueness = {
  check: query('/sys/duplicate/check', {
    ...answer,
    summary: '检查是否重复',
    access: ['user:add', 'user:edit', 'role:add', 'role:edit', 'dict:add', 'dict:edit'],
    input: z.object({
      tableName: z.enum(Object.keys(uniqueFields) as UniqueTable[], NOT_OFFERED),
      fieldName: z.enum(Object.values(uniqueFields).flat(), NOT_OFFERED),
      ...question,
    }),
  }),
  checkUser: query('/sys/duplicate/checkUser', {
    ...answer,
    summary: '检查员工资料是否重复',
    access: ['user:add', 'user:edit'],
    input: z.object({ fieldName: z.enum(uniqueFields.sys_user, NOT_OFFERED), ...question }),
  }),
};
