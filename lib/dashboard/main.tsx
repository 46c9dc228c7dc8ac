import { render } from 'preact';
import { App } from './app.js';
import { applyLocale, preferredLocale } from './i18n/preference.js';

applyLocale(preferredLocale());
render(<App />, document.getElementById('app') as HTMLElement);
