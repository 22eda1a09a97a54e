// A page's question to the person: a dialog, a sign-in, a permission, an outside link or a choice of files.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, Form } from "../controls.tsx";
import { mayTakeKeyboard } from "../focus.ts";
import { byteSize, siteOf } from "../names.ts";
import type { Answer, Prompt, ViewerFile } from "../protocol.ts";
import { useShell } from "../shell.ts";
import type { Words } from "../words/index.ts";

/** Files travel in one message, as base64. */
const MAX_FILE_BYTES = 32_000_000;

interface Wording {
  heading: string;
  /** In the page's words. */
  message?: string;
  fields?: ComponentChildren;
  accept: string;
  refuse?: string;
  /** The keyboard starts on `refuse`, so that a key meant for the page grants nothing. */
  risky?: boolean;
}

function wordingOf({ question, origin }: Prompt, { prompts: words, cancel }: Words): Wording {
  const site = siteOf(origin);
  const who = site.safety === "none" ? words.thisPage : site.host;
  switch (question.kind) {
    case "dialog": {
      const { dialog, message, defaultText } = question;
      if (dialog === "beforeunload") return { ...words.leave, risky: true };
      if (dialog === "resubmit") return { ...words.resubmit, refuse: cancel, risky: true };
      return {
        heading: words.says(who),
        message,
        fields: dialog === "prompt" && (
          <input class="field" name="text" aria-label={words.answer} defaultValue={defaultText} />
        ),
        accept: words.ok,
        refuse: dialog === "alert" ? undefined : cancel,
      };
    }
    case "signIn":
      return {
        heading: words.signInTo(who),
        message: question.realm,
        fields: (
          <>
            {question.retry && <p class="failed">{words.wrongPassword}</p>}
            {site.safety === "insecure" && <p class="failed">{words.inTheClear}</p>}
            <div class="row">
              <input class="field" name="user" aria-label={words.user} placeholder={words.user} autocapitalize="off" />
              <input
                class="field"
                name="password"
                type="password"
                aria-label={words.password}
                placeholder={words.password}
              />
            </div>
          </>
        ),
        accept: words.signIn,
        refuse: cancel,
      };
    case "permission":
      return { heading: words[question.permission](who), accept: words.allow, refuse: words.block, risky: true };
    case "openOutside":
      return { heading: words.outside(who), message: question.url, accept: words.open, refuse: cancel, risky: true };
    case "files":
      return {
        heading: words.files(who),
        fields: <input type="file" required multiple={question.multiple} aria-label={words.files(who)} />,
        accept: words.send,
        refuse: cancel,
      };
  }
}

function encode(file: File): Promise<ViewerFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function PromptBar({ prompt }: { prompt: Prompt }) {
  const { words, send, change, focus, focusPage } = useShell();
  const { heading, message, fields, accept, refuse, risky } = wordingOf(prompt, words);

  useLayoutEffect(() => {
    if (mayTakeKeyboard()) focus(risky ? ".prompt [type=button]" : ".prompt :is(input, [type=submit])");
  }, []);

  const answer = (answer: Answer) => {
    send({ type: "answer", prompt: prompt.id, answer });
    focusPage();
  };
  const sendFiles = () => {
    const files = [...(document.querySelector<HTMLInputElement>(".prompt [type=file]")?.files ?? [])];
    if (files.reduce((sum, file) => sum + file.size, 0) > MAX_FILE_BYTES) {
      return change({ notice: { text: words.prompts.tooLarge(byteSize(MAX_FILE_BYTES)), isFailure: true } });
    }
    Promise.all(files.map(encode)).then(
      (files) => answer({ kind: "files", files }),
      () => change({ notice: { text: words.errors["missing-file"], isFailure: true } }),
    );
  };
  const submit = (field: (name: string) => string) => {
    const { kind } = prompt.question;
    if (kind === "files") sendFiles();
    else if (kind === "signIn") answer({ kind, user: field("user"), password: field("password") });
    else answer({ kind: "accept", text: field("text") });
  };
  const refuseOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    answer({ kind: "refuse" });
  };

  return (
    <Form class="tray popup prompt" label={heading} onSubmit={submit} onKeyDown={refuseOnEscape}>
      <h2 role="alert">{heading}</h2>
      {message && (
        <p class="prose" dir="auto">
          {message}
        </p>
      )}
      {fields}
      <div class="row end">
        {refuse && <Button onClick={() => answer({ kind: "refuse" })}>{refuse}</Button>}
        <Button kind="primary" type="submit">
          {accept}
        </Button>
      </div>
    </Form>
  );
}
