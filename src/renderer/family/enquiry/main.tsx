// The enquiry form: a page of its own, since whoever opens it holds a code and no family's link.
import { createRoot } from 'react-dom/client';
import '../../phone/phone.css';
import { EnquiryPage } from './EnquiryPage';

const container = document.getElementById('root');
if (container) createRoot(container).render(<EnquiryPage />);
