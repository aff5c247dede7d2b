// A site in the middle of a deploy. `ROUTES` and `OBJECTS` each name the code that runs there.

import { env } from "cloudflare:workers";
import * as current from "current";
import * as released from "released";

const code = { current, released };

export const { Room, Hall } = code[env.OBJECTS];
// The last release has none.
export const { Tournament } = current;
export default code[env.ROUTES].default;
