// The family's page. To stay light on a phone it takes only types from the contract, and no antd.
import { createRoot } from 'react-dom/client';
import { App } from './App';
import '../phone/phone.css';
import './see/see.css';

const container = document.getElementById('root');
if (container) createRoot(container).render(<App />);
