// What the lists that hang off a course have in common.
import {
  exportEndpoints,
  importEndpoints,
  integer,
  orderedBy,
  reference,
  type Endpoint,
  type ListRequest,
  type Permission,
  type RecordEndpoints,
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

/** For a list that has one right for all of its changes. */
export function guardedBy<Records extends RecordEndpoints>(
  records: Records,
  reading: Permission,
  writing: { access: Permission; headOfficeOnly?: boolean },
): Records {
  const guarded = Object.entries<Endpoint>({ ...(records as RecordEndpoints) }).map(
    ([name, endpoint]) => [
      name,
      { ...endpoint, ...(endpoint.kind === 'query' ? { access: reading } : writing) },
    ],
  );
  return Object.fromEntries(guarded) as Records;
}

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
