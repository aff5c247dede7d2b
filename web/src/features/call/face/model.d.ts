/** Made by `web/face-model.ts` when the site is built. */
declare module "virtual:face-model" {
  export const graph: import("./network").Graph;
  export const weightsUrl: string;
}
