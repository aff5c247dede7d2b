// The Worker under test, with its objects in another process. `backing.js` is the other end.

import { env } from "cloudflare:workers";

export { default } from "site";

/** Their namespaces only make and check ids here. */
export class Room {}
export class Hall {}
export class Tournament {}

const namespaces = Object.getPrototypeOf(env.ROOMS);
namespaces.getByName = function (name) {
  return this.get(this.idFromName(name));
};
namespaces.get = function (id) {
  const binding = this === env.ROOMS ? "ROOMS" : this === env.HALL ? "HALL" : "TOURNAMENTS";
  const address = `http://backing/api/backing/${binding}/${id}/`;
  return {
    fetch: (request) => env.BACKING.fetch(address + encodeURIComponent(request.url), request),
  };
};
