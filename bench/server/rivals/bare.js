// The least that a route can do: one trip to D1, a line in the log and a reply.

console.log("start");

export default {
  async fetch(request, env) {
    const [{ results }] = await env.DB.batch([env.DB.prepare("SELECT ?").bind(request.url)]);
    console.log(request.method);
    return Response.json(results);
  },
};
