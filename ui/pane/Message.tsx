// A notice that stands in for a page.

import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../icons.tsx";

export function Message(props: { icon: IconName; heading: string; text: string; children?: ComponentChildren }) {
  return (
    <div class="message">
      <div>
        <span class="message-icon">
          <Icon name={props.icon} />
        </span>
        <h1 role="alert">{props.heading}</h1>
        <p class="muted">{props.text}</p>
        {props.children}
      </div>
    </div>
  );
}
