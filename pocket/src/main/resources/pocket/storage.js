// The lines in IndexedDB. Each write raises a stamp, and is made only on the stamp that this tab last saw, so two tabs can't cross.
const LINES = "lines";
const STAMPS = "stamps";

/** @type {IDBDatabase | undefined} */
let database;
let stamp = 0;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  if (!database) {
    const opening = indexedDB.open("alley-pocket", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore(LINES);
      // The index lets the store hold one stamp alone, so the next can be added only by deleting the very last.
      opening.result.createObjectStore(STAMPS).createIndex("alone", "alone", { unique: true });
    };
    const opened = (database = await answerTo(opening));
    opened.onversionchange = opened.onclose = () => {
      opened.close();
      database = undefined;
    };
  }
  try {
    return database.transaction([LINES, STAMPS], mode, { durability: "strict" });
  } catch (failure) {
    // A phone may close the connection of an app that it has put to sleep. The next try opens another.
    database = undefined;
    throw failure;
  }
}

/** @param {IDBTransaction} transaction */
const stampIn = async (transaction) => Number((await answerTo(transaction.objectStore(STAMPS).getAllKeys()))[0] ?? 0);

/** @returns {Promise<string[]>} */
export async function readAll() {
  const reading = await begin("readonly");
  const [lines, latest] = await Promise.all([answerTo(reading.objectStore(LINES).getAll()), stampIn(reading)]);
  stamp = latest;
  return lines;
}

/** Whether another tab has written since this one read. */
export const isBehind = async () => (await stampIn(await begin("readonly"))) !== stamp;

/**
 * Stores all of some lines or none, and says whether it did. It did not if this tab is behind.
 * @param {string[]} pairs each uid followed by its line
 * @param {() => void} meanwhile work to do while the disk is busy
 */
export async function write(pairs, meanwhile) {
  const writing = await begin("readwrite");
  const done = new Promise((resolve) => (writing.oncomplete = writing.onabort = ({ type }) => resolve(type === "complete")));
  try {
    writing.objectStore(STAMPS).delete(stamp);
    writing.objectStore(STAMPS).add({ alone: 1 }, stamp + 1);
    for (let at = 0; at < pairs.length; at += 2) writing.objectStore(LINES).put(pairs[at + 1], pairs[at]);
    writing.commit();
  } catch (failure) {
    writing.abort();
    throw failure;
  }
  meanwhile();
  if (await done) stamp++;
  else if (!(await isBehind())) throw writing.error;
  return done;
}
