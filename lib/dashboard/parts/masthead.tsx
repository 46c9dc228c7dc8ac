import type { ComponentChildren, JSX } from 'preact';
import type { Language } from '../../method/text/types.js';
import { currentLanguage } from '../words/catalogue.js';
import { common } from '../words/common.js';
import { sessionWords } from '../words/session.js';
import { focusHeading } from './page.js';

const LANGUAGE_NAMES: Record<Language, string> = { es: 'Español', en: 'English', it: 'Italiano' };

interface Props {
  onLanguage(language: Language): void;
  user?: string;
  onSignOut?(): void;
  children?: ComponentChildren;
}

export function Masthead({ onLanguage, user, onSignOut, children }: Props): JSX.Element {
  return (
    <header class="masthead">
      <button type="button" class="skip" onClick={focusHeading}>
        {common.skip}
      </button>
      <a class="brand" href="#/">
        <img src="/icon.svg" alt="" width="24" height="24" />
        veripol
      </a>
      {children}
      <div class="account">
        <select
          aria-label={common.language}
          value={currentLanguage()}
          onChange={(event) => onLanguage(event.currentTarget.value as Language)}
        >
          {Object.entries(LANGUAGE_NAMES).map(([language, name]) => (
            <option key={language} value={language} lang={language}>
              {name}
            </option>
          ))}
        </select>
        {user && <span class="user">{user}</span>}
        {onSignOut && (
          <button type="button" class="quiet" onClick={onSignOut}>
            {sessionWords.signOut}
          </button>
        )}
      </div>
    </header>
  );
}
