import { Charge, Product, unitNames, Usable, type ChargeKind } from '@shared/money';

export const counted = (kind: ChargeKind | null, count: number | null): string =>
  `${count} ${unitNames[kind ?? 'class']}`;

export function describeUsable({
  kind,
  name,
  residueLessonNumber,
  endDate,
  whyNot,
}: Usable): string {
  const facts = [
    kind === 'pack' && `剩 ${counted(kind, residueLessonNumber)}`,
    whyNot ?? (endDate && `${endDate} 到期`),
  ];
  return `${name}（${facts.filter(Boolean).join('，')}）`;
}

export function describeValidity({ startDate, endDate, validDays }: Charge): string {
  if (endDate) return `${startDate} 至 ${endDate}`;
  return validDays ? `首次上课起 ${validDays} 天` : '长期有效';
}

export function describeProduct(product: Omit<Product, 'prices' | 'schoolIds'>): string {
  const { units, giftUnits, validDays, startsOnUse, startDate, endDate, weeklyCap } = product;
  return [
    units && `${units} 课时${giftUnits ? `送 ${giftUnits}` : ''}`,
    validDays && `${startsOnUse ? '首次上课起 ' : ''}${validDays} 天有效`,
    endDate && `${startDate} 至 ${endDate}`,
    weeklyCap && `每周 ${weeklyCap} 次`,
    product.isShared && '家庭共用',
    product.courseNames.join('、'),
  ]
    .filter(Boolean)
    .join('，');
}
