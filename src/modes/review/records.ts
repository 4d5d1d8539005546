import { html, nothing } from 'lit';
import type { ModeRecords } from '../../ui/pages/mode-guide';
import './your-eye';

export const records: ModeRecords = {
  card: ({ settings }) => (settings.isCalm ? nothing : html`<your-eye class="across"></your-eye>`),
};
