import { codeOf, command, integer, query, Repeatable, textCode, z } from '@shared/platform';

export const familyModes = { atOnce: '立即生效', desk: '前台确认', off: '不开放' } as const;

/** What the school gives a mode to. */
export const familyServices = {
  familyLeave: '请假与销假',
  familyMakeUp: '约补课',
  familyBooking: '约单次课',
  familyWaiting: '候补',
  familySeat: '选座',
  familyDetails: '更正孩子的资料',
} as const;
export type FamilyService = keyof typeof familyServices;

function byService<Field>(field: (label: string) => Field): Record<FamilyService, Field> {
  const fields = Object.entries(familyServices).map(([name, label]) => [name, field(label)]);
  return Object.fromEntries(fields) as Record<FamilyService, Field>;
}

export const FamilyRules = z.object({
  ...byService(() => codeOf(familyModes)),
  familyNoticeHours: z.int().describe('Any later, leave or a cancellation waits for the desk'),
  familyLeaveCap: z.int().describe("Leaves in one class's term, past which they wait for the desk"),
});
export type FamilyRules = z.infer<typeof FamilyRules>;

const Changes = z.object({
  ...byService((label) => textCode(`${label}的办法`, familyModes)),
  familyNoticeHours: integer('提前的小时数', 0, 168),
  familyLeaveCap: integer('每期请假次数', 0, 99),
});

export const familyRules = {
  get: query('/edu/familyRule/query', {
    summary: '家长自助规则',
    access: ['familyRequest:list', 'familyRequest:rules'],
    output: FamilyRules,
    reads: ['familyRequest'],
  }),
  edit: command('/edu/familyRule/edit', {
    summary: '修改家长自助规则',
    access: 'familyRequest:rules',
    headOfficeOnly: true,
    methods: ['PUT'],
    input: Changes.partial().extend(Repeatable),
    output: FamilyRules,
    writes: ['familyRequest'],
    done: '规则已保存',
  }),
};
