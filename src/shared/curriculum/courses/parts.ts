// What the lists that hang off a course have in common.
import {
  exportEndpoints,
  importEndpoints,
  integer,
  orderedBy,
  reference,
  type Endpoint,
  type ListRequest,
  type SheetDefinition,
  type SheetEndpoints,
  type z,
} from '@shared/platform';

export interface OfCourse {
  courseId: string;
}

export const ofCourse = { courseId: reference('课程') };
export const SortNo = integer('序号', 1, 9999, { whenBlank: '请输入序号!' });

/** Every campus teaches from the same content, and a change to it reaches all their classes. */
export const changingContent = { access: 'course:edit', headOfficeOnly: true } as const;

export const contentRights = {
  readBy: 'course:list',
  changedBy: changingContent.access,
  headOfficeOnly: true,
} as const;

/** A list that goes in teaching order unless another is asked for. */
export function inTeachingOrder<Request extends ListRequest, Sent>(
  input: z.ZodType<Request, Sent>,
): z.ZodType<Request, Sent> {
  return orderedBy(input, 'sortNo', 'asc');
}

export function contentSheets(list: Endpoint, sheet: SheetDefinition): SheetEndpoints<OfCourse> {
  return {
    ...exportEndpoints(list, 'course:export', sheet),
    ...importEndpoints<OfCourse>(list, 'course:import', sheet, {
      scope: ofCourse,
      headOfficeOnly: true,
    }),
  };
}
