import { Class, classes } from '@shared/teaching';
import { entitlements, products } from '@shared/money';
import { MAX_BASKET_LINES } from '@shared/desk';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { describeUsable, usePricing, type OrderValues, type Pricing } from '@features/money';

/** The prices of all that the form names. Money belongs to the campus of its classes. */
export function useCounter(
  target: Class | undefined,
  order: OrderValues,
  chosenId: string | undefined,
): Pricing {
  const { campusId } = useSession();
  const id = order.extras?.flatMap(({ clazzId }) => clazzId ?? []).join();
  const others = useRead(classes.list, id ? { id, pageSize: MAX_BASKET_LINES } : null).data
    ?.records;
  const schoolId = target?.schoolId ?? chosenId ?? campusId ?? undefined;
  const { current: onSale } = useRead(products.onSale, schoolId ? { schoolId } : null);
  return { ...usePricing(target), schoolId, classes: others, products: onSale };
}

/** What can pay for the student's lessons in the class: packs and cards held, and those in the order. */
export function useCover(
  studentId: string | undefined,
  order: OrderValues,
  { target, products: onSale }: Pricing,
): string[] {
  const query = studentId && target ? { studentId, classId: target.id } : null;
  const held = useRead(entitlements.usable, query).current ?? [];
  const bought = (onSale ?? []).filter(
    ({ id, courseIds }) =>
      courseIds.includes(target?.courseId ?? '') &&
      order.extras?.some((line) => line.productId === id && !line.studentId),
  );
  return [
    ...held.filter(({ whyNot }) => !whyNot).map(describeUsable),
    ...bought.map(({ name }) => `本单的${name}`),
  ];
}
