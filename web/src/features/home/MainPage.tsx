import "./home.css";
import type { ComponentChildren } from "preact";
import { Page } from "../../ui/Page";
import { GamePicker } from "./GamePicker";
import { t } from "./texts";
import { WayBack } from "./WayBack";

interface Props {
  /** The player's own rooms. */
  before: ComponentChildren;
  /** The answers to the page's question, from `companies.tsx`. */
  children: ComponentChildren;
  /** Other people's rooms. */
  after: ComponentChildren;
}

/** What a signed-in player sees at `/`. */
export function MainPage({ before, children, after }: Props) {
  return (
    <Page>
      <WayBack />
      {before}
      <div class="hall-title">
        <GamePicker />
        <h1>{t.whoWith}</h1>
      </div>
      <div class="ways">{children}</div>
      {after}
    </Page>
  );
}
