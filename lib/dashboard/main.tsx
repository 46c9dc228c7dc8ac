import { render } from 'preact';
import { App } from './app.js';
import { preferredLanguage, speak } from './words/language.js';

speak(preferredLanguage());
render(<App />, document.getElementById('app') as HTMLElement);
