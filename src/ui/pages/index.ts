// The pages beside the menu, which load as one file.

import '../album/album-screen';
import './about-screen';
import './records/records-screen';
import './settings/settings-screen';

export { loadTopics } from './help/help-screen';
export { loadModeRecords } from './records/mode-records';
