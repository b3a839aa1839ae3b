// Says why the app did not start. The app's script is a module, which is fetched with an Origin header that
// the server may refuse. This is a classic script, fetched without one, so it can import nothing.

async function causeOfFailure() {
  // A POST carries an Origin header too, and its refusal can be read.
  const headers = { "Content-Type": "application/json" };
  const probe = await fetch("/api/summaries", { method: "POST", headers, body: '{"tables":[]}' });
  const reply = probe.ok ? await fetch(document.querySelector("script[type=module]").src) : probe;
  if (!reply.ok) {
    const body = await reply.json().catch(() => ({}));
    return body.detail || `the server answered ${reply.status}`;
  }
  const type = reply.headers.get("Content-Type");
  if (!/javascript/.test(type)) return `the server sends its script as ${type}, which browsers do not run`;
  return "its script did not run; reload the page, or try a newer browser";
}

addEventListener("load", async () => {
  const message = document.querySelector(".unstarted");
  if (!message) return;
  const cause = await causeOfFailure().catch(() => "the server cannot be reached");
  message.querySelector("p").textContent = `${cause[0].toUpperCase()}${cause.slice(1)}.`;
  message.classList.add("failed");
});
