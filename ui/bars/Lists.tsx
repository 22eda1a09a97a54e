// The lists that drop down over the page: the address bar's suggestions, the bookmarks, and all tabs.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { goTo, selectTab } from "../commands.ts";
import { type ButtonProps, useTrayDismissal } from "../controls.tsx";
import { Icon } from "../icons.tsx";
import { arrowsMoveAmong } from "../keyboard.ts";
import { addressOf, shortAddress, titleOf } from "../names.ts";
import type { Place } from "../protocol.ts";
import { useShell, type View } from "../shell.ts";
import { TabIcon } from "./TabStrip.tsx";

/** Those for an earlier draft stay until the app has answered, so that the list does not flicker. */
export const suggestionsIn = (view: View): Place[] =>
  view.addressDraft?.trim() && view.suggestions?.text.trim() ? view.suggestions.places : [];

function Entry({
  label,
  url,
  children,
  ...rest
}: { label: string; url: string; children: ComponentChildren } & ButtonProps) {
  return (
    <button type="button" class="menu-item entry" role="menuitem" {...rest}>
      {children}
      <span class="clipped" dir="auto">
        {label}
      </span>
      <small class="clipped grow">{shortAddress(url)}</small>
    </button>
  );
}

function PlaceEntry({ place, ...rest }: { place: Place } & ButtonProps) {
  const shell = useShell();
  return (
    <Entry label={place.title} url={place.url} onClick={() => goTo(shell, place.url)} {...rest}>
      <Icon name={place.bookmarked ? "star" : "clock"} />
    </Entry>
  );
}

export function Suggestions() {
  const { view, words } = useShell();
  const places = suggestionsIn(view);
  if (places.length === 0) return null;
  return (
    // The keyboard stays in the address bar.
    <div
      id="suggestions"
      class="tray popup list"
      role="listbox"
      aria-label={words.address.suggestions}
      onMouseDown={(event) => event.preventDefault()}
    >
      {places.map((place, index) => (
        <PlaceEntry
          key={place.url}
          id={`suggestion-${index}`}
          place={place}
          role="option"
          aria-selected={index === view.suggestion}
          tabIndex={-1}
        />
      ))}
    </div>
  );
}

function List({ label, children }: { label: string; children: ComponentChildren }) {
  useTrayDismissal();
  return (
    <div class="tray popup list" role="menu" aria-label={label} onKeyDown={arrowsMoveAmong("button")}>
      {children}
    </div>
  );
}

export function Bookmarks() {
  const { view, words, send, focus } = useShell();
  const places = view.suggestions?.text === "" ? view.suggestions.places : undefined;
  useLayoutEffect(() => send({ type: "suggest", text: "" }), []);
  useLayoutEffect(() => focus(".list button"), [places]);
  return (
    <List label={words.commands.bookmarks}>
      {places?.length === 0 && <p class="muted">{words.noBookmarks}</p>}
      {places?.map((place) => (
        <PlaceEntry key={place.url} place={place} />
      ))}
    </List>
  );
}

export function TabList() {
  const shell = useShell();
  const { state, words } = shell;
  return (
    <List label={words.commands.allTabs}>
      {state.tabs.map((tab) => (
        <Entry
          key={tab.id}
          label={titleOf(tab, words)}
          url={addressOf(tab)}
          aria-current={tab.id === state.front}
          onClick={() => selectTab(shell, tab.id)}
        >
          <span class="tab-icon">
            <TabIcon tab={tab} />
          </span>
        </Entry>
      ))}
    </List>
  );
}
