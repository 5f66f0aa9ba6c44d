import {
  addressSources,
  awardBases,
  awards,
  materialUnits,
  meritLevels,
  type Scheme,
} from '@shared/exams';
import { labelOf } from '@shared/platform';
import { inPoints, line, listing, yesOrNo, type AreaExport, type Detail } from '@server/platform';

function detailsOf(scheme: Scheme): Detail[] {
  return [
    [{ label: '评奖方式', codes: awardBases }, scheme.awardBasis],
    ...scheme.awards.map(({ code, threshold }): Detail => [
      inPoints(`${labelOf(awards, code)}${scheme.awardBasis === 'share' ? '（前 %）' : '分数线'}`),
      threshold,
    ]),
    ...scheme.merits.map(({ code, threshold }): Detail => [
      inPoints(`特优${labelOf(meritLevels, code)}`),
      threshold,
    ]),
    ...scheme.prizes.map(({ award, name, quantity }) =>
      line(`${labelOf(awards, award)}奖品`, `${name} × ${quantity}`),
    ),
    ...scheme.materials.map(({ per, name, quantity, detail, remark }) =>
      line(
        `${labelOf(materialUnits, per)}的物料`,
        [`${name} × ${quantity}`, detail, remark].filter(Boolean).join('，'),
      ),
    ),
  ];
}

export const examExport: AreaExport = {
  folder: '考试',
  needs: 'exam:export',
  tables: {
    exam: { columns: { schemeJson: listing('奖项与物料', detailsOf) } },
    examCampus: {
      title: '参考的校区',
      columns: { source: { label: '地址来源', codes: addressSources } },
    },
    candidate: { title: '考生', columns: { total: inPoints('总分'), room: '考场', seat: '座号' } },
    irregularity: { title: '违规', columns: { isGenerated: yesOrNo('系统生成') } },
    examMail: {
      title: '包裹',
      columns: {
        parcelJson: listing<{ name: string; sum: number }[]>('奖品', (prizes) =>
          prizes.map(({ name, sum }) => line(name, sum)),
        ),
      },
    },
  },
};
