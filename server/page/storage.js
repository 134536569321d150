// What the browser keeps: settings, the key and an unsent message in Web Storage, and chats in IndexedDB, which has
// room for pictures.
//
// A chat is { id, turns }. A turn is { text, pictures, reply }, and its pictures are data URLs.

// A browser that blocks storage throws. Then these last only as long as the page.
function webStorage(name) {
  try {
    return window[name] ?? {};
  } catch {
    return {};
  }
}
const [lasting, ofThisTab] = [webStorage("localStorage"), webStorage("sessionStorage")];

export const remembered = {
  get key() {
    return ofThisTab["qwarc-key"] ?? lasting["qwarc-key"] ?? "";
  },
  setKey(key, isLasting) {
    delete lasting["qwarc-key"];
    delete ofThisTab["qwarc-key"];
    if (key) (isLasting ? lasting : ofThisTab)["qwarc-key"] = key;
  },
  get draft() {
    return ofThisTab["qwarc-draft"] ?? "";
  },
  set draft(text) {
    ofThisTab["qwarc-draft"] = text;
  },
  get settings() {
    return JSON.parse(lasting["qwarc-settings"] ?? "{}");
  },
  change(settings) {
    lasting["qwarc-settings"] = JSON.stringify({ ...this.settings, ...settings });
  },
};

let database;

function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("qwarc", 1);
    // The titles are apart from the chats, so that listing them reads no pictures.
    opening.onupgradeneeded = () => {
      for (const name of ["titles", "chats"]) opening.result.createObjectStore(name, { keyPath: "id" });
    };
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

// `work` gets both stores. The result is that of the request which it returns.
async function transact(mode, work) {
  try {
    const transaction = (await (database ??= openDatabase())).transaction(["titles", "chats"], mode);
    const request = work(transaction.objectStore("titles"), transaction.objectStore("chats"));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return request?.result;
  } catch (error) {
    throw new Error(`This browser cannot keep chats (${error?.name}), so each lasts only while it is shown.`);
  }
}

// Tells the other tabs the id of each chat that has changed.
export const changes = new BroadcastChannel("qwarc-chats");

export function titleOf({ turns: [{ text }] }) {
  return [...text.trim().slice(0, 200).replace(/\s+/g, " ")].slice(0, 80).join("") || "A picture";
}

export async function listChats() {
  return (await transact("readonly", (titles) => titles.getAll())).sort((a, b) => b.updated - a.updated);
}

export function loadChat(id) {
  return transact("readonly", (_, chats) => chats.get(id));
}

export async function saveChat(chat) {
  await transact("readwrite", (titles, chats) => {
    titles.put({ id: chat.id, title: titleOf(chat), updated: Date.now() });
    chats.put(chat);
  });
  changes.postMessage(chat.id);
}

export async function deleteChat(id) {
  await transact("readwrite", (...stores) => stores.forEach((store) => store.delete(id)));
  changes.postMessage(id);
}
