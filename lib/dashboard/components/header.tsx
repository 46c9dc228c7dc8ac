import type { ComponentChildren, JSX } from 'preact';
import { currentLocale, LOCALE_NAMES, type Locale } from '../../i18n/locale.js';
import { common } from '../i18n/common.js';
import { sessionWords } from '../i18n/session.js';
import { focusHeading } from './page.js';

interface Props {
  onLocale(locale: Locale): void;
  user?: string;
  onSignOut?(): void;
  children?: ComponentChildren;
}

export function Header({ onLocale, user, onSignOut, children }: Props): JSX.Element {
  return (
    <header class="site-header">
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
          value={currentLocale()}
          onChange={(event) => onLocale(event.currentTarget.value as Locale)}
        >
          {Object.entries(LOCALE_NAMES).map(([locale, name]) => (
            <option key={locale} value={locale} lang={locale}>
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
