// What a program saves, and what the user makes of its listing, kept in IndexedDB.
//
// A program is an array: where it came from, its name, the file to start, its machine, and then the name and the bytes of
// each of its files as they arrived. That whole array is the key of its shelf, so no other program can have the same one.

const database = new Promise((resolve, reject) => {
  const request = indexedDB.open('typein', 1);
  request.onupgradeneeded = () => request.result.createObjectStore('shelves');
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});
database.catch(() => {}); // It is told when there is something to keep.

/** Gives the result of the request that `work` returns, once all that it did is stored. */
async function withShelves(mode, work) {
  const transaction = (await database).transaction('shelves', mode);
  const request = work(transaction.objectStore('shelves'));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

const programOf = (origin, name, files, {chosen = '', machine = ''} = {}) =>
  [origin, name, chosen, machine, ...[...files].flat()];

/** The engine's `Shelf`. */
class Shelf {
  static async of(program) {
    return new Shelf(program, await withShelves('readonly', store => store.get(program)).catch(() => undefined));
  }

  /** The programs that have something kept, the latest first. */
  static async all() {
    const all = [];
    await withShelves('readonly', store => Object.assign(store.openCursor(), {
      onsuccess: ({target: {result: cursor}}) => {
        if (!cursor) return;
        all.push({program: cursor.key, time: cursor.value.time});
        cursor.continue();
      },
    })).catch(() => {});
    return all.sort((a, b) => b.time - a.time);
  }

  static forget(program) {
    return withShelves('readwrite', store => store.delete(program));
  }

  constructor(program, {saved = new Map(), draft = null} = {}) {
    const [, name, chosen, machine, ...files] = program;
    Object.assign(this, {program, name, chosen, machine, saved, draft, given: new Map()});
    for (let i = 0; i < files.length; i += 2) this.given.set(files[i], new Int8Array(files[i + 1]));
  }

  names() {
    return [...new Map([...this.given, ...this.saved])].filter(([, bytes]) => bytes).map(([name]) => name);
  }

  read(name) {
    return this.saved.get(name) ?? this.given.get(name);
  }

  write(name, bytes) {
    this.#change(kept => kept.saved.set(name, bytes));
  }

  /** The listing as the user has changed it; null if it is as it came. */
  setDraft(text) {
    if (text !== this.draft) this.#change(kept => kept.draft = text);
  }

  /** Only the change is stored, since another tab may have stored others. */
  #change(change) {
    change(this);
    withShelves('readwrite', store => Object.assign(store.get(this.program), {
      onsuccess: ({target: {result: kept = {saved: new Map(), draft: null}}}) => {
        change(kept);
        store.put({...kept, time: Date.now()}, this.program);
      },
    })).catch(() => tell('This browser keeps nothing for this page; download your work before you close it', true));
  }
}
