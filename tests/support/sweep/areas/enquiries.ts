import { enquiries as inbox, enquiryCodes, enquiryForm } from '@shared/family';
import type { SweptArea } from '../campus';

export const enquiries: SweptArea = () =>
  Promise.resolve(async ({ clerk, mark, nameOf, newPhone, addStudent, usual: { studentId } }) => {
    const made = await clerk.call(enquiryCodes.add, { studentId });
    await clerk.call(enquiryForm.send, {
      code: new URL(made.localUrl).hash.slice(1),
      name: nameOf('意向'),
      guardian: nameOf('家长'),
      phone: newPhone(),
      note: mark,
      consents: true,
    });
    const [enquiry] = (await clerk.call(inbox.list)).records;
    return {
      enquiryCodes: {
        all: { id: made.id, studentId: (await addStudent()).id },
        add: { channel: '海报' },
        edit: { isOpen: false },
      },
      enquiries: { all: { id: enquiry!.id, isReplied: true } },
    };
  });
