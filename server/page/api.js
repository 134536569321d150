// The server's API. Its failures become Errors whose messages are for the user.

import { remembered } from "./storage.js";

export class KeyError extends Error {}

async function request(path, options = {}) {
  const key = remembered.key;
  if (/[^ -~]/.test(key)) throw new KeyError("An API key holds only ASCII characters.");
  const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
  const response = await fetch(path, { ...options, headers }).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  if (response.status === 401)
    throw new KeyError(key ? "The server refused this API key." : "This server needs an API key.");
  if (!response.ok) {
    const body = await response.json().catch(() => ({}));
    throw new Error(body.error?.message ?? `The server answered ${response.status}.`);
  }
  return response;
}

export async function describeModel() {
  return (await (await request("v1/models")).json()).data[0];
}

// Yields each event of a streamed chat completion.
export async function* streamChat(fields, signal) {
  const streaming = { stream: true, stream_options: { include_usage: true }, return_progress: true };
  const body = JSON.stringify({ ...fields, ...streaming });
  const response = await request("v1/chat/completions", { method: "POST", body, signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let read; !(read = await reader.read().catch(() => ({ done: true }))).done; ) {
    const lines = (unfinished + read.value).split("\n");
    unfinished = lines.pop();
    for (const line of lines) {
      if (line === "data: [DONE]") return;
      if (!line.startsWith("data: ")) continue;
      const event = JSON.parse(line.slice(6));
      if (event.error) throw new Error(event.error.message);
      yield event;
    }
  }
  throw new Error("The server closed the connection before the reply was complete.");
}
