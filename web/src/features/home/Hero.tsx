import { Caller } from "./Caller";
import { t } from "./texts";

/** A call in mid-round. Your own card is the one that is face down. */
export function Hero() {
  return (
    <div class="hero" aria-hidden="true">
      <Caller look="sly" card="2H">
        <b class="hero-says">{t.allIn}</b>
      </Caller>
      <Caller look="gleeful" card="9S" />
      <Caller look="worried" card={null}>
        <b class="hero-you">{t.you}</b>
      </Caller>
    </div>
  );
}
