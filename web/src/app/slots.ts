import type { ComponentType } from "preact";
import { OtherWaysIn } from "../features/account/ProviderButtons";
import { ListedRooms, QuickMatchLink, SocialLinks } from "../features/social/site";

/** Where features join the site's pages. This is in the first load, so wrap large parts in `lazy`. */
interface SiteSlots {
  /** Under the guest form. */
  signIn: ComponentType[];
  /** On the main page, once signed in: beside "Play a bot". */
  homeActions: ComponentType[];
  /** On the main page, once signed in: below the ways to play. */
  homeSections: ComponentType[];
  footerLinks: ComponentType[];
}

export const siteSlots: SiteSlots = {
  signIn: [OtherWaysIn],

  homeActions: [QuickMatchLink],

  homeSections: [ListedRooms],

  footerLinks: [SocialLinks],
};
